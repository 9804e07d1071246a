"""The table of candidates as one reviewer sees it, sorted and filtered."""

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from ..rounds.record.folder import Record
from ..rounds.reviews.marks import DECISIONS, Marks, Review, Reviews
from ..rounds.reviews.opinions import Opinions, has_changed, opinions_on
from ..rounds.standings.ranking import VERDICTS
from .current import Item

PER_PAGE = 100
PROGRESS = ("to do", "started", "code changed", "finished", "nothing to read")
LEFT = PROGRESS[:3]


class Line:
    def __init__(self, record: Record, item: Item, reviews: Reviews, me: Review) -> None:
        self.record, self.item, self.reviews = record, item, reviews
        self.is_lead = me.is_lead
        self.marks: Marks | None = me.marks.get(item.entry.file)

    @cached_property
    def progress(self) -> str:
        entry = self.item.entry
        if not self.marks:
            return "to do" if entry.shown_work or entry.current else "nothing to read"
        if has_changed(self.record, entry, self.marks):
            return "code changed"
        return "finished" if self.marks.finished else "started"

    @property
    def sees_others(self) -> bool:
        """A reviewer must finish first, so that the others' marks do not sway them."""
        return self.is_lead or bool(self.marks and self.marks.finished)

    @cached_property
    def opinions(self) -> Opinions:
        if not self.sees_others:
            return Opinions()
        return opinions_on(self.record, self.item.entry, self.reviews.by_key.values())


def time_taken(line: Line) -> float:
    took = line.item.entry.candidate.took
    return float("inf") if took is None else took.total_seconds()


def points_in(stage: str, line: Line) -> int:
    result = line.item.row.stages.get(stage)
    return result.points if result else -1


ORDERS: dict[str, Callable[[Line], Any]] = {  # what comes first when a heading is chosen
    "rank": lambda line: line.item.rank or float("inf"),
    "name": lambda line: line.item.name.casefold(),
    "language": lambda line: line.item.row.language,
    "verdict": lambda line: VERDICTS.index(line.item.row.verdict),
    "score": lambda line: -line.item.row.score,
    "time": time_taken,
    "mine": lambda line: PROGRESS.index(line.progress),
    "mark": lambda line: -float(line.opinions.mean or 0),
    "decision": lambda line: -("", *DECISIONS).index(line.opinions.decision),
}
SHOWN: dict[str, Callable[[Line], bool]] = {
    "left for me": lambda line: line.progress in LEFT,
    "finished": lambda line: line.progress == "finished",
    "disagreements": lambda line: line.opinions.disagree,
    "flagged": lambda line: bool(line.item.row.flags),
}
CHOICES = ("name", "verdict", "language", "show", "sort", "reverse")  # in a page's address


def matches(line: Line, choices: Mapping[str, str]) -> bool:
    row = line.item.row
    if "verdict" in choices and row.verdict != choices["verdict"]:
        return False
    if "language" in choices and row.language != choices["language"]:
        return False
    if "name" in choices and choices["name"].strip().casefold() not in line.item.name.casefold():
        return False
    return choices.get("show") not in SHOWN or SHOWN[choices["show"]](line)


def in_order(lines: list[Line], choices: Mapping[str, str]) -> list[Line]:
    """Equal lines go by the name that is shown, so their order does not give a real one away."""
    sort = choices.get("sort", "rank")
    key = ORDERS.get(sort, lambda line: -points_in(sort, line))
    by_name = sorted(lines, key=lambda line: (line.item.name, line.item.id))
    return sorted(by_name, key=key, reverse="reverse" in choices)


def neighbours(
    lines: list[Line], line: Line, choices: Mapping[str, str]
) -> tuple[Line | None, Line | None]:
    """The previous and the next line of the table, even if this one has left the filter."""
    shown = in_order([each for each in lines if each is line or matches(each, choices)], choices)
    at = shown.index(line)
    return shown[at - 1] if at else None, shown[at + 1] if at + 1 < len(shown) else None
