"""The one value that a grade produces. Every output format is rendered from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

SCHEMA = 1
DEFAULT_SEED = 1
STANDARD_RULES = "standard"
Status = Literal["passed", "failed", "not_started", "error", "timeout", "not_measured"]


@dataclass(frozen=True)
class Location:
    file: str
    line: int
    code: str

    def __str__(self) -> str:
        return f"{self.file}, line {self.line}"


@dataclass(frozen=True)
class Example:
    """A call, an import or a test that went wrong."""

    check: str
    call: str
    expected: str
    actual: str
    printed: str = ""
    trace: tuple[Location, ...] = ()
    rule: str = ""  # the rule that the call breaks
    why: str = ""  # why the expected answer is right
    contrast: str = ""  # the nearest call that passes


@dataclass(frozen=True)
class Finding:
    """One cause of a stage's failure."""

    sentence: str
    example: Example | None


@dataclass(frozen=True)
class CheckReport:
    label: str
    function: str
    kind: str
    status: Literal["passed", "failed", "not_run"]
    cases: int
    failed: int


@dataclass(frozen=True)
class GridReport:
    """How many calls were made, and were wrong, for each row against each column."""

    labels: tuple[str, ...]
    cases: tuple[tuple[int, ...], ...]
    failed: tuple[tuple[int, ...], ...]


@dataclass(frozen=True)
class Reading:
    """A measurement for the interviewer. It is never part of the score."""

    verdict: str
    text: str
    steps: tuple[int, ...] = ()


@dataclass(frozen=True)
class Catch:
    """A known mistake, and the candidate's test that catches it, if one does."""

    id: str
    stage: str
    sentence: str
    essential: bool
    test: str | None

    def __str__(self) -> str:
        return f"{self.stage}: {self.sentence}"


@dataclass(frozen=True)
class TestsReport:
    counted: int
    set_aside: tuple[str, ...]
    caught: tuple[Catch, ...]
    missed: tuple[Catch, ...]
    reasons: Mapping[str, str] = field(default_factory=dict)  # for each test that is set aside
    notes: tuple[str, ...] = ()  # facts for the interviewer

    def not_counted(self) -> list[str]:
        """The tests that are set aside, each with its reason if the report has one."""
        return [f"{n}: {self.reasons[n]}" if n in self.reasons else n for n in self.set_aside]


@dataclass(frozen=True)
class StageReport:
    id: str
    status: Status
    points: int
    max_points: int
    cases: int = 0
    diagnosis: str | None = None
    mistakes: tuple[str, ...] = ()
    because: str | None = None  # the earlier stage that makes this one fail
    examples: tuple[Example, ...] = ()
    checks: tuple[CheckReport, ...] = ()
    grid: GridReport | None = None
    reuse: Reading | None = None
    cost: Reading | None = None
    tests: TestsReport | None = None
    seconds: float = 0.0
    findings: tuple[Finding, ...] = ()  # `diagnosis` and `examples` sum these up

    @property
    def passed(self) -> bool:
        """A stage that cannot be measured in the language fails nobody."""
        return self.status in ("passed", "not_measured")

    @property
    def stopped_at(self) -> tuple[Location, ...]:
        """The line at which the code hung or crashed, if that is known."""
        return self.examples[-1].trace[-1:] if self.status in ("error", "timeout") else ()

    @property
    def stopped_at_start(self) -> bool:
        """Whether the code failed to build or to load, so that no check ran."""
        return self.status in ("error", "timeout") and not self.checks and not self.tests

    def stopped_like(self, other: "StageReport") -> bool:
        """At the same line, or else at the same step of the start and with the same words."""
        if self.status != other.status:
            return False
        if self.stopped_at:
            return self.stopped_at == other.stopped_at
        if not (self.stopped_at_start and other.stopped_at_start):
            return False
        ours, theirs = self.examples[-1], other.examples[-1]
        return (ours.call, ours.actual) == (theirs.call, theirs.actual)


@dataclass(frozen=True)
class Flag:
    """Something for a person to look at. It changes no verdict."""

    kind: str
    message: str
    file: str
    line: int = 1

    def __str__(self) -> str:
        return f"{self.file}: {self.message}"


@dataclass(frozen=True)
class FileChange:
    file: str
    added: int  # lines
    removed: int
    diff: str


@dataclass(frozen=True)
class Since:
    """How the work differs from an earlier version."""

    source: str
    rules: str  # those of the earlier version
    files: tuple[FileChange, ...]
    followed: tuple[str, ...]  # the stages that passed, and whose own code is the same


@dataclass(frozen=True)
class Report:
    source: str
    folder: str  # where in the source the work was found
    language: str
    seed: int
    exhaustive: bool
    time_scale: float
    sandbox: str
    stages: tuple[StageReport, ...]
    flags: tuple[Flag, ...]
    notes: str
    code: Mapping[str, str]
    sandbox_problem: str = ""  # why a better level was not used, and what to do
    rules: str = STANDARD_RULES  # a SPEC
    since: Since | None = None

    @property
    def score(self) -> int:
        return sum(stage.points for stage in self.stages)

    @property
    def max_score(self) -> int:
        return sum(stage.max_points for stage in self.stages)

    @property
    def passed(self) -> bool:
        return all(stage.passed for stage in self.stages)
