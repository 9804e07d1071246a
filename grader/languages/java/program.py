"""Run the stages of a Java submission."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from ...kata.stages import CODING, select
from ...model.answers import NO_FILE, NO_INPUT, TOO_DEEP
from ...model.signature import Class, Pairs
from ...model.stage import Stage
from ...runner import limits, process
from ...runner.protocol import Conversation
from ...runner.sandbox import Sandbox
from ...suites.driver import Switched
from ..interface import Session
from ..spelling import camel_case, signatures
from ..switched import SwitchedProgram
from . import jdk, syntax
from .build import CLASSES, build, classes_of
from .javac import Javac
from .layout import JavaLayout
from .notation import class_name
from .switched import SecondBuild

PREVIEW = "--enable-preview"
ADVICE = {  # by how the exception starts
    "SystemExit": "Do not call System.exit() there",
    "StackOverflowError": TOO_DEEP,
    "OutOfMemoryError": limits.too_much_memory(jdk.HEAP),
    "NoSuchElementException: No line found": f"{NO_INPUT}, so do not read System.in",
    "FileNotFoundException": NO_FILE,
    "NoSuchFileException": NO_FILE,
    "NoSuchMethodException": "Give it the parameters that the skeleton has",
    "UnsupportedOperationException": "Check whether that line changes a fixed list",
}


class JavaProgram(SwitchedProgram):
    layout: JavaLayout

    def __init__(self, layout: JavaLayout, sandbox: Sandbox, time_scale: float) -> None:
        super().__init__(layout, sandbox, time_scale)
        self.jdk, self.code = self.choose(jdk.JDKS), layout.code
        has_preview = PREVIEW in layout.build_files
        self.javac = Javac(self.jdk, sandbox, limits.PER_BUILD * time_scale, has_preview)
        self.build = build(self.javac, layout)
        folders = [f"./{folder}" for folder in layout.resource_folders()]
        self.options = [PREVIEW] if has_preview else []
        self.options += ["-cp", os.pathsep.join([CLASSES, *folders])]

    def classes_in(self, file: str) -> list[str]:
        return classes_of({file: self.code[file]}, self.build.classes)

    def switched(self, test_files: list[str]) -> Switched:
        second = SecondBuild(self.javac, self.layout, self.build)
        if test_files:
            return second.with_tests(test_files)
        files = {stage: file for stage in CODING if (file := self.file_of(stage))}
        return second.for_measuring(self.all_hosts(files))

    @contextmanager
    def start(self, stage: Stage) -> Iterator[Session]:
        file = self.file_of(stage) or ""
        if file in self.build.errors:
            raise self.build.errors[file]
        used = [name for name in self.layout.files_used(file) if name not in self.build.errors]
        command = self.jdk.java(*self.settings(stage, file, used), *self.options, "handkata.Driver")
        files = {f"{CLASSES}/{path}": data for path, data in self.build.classes.items()}
        with process.start(command, self.sandbox, {**self.submission.files, **files}, {}) as child:
            names = {syntax.frame_name(name, self.code[name]): name for name in used}
            yield Conversation(child, limits.Timer(self.time_scale), names, ADVICE)

    def hosts(self, stage: Stage, file: str) -> list[str]:
        """The classes that may have the stage's methods. One with the usual name comes first."""
        own = class_name(stage)
        return sorted(
            self.classes_in(file), key=lambda n: n.replace("$", ".").split(".")[-1] != own
        )

    def all_hosts(self, files: dict[Stage, str]) -> dict[str, list[str]]:
        return {
            f"hosts.{function.name}": self.hosts(stage, file)
            for stage, file in files.items()
            for function in stage.functions
        }

    def settings(self, stage: Stage, file: str, used: list[str]) -> list[str]:
        """What the driver needs to know about the stage, and those that it builds on."""
        earlier = {each: self.file_of(each) or "" for each in select(stage.needs)}
        files = {s: name for s, name in earlier.items() if name and name not in self.build.errors}
        others = self.layout.files_used(*files.values())
        files[stage] = file
        declared = [function.signature for each in files for function in each.functions]
        results = [s.result for each in files for s in signatures(each)]
        pairs = [pair for each in results if isinstance(each, Pairs) for pair in each.fields]
        settings = {
            "first": self.hosts(stage, file)[:1],
            **self.all_hosts(files),
            "classes": [name for each in used for name in self.classes_in(each)],
            "others": [name for each in others for name in self.classes_in(each)],
            "rejection": [stage.functions[0].error or "java.lang.IllegalArgumentException"],
            "factory": [s.factory.name for s in declared if isinstance(s, Class)],
            "fields": [camel_case(name) for pair in dict.fromkeys(pairs) for name in pair],
            "newList": [function.name for function in stage.functions if function.returns_new_list],
        }
        return [f"-D{name}={','.join(values)}" for name, values in settings.items()]
