"""What the grader needs from a language: find the work, build it, call it, and write kits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, Protocol

from ..judge.checks import Result
from ..kata.rulebook import Rulebook
from ..kata.rules import Rules
from ..kata.stages import growing_function
from ..model.answers import Caller, Stopped
from ..model.notation import Notation
from ..model.report import Flag, Reading, StageReport
from ..model.stage import Stage
from ..model.submission import Submission
from ..runner.basic import Sandbox
from ..suites.score import ReportOn
from .kits import Live
from .layout import Layout
from .toolchains import Found, Toolchains, too_old


class Session(Caller, Protocol):
    """A running child that answers the calls of one stage. Its methods may raise Stopped."""

    def wait_until_loaded(self) -> list[str]:
        """Wait for the stage's code to load, and list the submission's files that it uses."""


class Program(ABC):
    """A submission that is ready to run. It can be sent to a worker process."""

    needed_by_tests: tuple[Stage, ...] = ()  # the stages whose reports `grade_tests` always needs

    def __init__(self, layout: Layout, sandbox: Sandbox, time_scale: float) -> None:
        self.layout, self.submission = layout, layout.submission
        self.sandbox, self.time_scale = sandbox, time_scale
        self.hung: dict[str, Stopped] = {}  # files that hung while loading: wait for each once
        self.too_old = ""  # if the work asks for a newer toolchain: which, and how to get it

    def choose(self, toolchains: Toolchains[Found]) -> Found:
        wanted = self.layout.wanted_version()
        found = toolchains.choose(wanted)
        if problem := too_old(toolchains.name, found.version, wanted):
            self.too_old = f"{problem} {toolchains.how_to_get}"
        return found

    def file_of(self, stage: Stage) -> str | None:
        """The file with the stage's code, if there is one."""
        return self.layout.file_of(stage)

    @abstractmethod
    def start(self, stage: Stage) -> AbstractContextManager[Session]:
        """A new child for a stage that has a file."""

    def measure(
        self, session: Any, stage: Stage, results: list[Result]
    ) -> tuple[Reading | None, Reading | None]:
        """The readings of reuse and of cost, in the stage's session. No call can follow this."""
        reading = Reading("not_measured", "not measured")
        return reading if stage.reuses else None, reading if growing_function(stage) else None

    def grade_tests(
        self, rulebook: Rulebook, report_on: ReportOn, selection: Sequence[Stage]
    ) -> StageReport:
        """The tests stage. May raise Stopped."""
        raise NotImplementedError  # only a language that `grades_tests` is asked


class Language(NamedTuple):
    layout: type[Layout]
    notation: Notation
    tools: Callable[[], str]  # says what was found; a UserError says how to get what is missing
    build: Callable[[Any, Sandbox, float], Program]  # from its layout, with the time scale
    flags: Callable[[Submission], list[Flag]]
    file_name: Callable[[Stage], str]  # the file of a kit in which a stage is solved
    kit: Callable[[Sequence[Stage], Rules], dict[str, str]]  # its kata.toml is added to the usual
    live: Live
    plain_layout: Callable[[str], str] = str  # undoes a formatter's changes to more than spaces
    own_code: Callable[[str, Stage], str] = lambda text, stage: text  # its share of its file
    grades_tests: bool = False
    integers_of_any_size: bool = False
    settings_suffixes: tuple[str, ...] = ()  # of files beside the code that never hold work

    @property
    def name(self) -> str:
        """As in options and reports."""
        return self.layout.language

    @property
    def suffixes(self) -> tuple[str, ...]:
        """None, if each submission has its own."""
        return self.layout.suffixes
