"""Run the stages of a Go submission."""

import posixpath
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from ...common.errors import UserError
from ...kata.stages import CODING
from ...model.answers import Stopped
from ...model.signature import Class
from ...model.stage import Stage
from ...runner import limits, process
from ...runner.sandbox import Command, Sandbox
from ...source.files import under
from ...suites.driver import Switched
from ..interface import Session
from ..layout import Place
from ..spelling import pascal_case, signatures
from ..switched import SwitchedProgram
from . import syntax
from .build import PROGRAM, Builder
from .conversation import GoConversation
from .layout import GoLayout
from .switched_build import SwitchedBuilder
from .tests_build import TestsBuilder
from .toolchain import GO

ENVIRONMENT = {
    "GOMAXPROCS": "2",  # the number of threads does not grow with the machine
    "GOMEMLIMIT": str(limits.MEMORY * 3 // 4),  # collect garbage before the limit is near
    "HANDKATA_MEMORY": str(limits.MEMORY),
}
COMMAND = Command([f"./{PROGRAM}"], ENVIRONMENT, file_size=limits.FILE_SIZE)


class GoProgram(SwitchedProgram):
    def __init__(self, layout: GoLayout, sandbox: Sandbox, time_scale: float) -> None:
        super().__init__(layout, sandbox, time_scale)
        self.packages, seconds = layout.packages, limits.PER_BUILD * time_scale
        self.builder = Builder(self.choose(GO), layout, sandbox, seconds)
        self.programs: dict[str, bytes] = {}  # by folder; each is built when it is first needed
        folders = [posixpath.dirname(file) for file in map(self.file_of, CODING) if file]
        self.main_folder = max(folders, key=folders.count, default="")
        if folders:  # now, so that the workers share it
            self.program_in(self.main_folder)

    def program_in(self, folder: str) -> bytes:
        if folder not in self.programs:
            self.programs[folder] = self.builder.program(folder)
        return self.programs[folder]

    def own_files(self, stage: Stage) -> list[str]:
        """The stage's functions may be spread over several files of its package."""
        file, code = self.file_of(stage) or "", self.packages.code
        names = {pascal_case(each.name) for each in signatures(stage)}
        is_class = isinstance(stage.functions[0].signature, Class)
        return [file] + [
            other
            for other in self.packages.files_in(posixpath.dirname(file))
            if self.layout.defined(other, stage)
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
        folder = posixpath.dirname(own[0])
        files = under(dict(self.submission.files), folder) | {PROGRAM: self.program_in(folder)}
        for file in own:
            if file in errors:
                raise errors[file]

        def start() -> process.Child:
            stack.close()
            return stack.enter_context(process.start(COMMAND, self.sandbox, files, {}))

        used = [file for file in self.layout.files_used(*own) if file not in errors]
        session = GoConversation(start, limits.Timer(self.time_scale), self.builder.files, used)
        try:
            session.load()
        except Stopped as stopped:
            stack.close()
            if not stopped.frames or stopped.frames[0][0] in errors:
                raise
            errors[stopped.frames[0][0]] = stopped
            self.programs.clear()
            return None
        return session

    def switched(self, test_files: list[str]) -> Switched:
        if not test_files:
            return self.for_measuring()
        self.leave_out_what_does_not_load()
        tests = [file for file in test_files if self.layout.place_of(file) > Place.NEVER]
        builder = TestsBuilder(self.builder, sorted(tests))
        files = {**self.submission.files, **builder.programs()}
        return Switched(command_to("supervise"), files, builder.files, builder.left_out())

    def for_measuring(self) -> Switched:
        builder = SwitchedBuilder(self.builder)
        try:
            program = builder.measuring_program()
        except UserError as error:
            raise Stopped("build", str(error)) from error
        files = under(dict(self.submission.files), self.main_folder) | {PROGRAM: program}
        return Switched(command_to("measure"), files, builder.files)

    def leave_out_what_does_not_load(self) -> None:
        """Worker processes may have found such files, but they do not tell this one."""
        loaded = set()
        for stage in CODING:
            if (file := self.file_of(stage)) and posixpath.dirname(file) not in loaded:
                with suppress(Stopped), self.start(stage):
                    loaded.add(posixpath.dirname(file))


def command_to(task: str) -> Command:
    return COMMAND._replace(words=[*COMMAND.words, f"handkata-{task}"])
