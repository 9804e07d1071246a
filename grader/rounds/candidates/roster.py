"""The candidates in a roster."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from ...common.errors import UserError
from ...kata.spec import read_fixed_spec
from .candidate import Candidate, plain_name
from .cells import locate
from .clock import Times, read_times
from .resubmissions import one_each
from .table import Row, read_table
from .times import read_limit

UNIT = re.compile(r"(?i)(?<![a-z])(hours|minutes|min|days|h)(?![a-z])")


def from_roster(
    path: Path, columns: Mapping[str, str], time_limit: timedelta | None
) -> tuple[list[Candidate], list[str]]:
    """The candidates, and notes. A cell that cannot be read is a remark on its row."""
    table = read_table(path, columns)
    unit = UNIT.search(table.headings.get("limit", ""))
    rows, notes = {}, table.notes
    times = read_times(table)
    for row, own in zip(table.rows, times, strict=True):
        if row.cells:
            rows[row.line] = candidate(row, own, path.parent, unit[1] if unit else "")
    if lines := [line for line, row in rows.items() if row.remarks]:
        count = f"{len(lines)} of {len(rows)} rows"
        notes.append(
            f"A cell cannot be used in {count}. Line {lines[0]}: {rows[lines[0]].remarks[0]}"
        )
    return one_each(rows, time_limit), notes


def candidate(row: Row, times: Times, folder: Path, unit: str) -> Candidate:
    cells, remarks = row.cells, list(times.remarks)
    email = cells.get("email", "").lower()
    id = email if "@" in email else re.sub(r"^(\d+)\.0$", r"\1", cells.get("id", ""))
    if "@" in id:
        id = id.lower()
    name = full_name(cells) or id
    if not name:
        name = f"line {row.line}"
        remarks.append("The name is missing.")
    limit = None
    if "limit" in cells:
        try:
            limit = read_limit(cells["limit"], unit)
        except ValueError as error:
            remarks.append(f"Their own limit is not used: {error}.")
    source = locate(cells.get("source", ""), folder)
    sent, submitted = times.known.get("sent"), times.known.get("submitted")
    rules = cells.get("rules", "")
    with suppress(UserError):  # then it stays as it is, and their row says why it is not graded
        rules = rules and read_fixed_spec(rules).spec
    return Candidate(name, source, sent, submitted, id, limit, tuple(remarks), rules)


def full_name(cells: dict[str, str]) -> str:
    name, last = plain_name(cells.get("name", "")), plain_name(cells.get("last name", ""))
    if f" {last} " in f" {name.replace(',', ' ')} ":
        return name
    return f"{name} {last}".strip()
