"""What the grader needs from a language: find the work, build it, call it, and write kits."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple, Protocol

from ..judge.checks import Result
from ..kata.rulebook import Rulebook
from ..model.answers import Caller, Stopped
from ..model.notation import Notation
from ..model.report import Flag, Reading, StageReport
from ..model.stage import Stage
from ..model.submission import Submission
from ..runner.sandbox import Command, Sandbox
from ..source.reading import Source


class Session(Caller, Protocol):
    """A running child that answers the calls of one stage. Its methods may raise Stopped."""

    def wait_until_loaded(self) -> list[str]:
        """Wait for the stage's code to load, and list the submission's files that it uses."""

    def measure(
        self, stage: Stage, results: list[Result], rulebook: Rulebook
    ) -> tuple[Reading | None, Reading | None]:
        """The readings of reuse and of cost. No call can follow this."""


class Program(ABC):
    """A submission that is ready to run. It can be sent to a worker process."""

    def __init__(self, submission: Submission, sandbox: Sandbox, time_scale: float) -> None:
        self.submission, self.sandbox, self.time_scale = submission, sandbox, time_scale
        self.hung: dict[str, Stopped] = {}  # files that hung while loading: wait for each once

    @abstractmethod
    def file_of(self, stage: Stage) -> str | None:
        """The file with the stage's code, if there is one."""

    @abstractmethod
    def start(self, stage: Stage) -> AbstractContextManager[Session]:
        """A new child for a stage that has a file."""

    @abstractmethod
    def grade_tests(
        self, rulebook: Rulebook, coding: Sequence[StageReport], selection: Sequence[Stage]
    ) -> StageReport:
        """The tests stage, given the reports of all coding stages. May raise Stopped."""


class Language(NamedTuple):
    name: str  # as in options and reports; also the name of its Pygments lexer
    suffixes: tuple[str, ...]
    notation: Notation
    trial_command: Callable[[], Command]  # ends with 0 if the language's tools work in a sandbox
    find: Callable[[Source], Submission]
    build: Callable[[Submission, Sandbox, float], Program]  # the number is the time scale
    flags: Callable[[Submission], list[Flag]]
    file_name: Callable[[Stage], str]  # the file of a kit in which a stage is solved
    kit: Callable[[Sequence[Stage]], dict[str, str]]  # all its files except kata.toml
