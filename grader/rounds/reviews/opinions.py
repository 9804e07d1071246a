"""What the reviewers who have finished think of one candidate."""

import time
from collections.abc import Iterable
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

from ..record.entry import Entry
from ..record.folder import Record
from ..record.work import files_digest
from .marks import Decision, Marks, Remark, Review
from .rubric import OURS, Criterion, Rubric, changes_since, missing_in

FAR_APART = 2  # levels


class Opinion(NamedTuple):
    reviewer: str
    marks: Marks
    is_outdated: bool = False  # the work has changed since

    def score(self, line: Criterion) -> str:
        return str(line.score_in(self.marks.scores) or "-")


class DecidedBy(NamedTuple):
    """A decision, and who made it."""

    when: float
    reviewer: str
    decision: Decision  # empty, if it was taken back
    work: str = ""  # the digest of the work that it is about

    @property
    def date(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M UTC", time.gmtime(self.when))


class Opinions(NamedTuple):
    each: tuple[Opinion, ...] = ()
    decisions: tuple[DecidedBy, ...] = ()  # oldest first; the last one counts
    remarks: tuple[tuple[str, Remark], ...] = ()  # each with its reviewer; a lead's too
    rubric: Rubric = OURS
    outdated: str = ""  # the last decision, if the work has changed since

    @property
    def decision(self) -> str:
        """The one that counts. A decision is about one version of the work."""
        return self.decisions[-1].decision if self.decisions and not self.outdated else ""

    @property
    def decide_again(self) -> str:
        if not self.outdated:
            return ""
        return (
            f"The work has changed since {self.decisions[-1].reviewer} decided {self.outdated}, "
            "so that does not count. Decide again in the review; it may be the same decision."
        )

    @property
    def decided(self) -> float:
        return self.decisions[-1].when if self.decisions else 0

    def scores(self, line: Criterion) -> list[int]:
        """Without those that say that the line does not apply."""
        return [score for each in self.each if (score := line.score_in(each.marks.scores))]

    @property
    def exact_mean(self) -> float:
        """Zero, if there are no scores."""
        return fmean([score for line in self.rubric for score in self.scores(line)] or [0])

    @property
    def mean(self) -> str:
        return f"{mean:.1f}" if (mean := self.exact_mean) else ""

    def rubric_changes(self, opinion: Opinion) -> list[str]:
        return changes_since(opinion.marks.scores, self.rubric)

    def disagree_on(self, line: Criterion) -> bool:
        scores = self.scores(line)
        return bool(scores) and max(scores) - min(scores) >= FAR_APART

    @property
    def disagree_on_hiring(self) -> bool:
        return len({opinion.marks.recommendation.endswith("yes") for opinion in self.each}) > 1

    @property
    def disagree(self) -> bool:
        return self.disagree_on_hiring or any(map(self.disagree_on, self.rubric))

    @property
    def recommendations(self) -> str:
        return ", ".join(
            f"{each.reviewer}: {each.marks.recommendation}"
            + (" (the work has changed since)" if each.is_outdated else "")
            + (" (some lines have no score)" if missing_in(each.marks.scores, self.rubric) else "")
            for each in self.each
        )

    def cells(self) -> dict[str, str]:
        """For a table."""
        marks = (f"{o.reviewer}: {' '.join(map(o.score, self.rubric))}" for o in self.each)
        return {
            "marks": ", ".join(marks),
            "mean_mark": self.mean,
            "recommendations": self.recommendations,
            "decision": self.decision,
        }


def opinions_on(
    record: Record, entry: Entry, reviews: Iterable[Review], rubric: Rubric
) -> Opinions:
    found, decisions, remarks = [], [], []
    for review in reviews:
        if not (marks := review.marks.get(entry.file)):
            continue
        decisions += [
            DecidedBy(when, review.reviewer, what, work) for when, what, work in marks.decisions
        ]
        if marks.finished:
            found.append(Opinion(review.reviewer, marks, has_changed(record, entry, marks.work)))
        if marks.finished or review.is_lead:
            remarks += [(review.reviewer, remark) for remark in marks.remarks]
    last = max(decisions, default=None)
    outdated = last.decision if last and has_changed(record, entry, last.work) else ""
    return Opinions(tuple(found), tuple(sorted(decisions)), tuple(remarks), rubric, outdated)


def has_changed(record: Record, entry: Entry, then: str) -> bool:
    """Whether the files differ from those with this digest. A new folder name is no change."""
    now = entry.shown_work
    if then == now or not now:
        return False
    paths = [record.work_file(entry, work) for work in (then, now)]
    try:
        return kept_digest(paths[0]) != kept_digest(paths[1])
    except OSError:  # a copy is lost
        return True


kept_digest = lru_cache(maxsize=5000)(files_digest)  # a copy of work never changes
