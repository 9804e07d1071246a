"""The folder `reviews`. Each reviewer writes only their own file, so colleagues can share it."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Literal, NamedTuple, get_args

from filelock import FileLock
from msgspec import Meta

from ...common.errors import UserError
from ..record.entry import Id
from ..record.folder import Record, as_json, load, write_whole
from ..record.names import free_name

MAX_NOTES = 20_000
DOES_NOT_APPLY = 0
Score = Annotated[int, Meta(ge=DOES_NOT_APPLY, le=4)]
Recommendation = Literal["", "strong no", "no", "yes", "strong yes"]
Decision = Literal["", "reject", "hold", "advance"]
RECOMMENDATIONS, DECISIONS = get_args(Recommendation)[1:], get_args(Decision)[1:]


@dataclass(frozen=True)
class Marks:
    """One reviewer's view of one candidate."""

    scores: dict[str, Score] = field(default_factory=dict)  # by the id of the rubric's line
    notes: Annotated[str, Meta(max_length=MAX_NOTES)] = ""
    recommendation: Recommendation = ""
    finished: bool = False
    work: Id = ""  # the digest of the work that they are about
    decision: Decision = ""
    decided: float = 0  # when, in seconds since 1970; the latest decision of anyone counts
    page: Id = ""  # the page that saved them; another page must have seen these to replace them


@dataclass(frozen=True)
class Review:
    reviewer: str
    marks: dict[str, Marks] = field(default_factory=dict)  # by the candidate's `Entry.file`
    format: Literal[1] = 1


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


def add_reviews(record: Record, other: Record, files: dict[str, str]) -> list[str]:
    """Copy another round's marks. `files` has this round's name for each of its candidates.

    Gives a sentence on all that is not copied.
    """
    theirs = read_reviews(other)
    problems = [f"In {other.out}: {problem}" for problem in theirs.problems]
    with review_lock(record):
        for review in theirs.by_key.values():
            ours = read_review(record, review.reviewer)
            new = {files[file]: marks for file, marks in review.marks.items() if file in files}
            save_review(record, replace(ours, marks=new | ours.marks))
            problems += [
                f"{review.reviewer} marked {file} in {other.out} too. Those in {record.out} count."
                for file in new
                if ours.marks.get(file, new[file]) != new[file]
            ]
    return problems
