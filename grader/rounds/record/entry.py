"""What a round remembers of itself, and of each candidate. These values are stored as JSON."""

from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from ...source.git import without_secrets
from ..candidates.candidate import Candidate
from ..candidates.times import show_duration
from .settings import Settings

Id = Annotated[str, Meta(pattern=r"\A[\w-]*\Z")]  # becomes part of a file's name
WAITING = "The run stopped before it came to this candidate. Run the same command again."
FETCHED = "The work is fetched, but not graded yet."
UPLOADED = "Their work has come in. Run batch on this round to grade it."
INVITED = "No work had come in at the last run."
STARTED = "They have started, and no work had come in at the last run."
IN_TIME = "That is within the limit."  # a remark, where only the longest possible time is known
NOT_TIMED = "The time limit was not checked: a time is missing."
KIT_RULES = "Its kata.toml has the rules"  # how a remark starts; the SPEC follows
AWAITED = {INVITED: "invited", STARTED: "started"}  # the verdict for each
NO_LIMIT = timedelta(0)  # as their own limit: the round's does not hold for them
DAMAGED = "This candidate's entry is damaged. List them again, or merge a good copy of the round."


@dataclass(frozen=True)
class Header:
    """How the round is graded. The latest run decides this for every row."""

    settings: Settings
    time_limit: timedelta | None = None
    shards: tuple[tuple[int, int], ...] = ()  # each K/N that was added
    format: Literal[1] = 1
    sandbox_problem: str = ""  # as in a report
    rank_by: str = "time"
    grader_ids: dict[str, str] = field(default_factory=dict)  # by language

    def settings_for(self, entry: "Entry") -> Settings:
        """A candidate may have rules of their own."""
        return replace(self.settings, rules=entry.rules) if entry.rules else self.settings

    def differences(self, result: "Result", entry: "Entry") -> str:
        """How the result was graded in another way than the round is. Empty if it was not."""
        if differences := result.settings.differences(self.settings_for(entry)):
            return differences
        wanted = self.grader_ids.get(result.language, result.grader_id)
        if result.grader_id != wanted:
            return f"grader for {result.language}: {result.grader_id}, not {wanted}"
        return ""

    def missing_shards(self) -> list[str]:
        counts = sorted({count for _, count in self.shards})
        wanted = [(number, count) for count in counts for number in range(1, count + 1)]
        return [f"{k}/{n}" for k, n in wanted if (k, n) not in self.shards]


class StageResult(NamedTuple):
    status: str
    points: int
    max_points: int
    problem: str = ""  # a sentence, if it did not pass


@dataclass(frozen=True)
class Result:
    """One grade. It never changes. Its report and scorecard are ID.json and ID.html."""

    id: Id
    settings: Settings
    source: str
    work: Id  # the digest of what was graded; empty if release 1.0.0 graded it
    heading: tuple[str, str]  # what the scorecard says of the name and of lateness
    stages: dict[str, StageResult]
    flags: tuple[str, ...]
    language: str
    fingerprints: dict[str, tuple[str, ...]] = field(default_factory=dict)  # see same_code.py
    remark: str = ""  # on a kit that has other rules
    grader_id: str = ""  # of the grader's part for its language


@dataclass(frozen=True)
class Entry:
    file: Id  # the NAME of NAME.html, for as long as the round exists
    name: str = ""
    source: str = ""
    sent: datetime | None = None
    submitted: datetime | None = None
    id: str = ""
    limit: timedelta | None = None
    remarks: tuple[str, ...] = ()
    work: Id = ""  # the digest of the latest work, if it could be read
    results: tuple[Result, ...] = ()  # all that there ever were, oldest first
    current: Id = ""  # the id of the result that counts
    problem: str = WAITING  # why there is no result, or no new one
    changed: float = 0  # when, in seconds since 1970
    rules: str = ""
    calls: tuple[Id, ...] = ()  # the ids of the reports of follow-up calls, oldest first
    checksums: dict[str, str] = field(default_factory=dict)  # of its files, by name

    @property
    def is_damaged(self) -> bool:
        """Then only `file` is known. It holds the place, so that the marks find their way back."""
        return self.problem == DAMAGED

    @property
    def candidate(self) -> Candidate:
        times = self.sent, self.submitted
        return Candidate(
            self.name, self.source, *times, self.id, self.limit, self.remarks, self.rules
        )

    @property
    def result(self) -> Result | None:
        return next((result for result in self.results if result.id == self.current), None)

    @property
    def shown_work(self) -> str:
        """The digest of the work that a reviewer sees. Empty if the round has no copy."""
        if self.result:
            return self.result.work
        return self.work or (self.results[-1].work if self.results else "")

    def listed_as(self, candidate: Candidate) -> "Entry":
        return replace(
            self,
            name=candidate.name,
            source=without_secrets(candidate.source),
            sent=candidate.sent,
            submitted=candidate.submitted,
            id=candidate.id,
            limit=candidate.limit,
            rules=candidate.rules,
            remarks=tuple(map(without_secrets, candidate.remarks)),
        )

    def graded(self, result: Result) -> "Entry":
        results = self.results if result in self.results else (*self.results, result)
        return replace(self, results=results, current=result.id, problem="")

    def not_graded(self, problem: str) -> "Entry":
        return replace(self, current="", problem=problem)

    def limit_in(self, time_limit: timedelta | None) -> timedelta | None:
        """Their own limit, or else the round's."""
        return time_limit if self.limit is None else self.limit

    def lateness(self, time_limit: timedelta | None) -> str:
        """A sentence, if the work came after the limit."""
        limit, took = self.limit_in(time_limit), self.candidate.took
        if limit and took and took > limit:
            return f"Handed in after {show_duration(took)}; the limit is {show_duration(limit)}."
        return ""
