"""A round's rows, their order, and the two tables that show them."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..common.text import one_line
from ..source.git import without_secrets
from .roster import Candidate
from .times import show_duration

VERDICTS = ("passed", "late", "failed", "not graded")
COLUMNS = ("rank", "name", "verdict", "score", "max_score", "time", "flags", "remark")


@dataclass(frozen=True)
class Row:
    """All that is kept in memory of one grade."""

    candidate: Candidate
    file: str
    verdict: str
    remark: str
    score: int = 0
    max_score: int = 0
    flags: tuple[str, ...] = ()
    statuses: dict[str, str] = field(default_factory=dict)

    @property
    def time(self) -> str:
        return "" if self.candidate.took is None else show_duration(self.candidate.took)


def sort_key(row: Row) -> tuple[int, float, float]:
    """Lower is better. Passes go by the time taken, or else by when they were handed in."""
    if row.verdict != "passed":
        return VERDICTS.index(row.verdict), 0, -row.score
    took, submitted = row.candidate.took, row.candidate.submitted
    if took is not None:
        return 0, 0, took.total_seconds()
    return (0, 1, submitted.timestamp()) if submitted else (0, 2, -row.score)


def ranked(rows: Sequence[Row]) -> list[tuple[int, Row]]:
    """Equal rows share a rank."""
    ranks: dict[object, int] = {}
    ordered = sorted(rows, key=lambda row: (sort_key(row), row.file))
    return [(ranks.setdefault(sort_key(row), place), row) for place, row in enumerate(ordered, 1)]


def as_csv(rows: Sequence[Row], stage_ids: Sequence[str]) -> str:
    stream = io.StringIO()
    writer = csv.writer(stream)
    writer.writerow([*COLUMNS, *stage_ids, "source", "scorecard"])
    for rank, row in ranked(rows):
        scores = (row.score, row.max_score) if row.statuses else ("", "")
        cells = [rank, row.candidate.name, row.verdict, *scores, row.time, " ".join(row.flags)]
        cells += [row.remark, *(row.statuses.get(id, "") for id in stage_ids)]
        cells += [without_secrets(row.candidate.source), f"{row.file}.html" if row.statuses else ""]
        writer.writerow(map(as_text, cells))
    return stream.getvalue()


def as_text(cell: object) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits cells at semicolons."""
    return re.sub(r'(^|;)(?=[ "]*[=+@-])', r"\1'", one_line(str(cell)))
