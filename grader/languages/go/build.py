"""Compile and link a submission in the sandbox.

The `go` command never sees it. So nothing is fetched, and nothing of it enters a build cache.
"""

import posixpath
import re
from collections.abc import Mapping

from ...common.errors import UserError
from ...model.answers import Stopped
from ...runner.launch import Finished, run_tool
from ...runner.sandbox import Sandbox
from . import syntax
from .glue import glue, prepared
from .packages import Packages
from .toolchain import OLDEST, Toolchain

PROGRAM = "program.exe"
SOURCE = r"handkata_\d+\.go"  # what the tools call a file of the submission
ERROR = rf"(?m)^(?:\./)?({SOURCE}):(\d+)(?::\d+)?(?:\[.*?\])?: (.*(?:\n\t.*)*)"
ONLY_STANDARD = "Use only the standard library and the files that you hand in"


class Builder:
    """A file with an error is left out, and the rest are compiled again, until none has one."""

    def __init__(self, go: Toolchain, packages: Packages, sandbox: Sandbox, seconds: float) -> None:
        self.go, self.packages, self.sandbox, self.seconds = go, packages, sandbox, seconds
        self.code = packages.code
        self.files = {f"handkata_{number}.go": file for number, file in enumerate(self.code)}
        self.errors: dict[str, Stopped] = {}
        imported = {path for text in self.code.values() for path in syntax.imports_in(text)}
        self.standard = set(filter(go.is_standard, imported))
        self.archives = go.archives(sorted(self.standard))

    def program(self, folder: str) -> bytes:
        """The executable that serves the functions of the package in the folder."""
        compiled: dict[str, bytes] = {}  # by import path
        for each in self.packages.in_order(folder):
            path = "main" if each == folder else self.packages.path_of(each)
            if archive := self.compile(each, path, compiled):
                compiled[path] = archive
        if "main" not in compiled:
            return b""
        main = f"{list(compiled).index('main')}.a"
        run = self.run("link", compiled, {}, "-s", "-w", "-o", f"out/{PROGRAM}", main)
        if run.code:
            raise UserError(f"Go's linker failed: {run.output[:500]}")
        return run.files[PROGRAM]

    def compile(self, folder: str, path: str, compiled: Mapping[str, bytes]) -> bytes | None:
        for file in self.packages.files_in(folder):
            self.check_imports(file, compiled)
        wanted = self.packages.version_of(folder) or self.go.version
        version = min(max(wanted, OLDEST), self.go.version)
        options = ["-p", path, f"-lang=go1.{version}", "-complete", "-e", "-dwarf=false", "-pack"]
        while code := self.sources(folder, path == "main"):
            package = syntax.package_of(next(iter(code.values())))
            code["glue.go"] = glue(package, code)
            run = self.run("compile", compiled, code, *options, "-o", "out/a", *code)
            if run.code == 0:
                return run.files["a"]
            if wanted > version:
                raise UserError(
                    f"go.mod asks for Go 1.{wanted}, and the code does not compile with "
                    f"Go 1.{version}, which this machine has: {self.readable(run.output)[:300]}"
                )
            self.read_errors(run.output)
        return None

    def sources(self, folder: str, is_main: bool) -> dict[str, str]:
        """A file would compile without the `init` that fills in its tables, and then be wrong."""
        for file in self.packages.files_in(folder):
            for other in self.errors.keys() & self.packages.filled_in_by(file):
                self.errors.setdefault(file, self.errors[other])
        return {
            name: prepared(self.code[file], is_main)
            for name, file in self.files.items()
            if posixpath.dirname(file) == folder and file not in self.errors
        }

    def run(
        self, tool: str, compiled: Mapping[str, bytes], code: Mapping[str, str], *arguments: str
    ) -> Finished:
        own = {path: f"{number}.a" for number, path in enumerate(compiled)}
        lines = [f"packagefile {path}={file}\n" for path, file in (own | self.archives).items()]
        files = {name: text.encode(errors="replace") for name, text in code.items()}
        files |= {own[path]: archive for path, archive in compiled.items()}
        files |= {"imports": "".join(lines).encode(), "out/.keep": b""}
        command = self.go.command(tool, self.archives.values(), "-importcfg", "imports", *arguments)
        run = run_tool(command, self.sandbox, files, self.seconds, "out")
        if run.code is None:
            raise UserError(
                f"Go's tools did not finish in {self.seconds:g} s. Try a higher --time-scale."
            )
        return run

    def check_imports(self, file: str, compiled: Mapping[str, bytes]) -> None:
        if not syntax.package_of(self.code[file]):
            self.fail(file, 1, "the file does not start with `package` and a name")
        for path, line in syntax.imports_in(self.code[file]).items():
            if path in compiled or path == "unsafe" or path in self.standard & self.archives.keys():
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
                problem = f"package {path} is not in the submission or in Go 1.{self.go.version}"
                self.fail(file, line, problem, ONLY_STANDARD)

    def read_errors(self, output: str) -> None:
        """The first error of each file. One that follows from an earlier error becomes that."""
        earlier = dict(self.errors)
        for name, line, message in re.findall(ERROR, output.replace("\r\n", "\n")):
            if file := self.files.get(name):
                for other in self.packages.needed_by(file):
                    if other in earlier and misses(message, self.code[other]):
                        self.errors.setdefault(file, earlier[other])
                self.fail(file, int(line), self.readable(message))
        if len(self.errors) == len(earlier):
            raise UserError(f"Go's compiler failed outside the submission: {output[:500]}")

    def readable(self, message: str) -> str:
        named = re.sub(rf"(?:\./)?({SOURCE})", lambda m: self.files.get(m[1], m[1]), message)
        return "; ".join(line.strip() for line in named.splitlines())

    def fail(self, file: str, line: int, message: str, advice: str = "Fix that line") -> None:
        """Note the file's error, unless it has one."""
        during = f"compiling {posixpath.basename(file)}"
        error = Stopped("build", message[:300], ((file, line),), during=during, advice=advice)
        self.errors.setdefault(file, error)


def misses(message: str, text: str) -> bool:
    """Whether the compiler's message is about a name that the text would have given."""
    names = re.findall(
        r"(?:undefined: |no field or method |missing method )(?:\w+\.)?(\w+)", message
    )
    return not {*syntax.declared_in(text), *syntax.methods_in(text)}.isdisjoint(names)
