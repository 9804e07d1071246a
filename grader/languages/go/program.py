"""Run the stages of a Go submission."""

import posixpath
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from ...kata.stages import CODING
from ...model.answers import Stopped
from ...model.signature import Class
from ...model.stage import Stage
from ...model.submission import Submission
from ...runner import limits, process
from ...runner.sandbox import Command, Sandbox
from ..interface import Program, Session
from ..spelling import pascal_case, signatures
from . import layout, syntax, toolchain
from .build import PROGRAM, Builder
from .conversation import GoConversation
from .packages import Packages

ENVIRONMENT = {
    "GOMAXPROCS": "2",  # the number of threads does not grow with the machine
    "GOMEMLIMIT": str(limits.MEMORY * 3 // 4),  # collect garbage before the limit is near
    "HANDKATA_MEMORY": str(limits.MEMORY),
}
COMMAND = Command([f"./{PROGRAM}"], ENVIRONMENT, file_size=limits.FILE_SIZE)


class GoProgram(Program):
    def __init__(self, submission: Submission, sandbox: Sandbox, time_scale: float) -> None:
        super().__init__(submission, sandbox, time_scale)
        self.packages = Packages(submission)
        self.builder = Builder(
            toolchain.find(), self.packages, sandbox, limits.PER_BUILD * time_scale
        )
        self.files = {stage.id: layout.file_of(submission, stage) for stage in CODING}
        folders = dict.fromkeys(posixpath.dirname(file) for file in self.files.values() if file)
        self.programs = {folder: self.builder.program(folder) for folder in folders}

    def file_of(self, stage: Stage) -> str | None:
        return self.files.get(stage.id)

    def names_in(self, file: str) -> set[str]:
        functions = syntax.functions_in(self.packages.code[file])
        return {name for name, has_code in functions.items() if has_code}

    def own_files(self, stage: Stage) -> list[str]:
        """The stage's functions may be spread over several files of its package."""
        file, code = self.files[stage.id] or "", self.packages.code
        names = {pascal_case(each.name) for each in signatures(stage)}
        is_class = isinstance(stage.functions[0].signature, Class)
        return [file] + [
            other
            for other in self.packages.files_in(posixpath.dirname(file))
            if layout.defined(code[other], stage)
            or (is_class and names <= syntax.methods_in(code[other]).keys())
        ]

    @contextmanager
    def start(self, stage: Stage) -> Iterator[Session]:
        with ExitStack() as stack:
            while not (session := self.try_to_load(stage, stack)):
                pass
            yield session

    def try_to_load(self, stage: Stage, stack: ExitStack) -> Session | None:
        """All files of a package load together. If one fails, build again without it."""
        own, errors = self.own_files(stage), self.builder.errors
        for file in own:
            if file in errors:
                raise errors[file]
        folder = posixpath.dirname(own[0])

        def start() -> process.Child:
            stack.close()
            files = {PROGRAM: self.programs[folder]}
            return stack.enter_context(process.start(COMMAND, self.sandbox, files, {}))

        used = [file for file in self.packages.files_used(*own) if file not in errors]
        session = GoConversation(start, limits.Timer(self.time_scale), self.builder.files, used)
        try:
            session.load()
        except Stopped as stopped:
            stack.close()
            if not stopped.frames or stopped.frames[0][0] in errors:
                raise
            errors[stopped.frames[0][0]] = stopped
            self.programs = {each: self.builder.program(each) for each in self.programs}
            return None
        return session
