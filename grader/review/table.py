"""The table of candidates as one reviewer sees it, sorted and filtered."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from ..rounds.record.folder import Record
from ..rounds.reviews.marks import DECISIONS, Marks, Review, Reviews
from ..rounds.reviews.opinions import Opinions, has_changed, opinions_on
from ..rounds.reviews.rubric import Rubric, missing_in
from ..rounds.standings.ranking import VERDICTS, ranked
from .current import Item

PER_PAGE = 100
PROGRESS = ("to do", "started", "code changed", "rubric changed", "finished", "nothing to read")
OF_A_LEAD = ("to decide again", "to decide", "no marks yet", "decided", "nothing to read")
LEFT = ("to do", "started", "code changed", "rubric changed", "to decide", "to decide again")
MOVING = ("mine", "mark", "decision")  # the orders in which a reviewer's own action moves a line


class Line:
    def __init__(
        self, record: Record, item: Item, reviews: Reviews, me: Review, rubric: Rubric
    ) -> None:
        self.record, self.item, self.reviews = record, item, reviews
        self.is_lead, self.rubric, self.rank = me.is_lead, rubric, item.rank
        self.marks: Marks | None = me.marks.get(item.entry.file)

    @cached_property
    def progress(self) -> str:
        entry = self.item.entry
        if not self.marks:
            return "to do" if entry.shown_work or entry.current else "nothing to read"
        if has_changed(self.record, entry, self.marks.work):
            return "code changed"
        if not self.marks.finished:
            return "started"
        return "rubric changed" if missing_in(self.marks.scores, self.rubric) else "finished"

    @cached_property
    def task(self) -> str:
        """What the table says under "Your review"."""
        if not self.is_lead:
            return self.progress
        if self.opinions.decision:
            return "decided"
        if self.opinions.outdated:
            return "to decide again"
        if self.opinions.each:
            return "to decide"
        return "nothing to read" if self.progress == "nothing to read" else "no marks yet"

    def query(self, choices: Mapping[str, str]) -> dict[str, str]:
        """For a link to this candidate. `was` keeps their place, in an order that may move them."""
        sort = choices.get("sort", "")
        return {**choices, "was": str(ORDERS[sort](self))} if sort in MOVING else dict(choices)

    @property
    def sees_others(self) -> bool:
        """A reviewer must finish first, so that the others' marks do not sway them."""
        return self.is_lead or bool(self.marks and self.marks.finished)

    @cached_property
    def opinions(self) -> Opinions:
        if not self.sees_others:
            return Opinions()
        return opinions_on(self.record, self.item.entry, self.reviews.by_key.values(), self.rubric)


def rank_by_marks(lines: list[Line]) -> None:
    """Only the marks that this reviewer may see count, so that a rank gives no others away."""
    rows = [replace(line.item.row, mean=line.opinions.exact_mean) for line in lines]
    ranks = {row.file: rank for rank, row in ranked(rows, "marks")}
    for line in lines:
        line.rank = ranks.get(line.item.row.file)


def time_taken(line: Line) -> float:
    took = line.item.entry.candidate.took
    return float("inf") if took is None else took.total_seconds()


def points_in(stage: str, line: Line) -> int:
    result = line.item.row.stages.get(stage)
    return result.points if result else -1


ORDERS: dict[str, Callable[[Line], Any]] = {  # what comes first when a heading is chosen
    "rank": lambda line: line.rank or float("inf"),
    "name": lambda line: line.item.name.casefold(),
    "language": lambda line: line.item.row.language,
    "verdict": lambda line: VERDICTS.index(line.item.row.verdict),
    "score": lambda line: -line.item.row.score,
    "time": time_taken,
    "mine": lambda line: (OF_A_LEAD if line.is_lead else PROGRESS).index(line.task),
    "mark": lambda line: -float(line.opinions.mean or 0),
    "decision": lambda line: -("", *DECISIONS).index(line.opinions.decision),
}
SHOWN: dict[str, Callable[[Line], bool]] = {
    "left for me": lambda line: line.task in LEFT,
    "finished": lambda line: line.task in ("finished", "decided"),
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


def sort_key(choices: Mapping[str, str]) -> Callable[[Line], Any]:
    sort = choices.get("sort", "rank")
    return ORDERS.get(sort, lambda line: -points_in(sort, line))


def in_order(
    lines: list[Line], choices: Mapping[str, str], key: Callable[[Line], Any] | None = None
) -> list[Line]:
    """Equal lines go by the name that is shown, so their order does not give a real one away."""
    by_name = sorted(lines, key=lambda line: (line.item.name, line.item.id))
    return sorted(by_name, key=key or sort_key(choices), reverse="reverse" in choices)


def neighbours(
    lines: list[Line], line: Line, choices: Mapping[str, str], was: float
) -> tuple[Line | None, Line | None]:
    """The previous and the next line, from the place that this one had when it was opened.

    `was` is its value in a moving order then; 0 is that of a line that nobody has touched.
    """
    key, sort = sort_key(choices), choices.get("sort")
    shown = in_order(
        [each for each in lines if each is line or matches(each, choices)],
        choices,
        lambda each: was if each is line and sort in MOVING else key(each),
    )
    at = shown.index(line)
    before, after = shown[:at], shown[at + 1 :]
    done = OF_A_LEAD.index("no marks yet") if line.is_lead else PROGRESS.index("finished")
    if sort == "mine" and was < done:
        after = [each for each in after + before if each.task in LEFT]  # also those passed over
    return before[-1] if before else None, after[0] if after else None


def place_after(
    lines: list[Line], line: Line, choices: Mapping[str, str], was: float
) -> Line | None:
    """Where a reviewer comes back to: the line that they opened, or else the next one."""
    has_moved = choices.get("sort") in MOVING and sort_key(choices)(line) != was
    is_shown = matches(line, choices)
    if is_shown and (not has_moved or (choices["sort"] == "mine" and line.task in LEFT)):
        return line
    previous, following = neighbours(lines, line, choices, was)
    return following or (line if is_shown else previous)
