"""The facts about Go's projects: modules, packages, and the files that `go build` takes."""

import posixpath
from functools import cached_property

from ...common.text import decode_code
from ...kata.functions import GAME
from ...kata.stages import CODING
from ...model.stage import Stage
from ...source.files import Files
from ...source.reading import Source
from ..layout import Layout, Place
from ..spelling import pascal_case
from ..toolchains import Version
from . import SUFFIXES, constraints, syntax
from .notation import file_name
from .packages import MODULE, Packages, version_in

KIT_FILES = ["extremes.go", "cards.go", *map(file_name, CODING)]  # the given ones first
NEW_GAME = f"New{GAME.name}"
VENDORED = "a library in vendor/ is not compiled"


class GoLayout(Layout):
    language, suffixes = "go", SUFFIXES
    project_files = (MODULE,)
    folder_is_one_scope = True

    def functions_in(self, text: str) -> dict[str, bool]:
        """The methods count only beside what makes the game."""
        found = syntax.functions_in(text)
        methods = syntax.methods_in(text) if NEW_GAME in found else {}
        wanted = [name for name in ("Add", "ShowHand") if name in methods]
        return found | {name: syntax.has_code(text, methods[name]) for name in wanted}

    def spelled(self, name: str) -> str:
        return NEW_GAME if name in ("create", GAME.name) else pascal_case(name)

    def has_class(self, file: str, name: str) -> bool:
        return NEW_GAME in self.functions[file]

    def is_named_after(self, file: str, stage: Stage) -> bool:
        return posixpath.basename(file) == file_name(stage)

    def is_test(self, file: str) -> bool:
        return file.endswith("_test.go")

    def why_ignored(self, file: str) -> str:
        if "/vendor/" in f"/{file}":
            return VENDORED
        return constraints.why_ignored(posixpath.basename(file), self.submission.code[file])

    def place_of(self, file: str) -> Place:
        folders = file.split("/")[:-1]
        if any(name == "testdata" or name.startswith("_") for name in folders):
            return Place.NEVER
        if not folders or posixpath.join(*folders, MODULE) in self.submission.files:
            return Place.USUAL
        return Place.OUTSIDE if {"cmd", "internal"} & set(folders) else Place.INNER

    @cached_property
    def packages(self) -> Packages:
        """Of two files that declare one name, the compiler blames the later: the later stage's."""
        order = {name: place for place, name in enumerate(KIT_FILES)}
        files = [file for file in self.sources if not self.is_test(file)]
        files.sort(key=lambda file: order.get(posixpath.basename(file), -1))
        return Packages(self.submission, {file: self.sources[file] for file in files})

    def used_by(self, file: str) -> list[str]:
        return self.packages.needed_by(file)

    def version_in(self, text: str) -> Version:
        return version_in(text)

    @classmethod
    def files_beside(cls, source: Source, texts: list[str]) -> Files:
        """A file cannot name another, so only those of a kit are looked at."""
        unknown = set[str]().union(*map(syntax.words_in, texts))
        unknown = unknown.difference(*map(syntax.declared_in, texts))
        for name in reversed(KIT_FILES):
            data = source.beside(name.removesuffix(".go"), ".go").get(name, b"")
            if not unknown.isdisjoint(syntax.declared_in(decode_code(data))):
                return {name: data}
        return {}
