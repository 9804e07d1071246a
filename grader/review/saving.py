"""Save what a page sends. It never replaces marks or a decision that the page has not seen."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta

from ..common.errors import UserError
from ..rounds.record.entry import Entry, Id
from ..rounds.reviews.marks import (
    MAX_NOTES,
    Answers,
    Decided,
    Decision,
    Marks,
    Recommendation,
    Score,
    read_review,
    review_lock,
    save_review,
)
from ..rounds.reviews.opinions import DecidedBy, has_changed, opinions_on
from ..rounds.reviews.rubric import Rubric, levels_in, missing_in, with_scores
from .current import CurrentRound
from .remarks import SentRemark, as_sent, stored_remarks

MOMENT = 0.001  # seconds
TO_FINISH = "To finish, answer every line of the rubric, and give a recommendation."


class Refused(UserError):
    """The message is for the reviewer, and names no file."""


class ChangedElsewhere(Refused):
    def __init__(self, marks: Marks) -> None:
        super().__init__("These marks were changed in another window.")
        self.marks = marks


class DecidedElsewhere(Refused):
    def __init__(self, last: DecidedBy) -> None:
        what = f"decided {last.decision}" if last.decision else "took the decision back"
        super().__init__(f"{last.reviewer} {what} at {last.date}, which this page did not show.")
        self.last = last


@dataclass(frozen=True, kw_only=True)
class SentAnswers:
    scores: dict[str, Score]
    notes: str
    recommendation: Recommendation
    remarks: tuple[SentRemark, ...] | None = None  # without this, they stay as they are


@dataclass(frozen=True, kw_only=True)
class Sent(SentAnswers):
    work: Id  # that the page shows
    page: Id
    seen: Id  # the version of the marks that the page knows, or the page that saved them
    number: Annotated[int, Meta(ge=0)] = 0  # of this page's saves
    finish: bool = False
    decide: Decision | None = None
    decided: float | None = None  # the time of the last decision that the page showed
    keep: tuple[SentAnswers, ...] = ()  # the versions that gave way in a conflict


def for_a_page(marks: Marks) -> dict[str, object]:
    """Without the paths and the code in its remarks, which a blind review must not show."""
    remarks = [as_sent(remark) for remark in marks.remarks]
    return vars(marks) | {"version": marks.version, "remarks": remarks, "kept": []}


def save_marks(current: CurrentRound, reviewer: str, entry: Entry, sent: Sent) -> Marks:
    record, rubric = current.record, current.state().rubric

    def answers_in(sent: SentAnswers, old: Marks) -> Answers:
        if (length := len(sent.notes)) > MAX_NOTES:
            raise Refused(f"The notes have {length:,} characters; the limit is {MAX_NOTES:,}.")
        remarks = old.remarks
        if sent.remarks is not None:
            remarks = stored_remarks(record, entry, sent.remarks, old.remarks)
        scores = {key: score for key, score in sent.scores.items() if levels_in(key)}
        if any(score > levels_in(key) for key, score in scores.items()):
            raise Refused("These are not marks: a score is above the last level of its line.")
        return Answers(with_scores(old.scores, scores), sent.notes, sent.recommendation, remarks)

    with review_lock(record):
        review = read_review(record, reviewer)
        old = review.marks.get(entry.file, Marks(work=sent.work))
        if sent.page == old.page and sent.number < old.number:
            return old
        marks = changed(old, answers_in(sent, old), sent, rubric)
        marks = marks.keeping(*(answers_in(each, old) for each in sent.keep))
        if sent.decide is not None:
            if problem := current.state().problem:  # the letter could not follow
                raise Refused(f"{problem} Correct it before you record a decision.")
            if not (marks.finished or review.is_lead):
                raise Refused("Finish your own marks before you record the decision.")
            if sent.decide and has_changed(record, entry, sent.work):
                raise Refused("The work has changed. Load this page again before you decide.")
            reviews = current.reviews().by_key.values()
            known = opinions_on(record, entry, reviews, rubric).decisions
            marks = decided(
                marks, DecidedBy(0, reviewer, sent.decide, sent.work), sent.decided, known
            )
        save_review(record, replace(review, marks=review.marks | {entry.file: marks}))
    return marks


def changed(old: Marks, answers: Answers, sent: Sent, rubric: Rubric) -> Marks:
    is_known = old.page in ("", sent.page, sent.seen) or old.version in (sent.seen, answers.version)
    if not is_known:
        raise ChangedElsewhere(old)
    old = old.with_decisions([])  # so a decision of release 1.3 does not follow `work`
    new = replace(old, **vars(answers), page=sent.page, number=sent.number)
    if sent.finish:
        new = replace(new, finished=True, work=sent.work)
    if new.finished and not new.recommendation:
        raise Refused(TO_FINISH)
    if sent.finish and missing_in(new.scores, rubric):
        raise Refused(f"{TO_FINISH} If the rubric has changed, load this page again.")
    if sent.finish or new.version != old.version:
        new = replace(new, saved=now_after(old.saved))
    return new


def decided(marks: Marks, new: DecidedBy, seen: float | None, known: Sequence[DecidedBy]) -> Marks:
    last = known[-1] if known else new._replace(decision="")
    if last._replace(when=new.when) == new:
        return marks
    if known and seen not in (None, last.when) and last.decision != new.decision:
        raise DecidedElsewhere(last)
    return marks.with_decisions([Decided(now_after(last.when), new.decision, new.work)])


def now_after(earlier: float) -> float:
    """The machine that saved the earlier time may have a clock that is ahead."""
    return max(time.time(), earlier + MOMENT)
