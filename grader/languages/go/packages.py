"""What the files of a submission need from each other."""

import posixpath
import re

from ...model.submission import Submission
from ..roots import folders_above
from ..toolchains import Version, version_of
from . import syntax

MODULE = "go.mod"


def version_in(module: str) -> Version:
    """The version of the language that the text of a go.mod asks for."""
    found = re.search(r"(?m)^\s*go\s+(1\.\d+)", module)
    return version_of(found[1]) if found else ()


class Packages:
    """A package is known by its folder."""

    def __init__(self, submission: Submission, code: dict[str, str]) -> None:
        self.submission, self.code = submission, code
        folders = dict.fromkeys(map(posixpath.dirname, self.code))
        self.by_path = {self.path_of(folder): folder for folder in folders}

    def module_of(self, folder: str) -> tuple[str, str]:
        """The folder and the text of the go.mod that holds for a folder."""
        for top in folders_above(posixpath.join(folder, MODULE)):
            if text := self.submission.text_of(posixpath.join(top, MODULE)):
                return top, text
        return "", ""

    def path_of(self, folder: str) -> str:
        """The path under which other packages import this one."""
        top, text = self.module_of(folder)
        module = re.search(r'(?m)^\s*module\s+"?([^\s"]+)', text)
        name = module[1] if module else "kata"
        return posixpath.join(name, folder.removeprefix(top).strip("/")).rstrip("/")

    def files_in(self, folder: str) -> list[str]:
        return [file for file in self.code if posixpath.dirname(file) == folder]

    def imported_by(self, file: str) -> list[str]:
        paths = syntax.imports_in(self.code[file])
        return [self.by_path[path] for path in paths if path in self.by_path]

    def in_order(self, folder: str, importers: tuple[str, ...] = ()) -> list[str]:
        """The package and all that it imports, each after its own imports."""
        found: list[str] = []
        for file in self.files_in(folder):
            for other in self.imported_by(file):
                if other not in (*found, *importers, folder):
                    found += self.in_order(other, (*importers, *found, folder))
        return [*found, folder]

    def needed_by(self, file: str) -> list[str]:
        """It may list too many, since a local name is not told from the package's."""
        words, own = syntax.words_in(self.code[file]), syntax.declared_in(self.code[file])
        found = self.filled_in_by(file)
        for other in self.files_in(posixpath.dirname(file)):
            names = syntax.declared_in(self.code[other]).keys() - own.keys()
            if words & {*names, *(f".{name}" for name in syntax.methods_in(self.code[other]))}:
                found.append(other)
        found += [other for folder in self.imported_by(file) for other in self.files_in(folder)]
        return list(dict.fromkeys(found))

    def filled_in_by(self, file: str) -> list[str]:
        """The files whose `init` functions may set variables of this one."""
        names = syntax.functions_in(self.code[file]).keys()
        beside = self.files_in(posixpath.dirname(file))
        return [other for other in beside if names & syntax.set_at_start(self.code[other])]
