"""What the reviewers who have finished think of one candidate."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from ...kata.interview import RUBRIC
from ..record.entry import Entry
from ..record.folder import Record
from ..record.work import files_digest
from .marks import DOES_NOT_APPLY, Marks, Review

FAR_APART = 2  # levels


class Opinion(NamedTuple):
    reviewer: str
    marks: Marks
    is_outdated: bool = False  # the work has changed since

    def score(self, line: str) -> str:
        return str(self.marks.scores.get(line) or "-")


class Opinions(NamedTuple):
    each: tuple[Opinion, ...] = ()

    @property
    def deciding(self) -> Opinion | None:
        """Whose decision counts: the latest, unless that took the decision back."""
        last = max(self.each, key=lambda opinion: opinion.marks.decided, default=None)
        return last if last and last.marks.decision else None

    @property
    def decision(self) -> str:
        return self.deciding.marks.decision if self.deciding else ""

    def scores(self, line: str) -> list[int]:
        found = [opinion.marks.scores.get(line, DOES_NOT_APPLY) for opinion in self.each]
        return [score for score in found if score != DOES_NOT_APPLY]

    @property
    def mean(self) -> str:
        scores = [score for line in RUBRIC for score in self.scores(line)]
        return f"{fmean(scores):.1f}" if scores else ""

    def disagree_on(self, line: str) -> bool:
        scores = self.scores(line)
        return bool(scores) and max(scores) - min(scores) >= FAR_APART

    @property
    def disagree_on_hiring(self) -> bool:
        return len({opinion.marks.recommendation.endswith("yes") for opinion in self.each}) > 1

    @property
    def disagree(self) -> bool:
        return self.disagree_on_hiring or any(map(self.disagree_on, RUBRIC))

    @property
    def recommendations(self) -> str:
        return ", ".join(
            f"{each.reviewer}: {each.marks.recommendation}"
            + (" (the work has changed since)" if each.is_outdated else "")
            for each in self.each
        )

    def cells(self) -> dict[str, str]:
        """For a table."""
        marks = (f"{o.reviewer}: {' '.join(map(o.score, RUBRIC))}" for o in self.each)
        return {
            "marks": ", ".join(marks),
            "mean_mark": self.mean,
            "recommendations": self.recommendations,
            "decision": self.decision,
        }


def opinions_on(record: Record, entry: Entry, reviews: Iterable[Review]) -> Opinions:
    found = []
    for review in reviews:
        if (marks := review.marks.get(entry.file)) and marks.finished:
            found.append(Opinion(review.reviewer, marks, has_changed(record, entry, marks)))
    return Opinions(tuple(found))


def has_changed(record: Record, entry: Entry, marks: Marks) -> bool:
    """Whether the files differ from those that were marked. A new folder name is no change."""
    then, now = marks.work, entry.shown_work
    if then == now or not now:
        return False
    paths = [record.work_file(entry, work) for work in (then, now)]
    return not all(map(Path.exists, paths)) or kept_digest(paths[0]) != kept_digest(paths[1])


kept_digest = lru_cache(maxsize=5000)(files_digest)  # a copy of work never changes
