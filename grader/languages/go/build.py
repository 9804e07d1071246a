"""Compile and link a submission in the sandbox.

The `go` command never sees it. So nothing is fetched, and nothing of it enters a build cache.
"""

import json
import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from ...common.errors import UserError
from ...model.answers import Stopped, build_error
from ...runner.launch import Finished, run_tool
from ...runner.sandbox import Sandbox
from ...source.files import under
from ...source.names import NOT_READ
from ..layout import ONLY_STANDARD
from ..toolchains import shown, unknown_name
from . import embed, syntax
from .glue import glue, prepared
from .layout import VENDORED, GoLayout
from .packages import version_in
from .toolchain import GO, Toolchain

PROGRAM = "program.exe"
SOURCE = r"handkata_\d+\.go"  # what the tools call a file of the submission
ERROR = rf"(?m)^(?:\./)?({SOURCE}):(\d+)(?::\d+)?(?:\[.*?\])?: (.*(?:\n\t.*)*)"
UNKNOWN_NAME = r"undefined: \w+\.\w+|has no field or method"


class Builder:
    """A file with an error is left out, and the rest are compiled again, until none has one."""

    drivers: Sequence[str] = ()  # the packages that it needs beside the ordinary driver

    def __init__(self, go: Toolchain, layout: GoLayout, sandbox: Sandbox, seconds: float) -> None:
        self.go, self.layout, self.sandbox, self.seconds = go, layout, sandbox, seconds
        self.packages, self.code = layout.packages, layout.packages.code
        self.files = numbered(self.code)
        self.errors: dict[str, Stopped] = {}
        self.archives: dict[str, Path] = {}  # of the standard library and the driver
        self.standard: list[str] = []  # the standard packages that the code imports
        self.is_proven = False

    def program(self, folder: str) -> bytes:
        """The executable that serves the functions of the package in the folder."""
        folders = self.packages.in_order(folder)
        self.get_archives(file for each in folders for file in self.packages.files_in(each))
        compiled: dict[str, bytes] = {}  # by import path
        for each in folders:
            path = "main" if each == folder else self.packages.path_of(each)
            self.compile(self.packages.files_in(each), path, compiled)
        return self.link(compiled) if "main" in compiled else b""

    def get_archives(self, files: Iterable[str]) -> None:
        self.standard = sorted(filter(self.go.is_standard, self.imported_by(files)))
        if not self.archives.keys() > set(self.standard):
            self.archives |= self.go.archives([*self.drivers, *self.standard])

    def imported_by(self, files: Iterable[str]) -> list[str]:
        return list({path: None for file in files for path in syntax.imports_in(self.code[file])})

    def link(self, compiled: Mapping[str, bytes]) -> bytes:
        main = f"{list(compiled).index('main')}.a"
        run = self.run("link", compiled, {}, "-s", "-w", "-o", f"out/{PROGRAM}", main)
        if run.code:
            raise not_their_fault(run.output)
        return run.files[PROGRAM]

    def compile(self, files: list[str], path: str, compiled: dict[str, bytes]) -> None:
        """Add the package to `compiled`, unless each of its files has an error."""
        if not files:
            return
        for file in files:
            self.check_imports(file, compiled)
        folder = posixpath.dirname(files[0])
        wanted = version_in(self.packages.module_of(folder)[1]) or self.go.version
        language = f"-lang=go{shown(min(max(wanted, GO.oldest), self.go.version))}"
        options = ["-p", path, language, "-complete", "-e", "-dwarf=false", "-embedcfg=embedded"]
        embedded = self.embedded(folder, files)
        while usable := self.usable(files):
            code = self.sources(usable, path)
            given = {name: text.encode(errors="replace") for name, text in code.items()} | embedded
            run = self.run("compile", compiled, given, *options, "-pack", "-o", "out/a", *code)
            if run.code == 0:
                compiled[path] = run.files["a"]
                return
            self.prove_toolchain()
            self.read_errors(run.output)

    def prove_toolchain(self) -> None:
        """Compile a program that is known to be good, with the same standard packages."""
        if not self.is_proven:
            imports = "".join(f'import _ "{path}"\n' for path in self.standard)
            files = {"good.go": f"package good\n{imports}".encode()}
            if (run := self.run("compile", {}, files, "-p", "good", "-o", "out/a", *files)).code:
                raise not_their_fault(run.output)
            self.is_proven = True

    def embedded(self, folder: str, files: list[str]) -> dict[str, bytes]:
        """The files that the package embeds, and the list of them for the compiler."""
        beside, patterns = under(dict(self.packages.submission.files), folder), {}
        for file in files:
            for pattern, line in embed.patterns_in(self.code[file]).items():
                patterns[pattern] = embed.matching(pattern, beside)
                if not patterns[pattern]:
                    problem = f"the pattern {pattern} matches no file that was read"
                    self.fail(file, line, problem, f"Check the pattern. {NOT_READ}")
        names = {name: f"files/{name}" for found in patterns.values() for name in found}
        listed = json.dumps({"Patterns": patterns, "Files": names}).encode()
        return {place: beside[name] for name, place in names.items()} | {"embedded": listed}

    def usable(self, files: list[str]) -> dict[str, str]:
        """The text of those without an error, by the tools' name for each.

        A file would compile without the `init` that fills in its tables, and then be wrong.
        """
        for file in [file for file in files if file in self.packages.code]:
            for other in self.errors.keys() & self.packages.filled_in_by(file):
                self.errors.setdefault(file, self.errors[other])
        return {
            name: self.code[file]
            for name, file in self.files.items()
            if file in files and file not in self.errors
        }

    def sources(self, usable: Mapping[str, str], path: str) -> dict[str, str]:
        """All that the compiler gets for a package."""
        code = {name: prepared(text, path == "main") for name, text in usable.items()}
        return code | {"glue.go": glue(syntax.package_of(next(iter(code.values()))), code)}

    def run(
        self, tool: str, compiled: Mapping[str, bytes], given: Mapping[str, bytes], *arguments: str
    ) -> Finished:
        own = {path: f"{number}.a" for number, path in enumerate(compiled)}
        lines = [f"packagefile {path}={file}\n" for path, file in (own | self.archives).items()]
        files = {**given, "imports": "".join(lines).encode(), "out/.keep": b""}
        files |= {own[path]: archive for path, archive in compiled.items()}
        command = self.go.command(tool, self.archives.values(), "-importcfg", "imports", *arguments)
        return run_tool("Go's tools", command, self.sandbox, files, self.seconds, "out")

    def check_imports(self, file: str, compiled: Mapping[str, bytes]) -> None:
        if not syntax.package_of(self.code[file]):
            self.fail(file, 1, "the file does not start with `package` and a name")
        for path, line in syntax.imports_in(self.code[file]).items():
            if path in compiled or path in self.standard:
                continue
            if path in self.packages.by_path:
                files = self.packages.files_in(self.packages.by_path[path])
                causes = [self.errors[each] for each in files if each in self.errors]
                if causes:
                    self.errors.setdefault(file, causes[0])
                self.fail(file, line, f"import cycle through {path}")
            elif path == "C":
                self.fail(file, line, 'import "C"', f"The code needs cgo. {ONLY_STANDARD}")
            else:
                self.fail(file, line, self.why_not_found(path), ONLY_STANDARD)

    def why_not_found(self, path: str) -> str:
        for file, rule in self.layout.ignored.items():
            folder = posixpath.dirname(file)
            if self.packages.path_of(folder) == path or f"/{folder}".endswith(f"/vendor/{path}"):
                return f"package {path} is in {file}, but {rule}"
        return f"package {path} is not in the submission or in {GO.named(self.go.version)}"

    def read_errors(self, output: str) -> None:
        """The first error of each file. One that follows from an earlier error becomes that."""
        earlier = dict(self.errors)
        for file, line, message in self.errors_in(output):
            for other in self.packages.needed_by(file):
                if other in earlier and misses(message, self.code[other]):
                    self.errors.setdefault(file, earlier[other])
            self.fail(file, line, message, self.advice_on(message))
        if len(self.errors) == len(earlier):
            raise not_their_fault(output)

    def errors_in(self, output: str) -> Iterator[tuple[str, int, str]]:
        """The file, the line and the message of each."""
        for name, line, message in re.findall(ERROR, output.replace("\r\n", "\n")):
            if name in self.files:
                yield self.files[name], int(line), self.readable(message)

    def advice_on(self, message: str) -> str:
        for file, rule in self.layout.ignored.items():
            if rule != VENDORED and misses(message, self.packages.submission.code[file]):
                return f"That name is in {file}, but {rule}"
        if re.search(UNKNOWN_NAME, message):
            return unknown_name(GO.name, self.go.version)
        if "missing function body" in message:
            return "Write the function in Go: assembly is not compiled"
        return "Fix that line"

    def readable(self, message: str) -> str:
        named = re.sub(rf"(?:\./)?({SOURCE})", lambda m: self.files.get(m[1], m[1]), message)
        return "; ".join(line.strip() for line in named.splitlines())

    def fail(self, file: str, line: int, message: str, advice: str = "Fix that line") -> None:
        """Note the file's error, unless it has one."""
        self.errors.setdefault(file, build_error(file, line, message, advice))


def numbered(files: Iterable[str]) -> dict[str, str]:
    return {f"handkata_{number}.go": file for number, file in enumerate(files)}


def not_their_fault(output: str) -> UserError:
    return UserError(f"Go's tools failed for a reason outside the submission: {output[:500]}")


def misses(message: str, text: str) -> bool:
    """Whether the compiler's message is about a name that the text would have given."""
    names = re.findall(
        r"(?:undefined: |no field or method |missing method )(?:\w+\.)?(\w+)", message
    )
    return not {*syntax.declared_in(text), *syntax.methods_in(text)}.isdisjoint(names)
