"""Save what a page sends. It never replaces marks that the page has not seen."""

import time
from dataclasses import dataclass, replace

from ..common.errors import UserError
from ..kata.interview import RUBRIC
from ..rounds.record.entry import Entry, Id
from ..rounds.record.folder import Record
from ..rounds.reviews.marks import (
    MAX_NOTES,
    Decision,
    Marks,
    Recommendation,
    Score,
    read_review,
    review_lock,
    save_review,
)


class Refused(UserError):
    """The message is for the reviewer, and names no file."""


class ChangedElsewhere(Refused):
    def __init__(self, marks: Marks) -> None:
        super().__init__("These marks were changed in another window.")
        self.marks = marks


@dataclass(frozen=True)
class Sent:
    scores: dict[str, Score]
    notes: str
    recommendation: Recommendation
    work: Id  # that the page shows
    page: Id
    seen: Id  # the `page` of the marks that this page started from
    finish: bool = False
    decide: Decision | None = None


def save_marks(record: Record, reviewer: str, entry: Entry, sent: Sent) -> Marks:
    with review_lock(record):
        review = read_review(record, reviewer)
        marks = changed(review.marks.get(entry.file, Marks(work=sent.work)), sent)
        save_review(record, replace(review, marks=review.marks | {entry.file: marks}))
    return marks


def changed(old: Marks, sent: Sent) -> Marks:
    if old.page not in ("", sent.seen, sent.page):
        raise ChangedElsewhere(old)
    if len(sent.notes) > MAX_NOTES:
        raise Refused(f"The notes have {len(sent.notes):,} characters; the limit is {MAX_NOTES:,}.")
    scores = {line: sent.scores[line] for line in RUBRIC if line in sent.scores}
    new = replace(
        old, scores=scores, notes=sent.notes, recommendation=sent.recommendation, page=sent.page
    )
    if sent.finish:
        new = replace(new, finished=True, work=sent.work)
    if new.finished and (len(scores) < len(RUBRIC) or not new.recommendation):
        raise Refused("To finish, answer every line of the rubric, and give a recommendation.")
    if sent.decide is None:
        return new
    if not new.finished:
        raise Refused("Finish your own marks before you record the decision.")
    return replace(new, decision=sent.decide, decided=time.time())
