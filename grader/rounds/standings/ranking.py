"""A round's rows, their order, and `results.csv`."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from ...common.text import one_line
from ...source.git import without_secrets
from ..candidates.candidate import Candidate
from ..candidates.times import show_duration
from ..record.entry import StageResult

VERDICTS = ("passed", "late", "failed", "not graded", "started", "invited")
COLUMNS = ("rank", "name", "verdict", "score", "max_score", "time", "flags", "remark")
REVIEW_COLUMNS = ("marks", "mean_mark", "recommendations", "decision")


@dataclass(frozen=True)
class Row:
    """All that is kept in memory of one grade. One without stages was not graded."""

    candidate: Candidate
    file: str
    remark: str
    stages: dict[str, StageResult] = field(default_factory=dict)
    flags: tuple[str, ...] = ()
    language: str = ""
    late: bool = False
    left_out: frozenset[str] = frozenset()  # the stages that do not count in this round
    apart: bool = False  # it has no rank: it is awaited, or was graded with other settings
    rules: str = ""
    review: Mapping[str, str] = field(default_factory=dict)  # a cell for each of REVIEW_COLUMNS
    awaited: str = ""  # the verdict of someone who is invited, and has handed in nothing yet
    mean: float = 0  # of the finished marks, if there are any
    timing: str = ""  # the part of the remark that is about the time limit

    @property
    def counted(self) -> list[StageResult]:
        return [result for id, result in self.stages.items() if id not in self.left_out]

    @property
    def score(self) -> int:
        return sum(result.points for result in self.counted)

    @property
    def max_score(self) -> int:
        return sum(result.max_points for result in self.counted)

    @property
    def verdict(self) -> str:
        if not self.counted:
            return self.awaited or "not graded"
        if self.failed_stages:
            return "failed"
        return "late" if self.late else "passed"

    @property
    def failed_stages(self) -> list[str]:
        failed = [id for id, result in self.stages.items() if result.status != "passed"]
        return [id for id in failed if id not in self.left_out]

    @property
    def explanation(self) -> str:
        """The remark, and the first problem that counts against the verdict."""
        problems = {id: result.problem for id, result in self.stages.items() if result.problem}
        counting = [f"{id}: {text}" for id, text in problems.items() if id not in self.left_out]
        sentences = [self.remark, *counting[:1]]
        for id in problems:
            if id in self.left_out:
                sentences.append(f"The stage {id} did not pass, but it counts for nobody.")
        if self.stages and not self.counted:
            sentences.append("No stage of this round is measured in every language.")
        return " ".join(sentences).strip()

    @property
    def time(self) -> str:
        return "" if self.candidate.took is None else show_duration(self.candidate.took)


def sort_key(row: Row, rank_by: str) -> tuple[int, float, float]:
    """Lower is better. By time, passes go by the time taken, or else by when they came in."""
    if row.verdict != "passed" or rank_by == "score":
        return VERDICTS.index(row.verdict), 0, -row.score
    if rank_by == "marks":
        return 0, 0, -row.mean  # so those without marks come last, and share a rank
    took, submitted = row.candidate.took, row.candidate.submitted
    if took is not None:
        return 0, 0, took.total_seconds()
    return (0, 1, submitted.timestamp()) if submitted else (0, 2, -row.score)


def not_measured(rows: Sequence[Row]) -> frozenset[str]:
    """The stages that cannot be measured in the language of some ranked row."""
    return frozenset(id for row in rows if not row.apart for id in not_measured_in(row))


def not_measured_in(row: Row) -> frozenset[str]:
    return frozenset(id for id, result in row.stages.items() if result.status == "not_measured")


def set_apart(rows: Sequence[Row]) -> list[Row]:
    """The rows that have no rank, by name."""
    found = [replace(row, left_out=not_measured_in(row)) for row in rows if row.apart]
    return sorted(found, key=lambda row: row.file)


def ranked(rows: Sequence[Row], rank_by: str = "time") -> list[tuple[int, Row]]:
    """Equal rows share a rank. A stage that is not measured for someone counts for nobody."""
    left_out = not_measured(rows)
    rows = [replace(row, left_out=left_out) for row in rows if not row.apart]
    ranks: dict[object, int] = {}
    key = partial(sort_key, rank_by=rank_by)
    ordered = sorted(rows, key=lambda row: (key(row), row.file))
    return [(ranks.setdefault(key(row), place), row) for place, row in enumerate(ordered, 1)]


def as_csv(rows: Sequence[Row], stage_ids: Sequence[str], rank_by: str = "time") -> str:
    stream = io.StringIO()
    writer = csv.writer(stream)
    headings = [*COLUMNS, *stage_ids, "source", "scorecard", "language", "id", "rules"]
    writer.writerow([*headings, *REVIEW_COLUMNS, *(f"{id}_points" for id in stage_ids)])
    for rank, row in [*ranked(rows, rank_by), *(("", row) for row in set_apart(rows))]:
        scores = (row.score, row.max_score) if row.counted else ("", "")
        cells = [rank, row.candidate.name, row.verdict, *scores, row.time, " ".join(row.flags)]
        cells += [
            row.explanation,
            *(row.stages[id].status if id in row.stages else "" for id in stage_ids),
        ]
        cells += [without_secrets(row.candidate.source), f"{row.file}.html" if row.stages else ""]
        cells += [row.language, row.candidate.id, row.rules]
        cells += [row.review.get(column, "") for column in REVIEW_COLUMNS]
        measured = row.stages.keys() - not_measured_in(row)
        cells += [row.stages[id].points if id in measured else "" for id in stage_ids]
        writer.writerow(map(as_text, cells))
    return stream.getvalue()


def as_text(cell: object) -> str:
    """Text that no spreadsheet takes for a formula, even one that splits cells at semicolons."""
    return re.sub(r'(^|;)(?=[ "]*[=+@-])', r"\1'", one_line(str(cell)))
