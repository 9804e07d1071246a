"""The second build, whose named methods are switches: with tests, or with counters."""

import os
from collections.abc import Mapping

from ...common.errors import UserError
from ...kata.functions import EXTREMES, GAME
from ...kata.stages import FUNCTIONS
from ...model.answers import Stopped
from ...suites.driver import Switched
from ..spelling import camel_case
from . import libraries, syntax
from .build import CLASSES, Build, classes_of, errors_in, source_paths, without_exit
from .counters import with_counters
from .javac import Files, Javac, not_their_fault
from .layout import JavaLayout
from .left_out import FilesOfTests
from .switches import signatures_of, with_switches

DRIVER = ".driver"  # apart from their classes, which are loaded again for each run


class SecondBuild:
    def __init__(self, javac: Javac, layout: JavaLayout, first: Build) -> None:
        """It has the files that compiled in the first build."""
        self.javac, self.layout = javac, layout
        self.resources = [f"./{folder}" for folder in layout.resource_folders()]
        self.code = {
            file: with_switches(layout, file, without_exit(text))
            for file, text in layout.code.items()
            if file not in first.errors
        }

    def for_measuring(self, settings: Mapping[str, list[str]]) -> Switched:
        """No verdict depends on it, so it only ever raises Stopped."""
        code = {f: with_counters(syntax.frame_name(f, text), text) for f, text in self.code.items()}
        paths = source_paths(code)
        try:
            javac = self.javac.with_driver("switches")
            run = javac.compile({path: code[file].encode() for path, file in paths.items()})
        except UserError as error:
            raise Stopped("build", str(error)) from error
        if run.code:
            raise Stopped("build", run.output)
        path = [DRIVER, CLASSES, *self.resources]
        return self.switched(javac, run.files, code, "Probes", path, settings)

    def with_tests(self, files: list[str]) -> Switched:
        jars = {f"{DRIVER}/{name}": data for name, data in libraries.installed().items()}
        javac, sources = self.javac.with_driver("switches", "junit", jars=jars), self.layout.sources
        used = [file for file in self.layout.files_used(*files) if file not in self.layout.code]
        tests = FilesOfTests({file: sources[file] for file in used}, sources.values())
        classes = self.compile(javac, tests)
        path = [CLASSES, *(f"./{f}" for f in self.layout.test_resource_folders()), *self.resources]
        settings = {"tests": classes_of(tests.code, classes), "path": [os.pathsep.join(path)]}
        build = self.switched(javac, classes, tests.code, "Suite", [DRIVER, *jars], settings)
        return build._replace(left_out=tests.left_out)

    def compile(self, javac: Javac, tests: FilesOfTests) -> Files:
        """What has an error is taken out of the tests, until the rest compiles."""
        is_proven = False
        while code := self.code | tests.code:
            paths = source_paths(code)
            run = javac.compile({path: code[file].encode() for path, file in paths.items()})
            if run.code == 0:
                return run.files
            errors = errors_in(run.output, {p: f for p, f in paths.items() if f in tests.code})
            if not errors:
                raise not_their_fault(run)
            if not is_proven:
                is_proven = bool(javac.compile_driver())
            for file, found in errors.items():
                tests.take_out(file, found)
        return {}

    def switched(
        self,
        javac: Javac,
        classes: Files,
        more: Mapping[str, str],
        main: str,
        path: list[str],
        settings: Mapping[str, list[str]],
    ) -> Switched:
        settings = {**settings, **kata_settings(), "classes": classes_of(self.code, classes)}
        options = [f"-D{name}={','.join(values)}" for name, values in settings.items()]
        options += [*javac.preview[:1], "-cp", os.pathsep.join(path)]
        files = {**self.layout.submission.files, **javac.jars}
        files |= {f"{DRIVER}/{name}": data for name, data in javac.driver.items()}
        files |= {f"{CLASSES}/{name}": data for name, data in classes.items()}
        names = {}
        for file, text in {**self.code, **more}.items():
            names[syntax.frame_name(file, text)] = file
            names |= dict.fromkeys(syntax.full_names(file, text), file)
        return Switched(javac.jdk.java(*options, f"handkata.{main}"), files, names)


def kata_settings() -> dict[str, list[str]]:
    errors = {name: each.error or "IllegalArgumentException" for name, each in FUNCTIONS.items()}
    return {
        "factory": [signatures_of(GAME)[0].name],
        "fields": [camel_case(name) for pair in EXTREMES.fields for name in pair],
        **{f"rejection.{name}": [error] for name, error in errors.items()},
    }
