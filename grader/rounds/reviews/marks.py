"""The folder `reviews`. Each reviewer writes only their own file, so colleagues can share it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args

from filelock import FileLock
from msgspec import Meta

from ...common.errors import UserError
from ..planning.plan import MAX_LEVELS
from ..record.entry import Id
from ..record.folder import Record, as_json, load, write_whole
from ..record.names import free_name
from ..record.work import digest

MAX_NOTES = 20_000
DOES_NOT_APPLY = 0
Score = Annotated[int, Meta(ge=DOES_NOT_APPLY, le=MAX_LEVELS)]
Recommendation = Literal["", "strong no", "no", "yes", "strong yes"]
Decision = Literal["", "reject", "hold", "advance"]
RECOMMENDATIONS, DECISIONS = get_args(Recommendation)[1:], get_args(Decision)[1:]


@dataclass(frozen=True)
class Remark:
    """On some lines of one file."""

    id: Id
    work: Id  # the digest of the work that has these lines
    file: str
    first: int
    last: int
    code: str  # the lines
    text: str
    for_candidate: bool = False  # it goes into their letter

    @property
    def lines(self) -> str:
        if self.first == self.last:
            return f"line {self.first}"
        return f"lines {self.first} to {self.last}"


@dataclass(frozen=True)
class Answers:
    """What a reviewer has chosen and typed."""

    scores: dict[str, Score] = field(default_factory=dict)  # by the line's key; see rubric.py
    notes: Annotated[str, Meta(max_length=MAX_NOTES)] = ""
    recommendation: Recommendation = ""
    remarks: tuple[Remark, ...] = ()

    @property
    def answers(self) -> "Answers":
        return Answers(self.scores, self.notes, self.recommendation, self.remarks)

    @property
    def version(self) -> str:
        return digest(as_json(replace(self.answers, scores=dict(sorted(self.scores.items())))))

    def holds(self, other: "Answers") -> bool:
        """Whether nothing is lost without the other."""
        texts = {remark.id: remark.text for remark in self.remarks}
        return (
            other.scores.items() <= self.scores.items()
            and other.notes in self.notes
            and other.recommendation in ("", self.recommendation)
            and all(remark.text in texts.get(remark.id, "") for remark in other.remarks)
        )


class Decided(NamedTuple):
    when: float  # in seconds since 1970
    decision: Decision  # empty, if it was taken back
    work: Id = ""  # the digest of the work that it is about


@dataclass(frozen=True)
class Marks(Answers):
    """One reviewer's view of one candidate."""

    finished: bool = False
    work: Id = ""  # the digest of the work that they are about
    decision: Decision = ""
    decided: float = 0  # when; the latest decision of anyone counts
    decided_work: Id | None = None  # release 1.3 did not say; then it is the work that was marked
    earlier_decisions: tuple[Decided, ...] = ()
    saved: float = 0  # when
    page: Id = ""  # the page that saved them
    number: int = 0  # of that page's saves, so that a slow one cannot replace a later one
    kept: tuple[Answers, ...] = ()  # those of another window or copy, which had to give way

    @property
    def decisions(self) -> list[Decided]:
        """Oldest first."""
        work = self.work if self.decided_work is None else self.decided_work
        latest = [Decided(self.decided, self.decision, work)] if self.decided else []
        return [*self.earlier_decisions, *latest]

    def with_decisions(self, more: Iterable[Decided]) -> "Marks":
        if not (known := sorted({*self.decisions, *more})):
            return self
        when, decision, work = known.pop()
        return replace(
            self, decision=decision, decided=when, decided_work=work, earlier_decisions=tuple(known)
        )

    def keeping(self, *others: Answers) -> "Marks":
        kept = list(self.kept)
        for other in others:
            if not self.holds(other) and other.answers not in kept:
                kept.append(other.answers)
        return replace(self, kept=tuple(kept))


@dataclass(frozen=True)
class Review:
    reviewer: str
    marks: dict[str, Marks] = field(default_factory=dict)  # by the candidate's `Entry.file`
    format: Literal[1] = 1
    is_lead: bool = False  # decides, and need not give marks first


class Reviews(NamedTuple):
    by_key: dict[str, Review]
    problems: list[str]  # a sentence on each file that is not used


def key_of(reviewer: str) -> str:
    """The name of the reviewer's file."""
    return free_name(reviewer, set())


def review_file(record: Record, key: str) -> Path:
    return record.out / "reviews" / f"{key}.json"


def review_files(record: Record) -> list[Path]:
    return sorted((record.out / "reviews").glob("[!.]*.json"))


def read_reviews(record: Record) -> Reviews:
    """A file that cannot be used stops no other."""
    found = Reviews({}, [])
    for path in review_files(record):
        unused = f"The marks in reviews/{path.name} are not used"
        try:
            review = load(path, Review)
        except (UserError, OSError):
            found.problems.append(f"{unused}: it is damaged, or a newer handkata wrote it.")
            continue
        if (key := key_of(review.reviewer)) == key_of(path.stem):
            found.by_key[key] = review
        else:  # such as the copy that a shared drive makes after a conflict
            found.problems.append(f"{unused}: those of {review.reviewer} belong in {key}.json.")
    return found


def review_lock(record: Record) -> FileLock:
    """Hold it from reading a review to saving it."""
    return FileLock(record.folder / "reviews.lock")


def read_review(record: Record, reviewer: str) -> Review:
    """A new one, if there is no file. A damaged file is an error, so it is never replaced."""
    path = review_file(record, key_of(reviewer))
    return load(path, Review) if path.exists() else Review(reviewer)


def save_review(record: Record, review: Review) -> None:
    path = review_file(record, key_of(review.reviewer))
    write_whole(path, as_json(review), path.parent)
