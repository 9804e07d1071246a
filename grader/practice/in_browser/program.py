"""A Python submission whose children live in this interpreter."""

import re
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType

from ...common.errors import UserError
from ...judge.checks import Result
from ...languages.layout import Layout
from ...languages.python.connection import Connection
from ...languages.python.program import PythonProgram
from ...model.report import StageReport
from ...model.stage import Stage
from ...runner.basic import Sandbox
from . import child

# Pyodide's errors for what a browser does not have.
NOT_HERE = re.compile(
    r"can't start new thread|lacks multiprocessing|does not support processes|stack switching"
    r"|\[Errno 52\]"
)
MISSING = re.compile(r"No module named '(\w+)'")


class PageProgram(PythonProgram):
    """Send it SIGALRM many times a second. `say_alive` is called unless the code will not stop."""

    def __init__(self, layout: Layout, time_scale: float, say_alive: Callable[[], None]) -> None:
        super().__init__(layout, Sandbox(), time_scale)
        self.say_alive = say_alive
        self.children: list[child.InnerChild] = []
        self.output = bytearray()
        self.keeps_next_output = False  # a stage's later children would print the same again
        signal.signal(signal.Signals["SIGALRM"], self.on_alarm)

    def on_alarm(self, number: int, frame: FrameType | None) -> None:
        for each in self.children:
            if each.runs_in(frame):
                each.look()
        self.say_alive()

    @contextmanager
    def start_child(
        self, package: str, needs: list[str], libraries: list[Path]
    ) -> Iterator[child.InnerChild]:
        output = self.output if self.keeps_next_output else bytearray()
        self.keeps_next_output = False
        with child.start(package, self.submission.files, output) as started:
            self.children.append(started)
            try:
                yield started
            finally:
                self.children.remove(started)

    def measure(
        self, session: Connection, stage: Stage, results: list[Result]
    ) -> tuple[None, None]:
        """Reuse and cost are for an interviewer, and need a clock that a browser lacks."""
        return None, None

    def printed(self) -> str:
        text = self.output[: child.MAX_OUTPUT].decode(errors="replace")
        return f"{text}\n... and more" if len(self.output) > child.MAX_OUTPUT else text


def require_no_fault_of_the_browser(report: StageReport) -> None:
    said = " ".join([report.diagnosis or "", *(example.actual for example in report.examples)])
    lacks_module = any(name in sys.stdlib_module_names for name in MISSING.findall(said))
    if not report.passed and (lacks_module or NOT_HERE.search(said)):
        raise UserError(
            f"{report.id} was not graded: your code uses something that Python lacks in a browser, "
            "such as threads, processes or asyncio. Do without it, or download your work and use "
            "`handkata grade`."
        )
