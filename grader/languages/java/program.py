"""Run the stages of a Java submission."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from ...kata.stages import select
from ...model.answers import NO_FILE, NO_INPUT, TOO_DEEP
from ...model.signature import Class, Pairs
from ...model.stage import Stage
from ...runner import limits, process
from ...runner.protocol import Conversation
from ...runner.sandbox import Sandbox
from ..interface import Program, Session
from ..spelling import camel_case, signatures
from . import jdk, syntax
from .build import build
from .javac import Javac
from .layout import JavaLayout
from .notation import class_name

CLASSES = ".classes"  # no submission has a hidden folder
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


class JavaProgram(Program):
    def __init__(self, layout: JavaLayout, sandbox: Sandbox, time_scale: float) -> None:
        super().__init__(layout, sandbox, time_scale)
        self.jdk, self.code = self.choose(jdk.JDKS), layout.code
        has_preview = PREVIEW in layout.build_files
        javac = Javac(self.jdk, sandbox, limits.PER_BUILD * time_scale, has_preview)
        self.build = build(javac, layout)
        folders = [f"./{folder}" for folder in layout.resource_folders()]
        self.options = [PREVIEW] if has_preview else []
        self.options += ["-cp", os.pathsep.join([CLASSES, *folders])]

    def classes_in(self, file: str) -> list[str]:
        """The full names of the classes that were compiled from the file, the outer ones first."""
        package, own = syntax.package_of(self.code[file]), syntax.outer_types(file, self.code[file])
        outer = {f"{package}.{name}".lstrip(".") for name in own}
        names = [path.removesuffix(".class").replace("/", ".") for path in self.build.classes]
        return sorted((name for name in names if name.split("$")[0] in outer), key=len)

    @contextmanager
    def start(self, stage: Stage) -> Iterator[Session]:
        file = self.file_of(stage) or ""
        if file in self.build.errors:
            raise self.build.errors[file]
        used = [name for name in self.layout.files_used(file) if name not in self.build.errors]
        command = self.jdk.java(*self.settings(stage, file, used), *self.options, "handkata.Driver")
        files = {f"{CLASSES}/{path}": data for path, data in self.build.classes.items()}
        with process.start(command, self.sandbox, {**self.submission.files, **files}, {}) as child:
            names = {frame_name(name, self.code[name]): name for name in used}
            yield Conversation(child, limits.Timer(self.time_scale), names, ADVICE)

    def hosts(self, stage: Stage, file: str) -> list[str]:
        """The classes that may have the stage's methods. One with the usual name comes first."""
        own = class_name(stage)
        return sorted(
            self.classes_in(file), key=lambda n: n.replace("$", ".").split(".")[-1] != own
        )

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
            **{
                f"hosts.{f.name}": self.hosts(*pair)
                for pair in files.items()
                for f in pair[0].functions
            },
            "classes": [name for each in used for name in self.classes_in(each)],
            "others": [name for each in others for name in self.classes_in(each)],
            "rejection": [stage.functions[0].error or "java.lang.IllegalArgumentException"],
            "factory": [s.factory.name for s in declared if isinstance(s, Class)],
            "fields": [camel_case(name) for pair in dict.fromkeys(pairs) for name in pair],
            "newList": [function.name for function in stage.functions if function.returns_new_list],
        }
        return [f"-D{name}={','.join(values)}" for name, values in settings.items()]


def frame_name(file: str, text: str) -> str:
    """What the driver calls the file in a stack trace."""
    folder = syntax.package_of(text).replace(".", "/")
    return f"{folder}/{syntax.file_name(file, text)}".lstrip("/")
