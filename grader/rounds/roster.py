"""The candidates of a round, from a folder or a CSV file."""

import csv
import io
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from unicodedata import normalize

from ..common.errors import UserError
from ..common.text import decode
from ..source import git
from .candidate import Candidate
from .times import day_first, read_time

TIMES = ("sent", "submitted")
Row = tuple[int, dict[str, str]]  # a line number, and the cells by column


def from_folder(folder: Path, out: Path) -> list[Candidate]:
    """Each entry is one submission. An entry that is not one gets a row that says so."""
    return [
        Candidate(path.name if path.is_dir() else path.stem, str(path))
        for path in sorted(folder.iterdir())
        if not path.name.startswith((".", "__")) and path.resolve() != out.resolve()
    ]


def from_roster(path: Path) -> list[Candidate]:
    rows = read_rows(path)
    order = day_first(cells.get(column, "") for _, cells in rows for column in TIMES)
    found = []
    zoned: set[bool] = set()
    for number, cells in rows:
        try:
            times = [read_time(cells[c], order) if cells.get(c) else None for c in TIMES]
            zoned |= {time.tzinfo is not None for time in times if time}
            if len(zoned) > 1:
                raise ValueError("some times have a time zone and some do not. Give it for all")
            found.append(candidate(cells, path.parent, *times))
        except ValueError as error:
            raise UserError(f"{path}, line {number}: {error}.") from error
    return found


def candidate(
    cells: dict[str, str], folder: Path, sent: datetime | None, submitted: datetime | None
) -> Candidate:
    if not cells.get("name"):
        raise ValueError("the name is missing")
    if sent and submitted and submitted < sent:
        raise ValueError(f"it was submitted ({submitted}) before it was sent ({sent})")
    source = cells.get("source", "")
    if source and not git.is_url(source):
        source = str(folder / Path(source).expanduser())
    return Candidate(" ".join(normalize("NFC", cells["name"]).split()), source, sent, submitted)


def read_rows(path: Path) -> list[Row]:
    """The rows below the header, with whichever delimiter gives a header."""
    text = decode(path.read_bytes(), str(path))
    for delimiter in ",;\t|":
        lines = cells_of(path, text, delimiter)
        for _, header in lines:
            columns = list(map(column_name, header))
            if {"name", "source"} <= set(columns):
                return [
                    row(path, number, columns, cells) for number, cells in lines if cells != header
                ]
    raise UserError(
        f"{path} has no header row with the columns name and source. "
        "Its first line should be: name,source,sent,submitted (the last two are optional)."
    )


def column_name(cell: str) -> str:
    """Such as "sent", for "Time sent", "sent_at" or "SENT"."""
    fillers = {"time", "date", "at", "on", "candidate"}
    return " ".join(word for word in re.findall("[a-z]+", cell.lower()) if word not in fillers)


def cells_of(path: Path, text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in reader:
            if any(stripped := [cell.strip() for cell in cells]):
                yield reader.line_num, stripped
    except csv.Error as error:
        raise UserError(f"{path}, line {reader.line_num}: {error}.") from error


def row(path: Path, number: int, columns: list[str], cells: list[str]) -> Row:
    for column in ("name", "source", *TIMES):
        if columns.count(column) > 1:
            raise UserError(f"{path} has two columns called {column}. Rename one.")
    found = dict(zip(columns, cells, strict=False))
    if any(cells[len(columns) :]) or "\n" in found.get("name", "") + found.get("source", ""):
        raise UserError(
            f"{path}, line {number}: the cells do not fit the header. "
            "Put a cell that holds the delimiter in double quotes, and close every quote."
        )
    return number, found
