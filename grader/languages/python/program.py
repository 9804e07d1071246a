"""Run the stages of a Python submission."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from ...judge.checks import Result
from ...kata.rulebook import Rulebook
from ...kata.stages import CODING, STAGE_OF
from ...model.answers import Stopped
from ...model.report import Reading, StageReport
from ...model.stage import Function, Stage
from ...runner import limits
from ...runner.basic import Sandbox
from ...suites.score import ReportOn
from ..interface import Program
from ..layout import Layout
from ..toolchains import too_old
from . import interpreter, measure
from .connection import Child, Connection
from .layout import mixes_code_and_tests
from .tests_stage.run import grade_tests
from .trace import NOTES


class PythonProgram(Program):
    needed_by_tests = CODING

    def __init__(self, layout: Layout, sandbox: Sandbox, time_scale: float) -> None:
        super().__init__(layout, sandbox, time_scale)
        if problem := too_old("Python", sys.version_info[:2], layout.wanted_version()):
            self.too_old = f"{problem} Install handkata with a Python that is new enough."

    def start_child(
        self, package: str, needs: list[str], libraries: list[Path]
    ) -> AbstractContextManager[Child]:
        """The arguments are those of `interpreter.server`."""
        from ...runner import process  # a browser cannot import it

        command = interpreter.server(self.sandbox, package, needs, libraries)
        return process.start(command, self.sandbox, self.submission.files, NOTES)

    @contextmanager
    def start(self, stage: Stage) -> Iterator["PythonSession"]:
        with self.start_child("child", [], []) as child:
            yield PythonSession(child, self, self.file_of(stage) or "")

    def measure(
        self, session: Connection, stage: Stage, results: list[Result]
    ) -> tuple[Reading | None, Reading | None]:
        return measure.measure(session, stage, results, self)

    def grade_tests(
        self, rulebook: Rulebook, report_on: ReportOn, selection: Sequence[Stage]
    ) -> StageReport:
        return grade_tests(self, self.start_child, rulebook, report_on, selection)


class PythonSession(Connection):
    """A child that imports one file, and then answers calls."""

    def __init__(self, child: Child, program: Program, file: str) -> None:
        submission = program.submission
        super().__init__(child, submission, limits.Timer(program.time_scale))
        self.layout, self.hung, self.file = program.layout, program.hung, file
        name, mixed = submission.name, mixes_code_and_tests(submission)
        self.request("load", file=file, package_name=name, hung=list(self.hung), fake_pytest=mixed)

    def file_of(self, function: Function) -> str:
        file = self.layout.file_of(STAGE_OF[function.name])
        return file if file and file != self.file else ""

    def wait_until_loaded(self) -> list[str]:
        self.timer.start_task(limits.PER_LOAD)
        try:
            return self.imported_files()
        except Stopped as stopped:
            stopped.during = f"importing {self.file}"
            if stopped.cause == "hang":
                self.hung[self.file] = stopped
            raise

    def imported_files(self) -> list[str]:
        match self.result(importing=True):
            case {"hung": str(known)} if known in self.hung:
                raise self.hung[known]
            case {"files": list(files)}:
                return [name for name in self.layout.submission.files if name in files]
        raise Stopped("bad_reply")
