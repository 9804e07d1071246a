"""Build a submission a second time, with switches: to measure it, or to run its tests."""

import posixpath
import re
from collections.abc import Iterable, Mapping, Sequence

from ...kata.stages import CODING
from . import switches, syntax
from .build import Builder, not_their_fault
from .glue import changed, prepared
from .layout import NEW_GAME

MEASURING_MAIN = f'import "{switches.SWITCHES}"\nfunc main() {{ switches.Measure() }}'


class SwitchedBuilder(Builder):
    """It goes on from the ordinary build, and leaves out the files that failed there."""

    drivers: Sequence[str] = (switches.SWITCHES,)

    def __init__(self, ordinary: Builder) -> None:
        super().__init__(ordinary.go, ordinary.layout, ordinary.sandbox, ordinary.seconds)
        self.errors = dict(ordinary.errors)
        self.named: dict[str, dict[str, str]] = {}  # by folder: the kata's name of each function
        for stage in CODING:
            if file := self.layout.file_of(stage):
                names = {self.layout.spelled(each.name): each.name for each in stage.functions}
                self.named.setdefault(posixpath.dirname(file), {}).update(names)

    def measuring_program(self) -> bytes:
        folders = self.in_order(self.named)
        self.get_archives(file for each in folders for file in self.packages.files_in(each))
        errors, compiled = set(self.errors), dict[str, bytes]()
        for folder in folders:
            self.compile(self.packages.files_in(folder), self.path_of(folder), compiled)
        for file in self.errors.keys() - errors:
            raise self.errors[file]
        return self.with_main(MEASURING_MAIN, compiled)

    def in_order(self, folders: Iterable[str]) -> list[str]:
        """These packages and all that they import, each after its own imports."""
        return list(dict.fromkeys(f for each in folders for f in self.packages.in_order(each)))

    def path_of(self, folder: str) -> str:
        """Our `main` must import each package, also one in a module that is named `main`."""
        path = self.packages.path_of(folder)
        if re.fullmatch(r"\w[\w./-]*", path, re.ASCII) and path not in ("main", *self.archives):
            return path
        return f"handkata/folder{folder.encode(errors='replace').hex()}"

    def with_main(self, main: str, compiled: Mapping[str, bytes]) -> bytes:
        imports = "".join(f'import _ "{path}"\n' for path in compiled)
        files = {"main.go": f"package main\n{imports}{main}".encode()}
        run = self.run("compile", compiled, files, "-p", "main", "-pack", "-o", "out/a", *files)
        if run.code:
            raise not_their_fault(run.output)
        return self.link({**compiled, "main": run.files["a"]})

    def sources(self, usable: Mapping[str, str], path: str) -> dict[str, str]:
        first = next(iter(usable))
        package = syntax.package_of(usable[first])
        names = self.named.get(posixpath.dirname(self.files[first]), {})
        own = {name: usable[name] for name in usable if self.files[name] in self.packages.code}
        games = switches.game_types(own.values()) if NEW_GAME in names else ()
        code = dict(usable)
        for name, text in own.items():
            changes = [*switches.switches(text, names, games), *self.counters(text, name)]
            text = prepared(switches.inserted(text, changes), is_main=False)
            code[name] = changed(text, [(syntax.PACKAGE, f"package {package}")])
        return code | {"glue.go": switches.glue(package, own, names)}

    def counters(self, text: str, name: str) -> Iterable[switches.Insertion]:
        return switches.counters(text, name)
