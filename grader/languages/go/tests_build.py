"""Build the tests of each package into a program. What does not compile is left out."""

import posixpath
import re
from collections.abc import Iterable, Mapping

from ...common.errors import UserError
from ...model.answers import Stopped, build_error
from ...runner import wire
from . import switches, syntax, testfiles, testify
from .build import PROGRAM, Builder, misses, numbered
from .switched_build import SwitchedBuilder

PLAN = "handkata.plan"
TESTDEPS = "testing/internal/testdeps"
MAIN = f"""import ("testing"; "{TESTDEPS}"; "{testfiles.SUITE}")
func main() {{ suite.Run(testing.MainStart(
    testdeps.TestDeps{{}}, suite.Tests, nil, suite.FuzzTargets, suite.Examples)) }}"""
NEEDS_LIBRARY = "it needs another library"
UNUSED_IMPORT = re.compile(r'"(.*)" imported (?:as \S+ )?and not used')


class TestsBuilder(SwitchedBuilder):
    drivers = (testfiles.SUITE, TESTDEPS)

    def __init__(self, ordinary: Builder, tests: list[str]) -> None:
        super().__init__(ordinary)
        self.tests = tests
        self.code = self.code | {file: self.layout.sources[file] for file in tests}
        self.files = numbered(self.code)
        self.removed: dict[tuple[str, str], Stopped] = {}  # for a file and a function in it

    def programs(self) -> dict[str, bytes]:
        """The programs and their plan, by file name. The first program is also the supervisor."""
        folders = {each: self.folders_for(each) for each in map(posixpath.dirname, self.tests)}
        used = {each for needed in folders.values() for each in needed}
        self.get_archives(
            [*self.tests, *(f for each in used for f in self.packages.files_in(each))]
        )
        files, plan = dict[str, bytes](), []
        for folder, needed in folders.items():
            compiled = self.compile_with_tests(folder, needed)
            if units := self.units_in(folder):
                name = f"tests-{len(files)}.exe" if files else PROGRAM
                files[name] = self.with_main(MAIN, compiled)
                plan.append([name, folder or ".", units])
        files = files or {PROGRAM: self.with_main(MAIN, {})}
        return files | {PLAN: wire.fields_of(plan).encode()}

    def left_out(self) -> dict[str, str]:
        """The reason for each test, or each whole file of them, that is not in the programs."""
        found = {file: self.errors[file] for file in self.tests if file in self.errors}
        for (file, name), error in self.removed.items():
            if file not in found and testfiles.KIND.match(name):
                found[f"{file}::{name}"] = error
        return {name: reason_for(error) for name, error in found.items()}

    def get_archives(self, files: Iterable[str]) -> None:
        files = list(files)
        super().get_archives(files)
        if libraries := [path for path in self.imported_by(files) if path in testify.PACKAGES]:
            self.standard += libraries
            self.archives |= testify.archives(self.go)

    def tests_of(self, folder: str) -> tuple[list[str], list[str]]:
        """The test files inside the folder's package, and those of its external test package."""
        files = [file for file in self.tests if posixpath.dirname(file) == folder]
        outside = [file for file in files if syntax.package_of(self.code[file]).endswith("_test")]
        return [file for file in files if file not in outside], outside

    def folders_for(self, folder: str) -> list[str]:
        """The packages that the folder's tests need, each after its own imports."""
        inside, outside = map(self.imported_by, self.tests_of(folder))
        known = self.packages.by_path
        before, after = ([known[p] for p in paths if p in known] for paths in (inside, outside))
        return self.in_order([*before, folder, *after])

    def compile_with_tests(self, folder: str, needed: list[str]) -> dict[str, bytes]:
        (inside, outside), compiled = self.tests_of(folder), dict[str, bytes]()
        for each in needed:
            files = self.packages.files_in(each) + (inside if each == folder else [])
            self.compile(files, self.path_of(each), compiled)
        self.compile(outside, f"{self.path_of(folder)}_test", compiled)
        return compiled

    def units_in(self, folder: str) -> list[list[str]]:
        """The file and the name of each test function that was compiled."""
        files = [file for each in self.tests_of(folder) for file in each]
        usable = self.usable(files).items()
        found = {test: name for name, text in usable for test in testfiles.tests_in(text)}
        return [[name, test] for test, name in found.items()]

    def sources(self, usable: Mapping[str, str], path: str) -> dict[str, str]:
        code = super().sources(usable, path)
        tests = {name: text for name, text in usable.items() if self.files[name] in self.tests}
        return code | {"tests.go": testfiles.glue(syntax.package_of(code["glue.go"]), tests)}

    def counters(self, text: str, name: str) -> Iterable[switches.Insertion]:
        return ()

    def why_not_found(self, path: str) -> str:
        return f"{NEEDS_LIBRARY} ({path})"

    def read_errors(self, output: str) -> None:
        """Leave out each function of a test file that has an error, or else the whole file."""
        found = [each for each in self.errors_in(output) if each[0] in self.tests]
        if not found:
            self.read_errors_in_code(output)
        before = dict(self.code)
        unused_imports_last = sorted(found, key=lambda each: bool(UNUSED_IMPORT.match(each[2])))
        for file, line, message in unused_imports_last:
            error = self.cause_of(message) or build_error(file, line, message, "")
            function = testfiles.function_at(before[file], line)
            if function and not message.startswith("syntax error"):
                self.removed.setdefault((file, function.name), error)
                self.code[file] = testfiles.without(self.code[file], function)
            elif not self.drop_import(file, message):
                self.errors.setdefault(file, error)

    def read_errors_in_code(self, output: str) -> None:
        """The code of the stages has compiled before, so its switches may be at fault."""
        earlier = set(self.errors)
        super().read_errors(output)
        for file in self.errors.keys() - earlier:
            if posixpath.dirname(file) in self.named:
                detail = self.errors[file].detail
                raise UserError(f"{file} compiles alone, but not for its tests: {detail}")

    def cause_of(self, message: str) -> Stopped | None:
        """The earlier error for which a name is missing."""
        for (_, name), error in self.removed.items():
            if message == f"undefined: {name}":
                return error
        return next((self.errors[f] for f in self.errors if misses(message, self.code[f])), None)

    def drop_import(self, file: str, message: str) -> bool:
        """Whether the error is about an import that a function may have used which is left out."""
        unused, text = UNUSED_IMPORT.match(message), self.code[file]
        if unused and any(file == other for other, _ in self.removed):
            self.code[file] = testfiles.with_blank_import(text, unused[1])
        return self.code[file] != text


def reason_for(error: Stopped) -> str:
    if error.detail.startswith(NEEDS_LIBRARY):
        return error.detail
    where = "".join(f"{file}, line {line}: " for file, line in error.frames[:1])
    if error.cause == "build":
        return f"it does not compile ({where}{error.detail})"
    return f"it needs code that does not load ({where}{error.detail or error.cause})"
