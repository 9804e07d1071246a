"""Find a roster's header, and read the rows below it by field."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from .cells import column_of_work, is_instruction
from .columns import Columns, check_fields, choose, describe, is_date_and_time, is_enough
from .sheets import Line, Sheet, sheets_in

EMPTY = {"-", "--", "\N{EN DASH}", "\N{EM DASH}", "n/a", "#n/a", "none", "null"}
MAX_TITLE_ROWS = 100


class Row(NamedTuple):
    line: int
    cells: dict[str, str]  # by field; an empty cell is left out


class Table(NamedTuple):
    rows: list[Row]
    headings: dict[str, str]  # by field
    notes: list[str]


def read_table(path: Path, given: Mapping[str, str]) -> Table:
    """`given` maps a field to its heading."""
    check_fields(given)
    sheets = list(sheets_in(path))
    sheet, header, columns = find_header(path, sheets, given)
    for field, found in columns.items():
        if len(found) > 1 and not is_date_and_time(header.cells, found):
            raise UserError(
                f"{path} has two columns called {field}. "
                f"Rename one, or choose one with --column {field}=HEADING."
            )
    below = [line for line in sheet.lines if line.number > header.number]
    below = [line for line in below if line.cells != header.cells]
    if "source" in columns and "source" not in given:
        columns["source"] = [column_of_work(header, below, columns, path.parent)]
    rows, notes = [], describe(header.cells, columns)
    for line in below:
        found_row = row(path, sheet, header, columns, line)
        if is_instruction(line, found_row.cells, path.parent):
            text = next(filter(None, line.cells))[:50]
            notes.append(f"Line {line.number} is left out as an instruction or example: {text!r}.")
        else:
            rows.append(found_row)
    if sheet.title and sum(bool(other.lines) for other in sheets) > 1:
        notes.insert(0, f"Only the sheet {sheet.title!r} is read.")
    headings = {field: " ".join(header.cells[at] for at in columns[field]) for field in columns}
    return Table(rows, headings, notes)


def find_header(
    path: Path, sheets: list[Sheet], given: Mapping[str, str]
) -> tuple[Sheet, Line, Columns]:
    """The first of the lines that name the most fields."""
    lines = [(sheet, line) for sheet in sheets for line in sheet.lines[:MAX_TITLE_ROWS]]
    choices = [(sheet, line, choose(line.cells, given)) for sheet, line in lines]
    choices.sort(key=lambda choice: len(choice[2]), reverse=True)
    for sheet, line, columns in choices:
        if is_enough(columns) and given.keys() <= columns.keys():
            return sheet, line, columns
    if not choices:
        raise UserError(f"{path} is empty.")
    _, line, columns = choices[0]
    seen = f"Line {line.number} has: {', '.join(repr(cell[:50]) for cell in line.cells[:30])}."
    if missing := [repr(given[field]) for field in given if field not in columns]:
        raise UserError(f"{path} has no column {' or '.join(missing)}. {seen}")
    raise UserError(
        f"{path} has no header row with the columns name and source. {seen} Start it with the "
        "line name,source, or give the headings with --column name=HEADING --column source=HEADING."
    )


def row(path: Path, sheet: Sheet, header: Line, columns: Columns, line: Line) -> Row:
    cells = {}
    for field, found in columns.items():
        parts = [line.cells[at] for at in found if at < len(line.cells)]
        if field not in ("name", "last name"):
            parts = [part for part in parts if part.lower() not in EMPTY]
        if text := " ".join(parts).strip():
            cells[field] = text
    if sheet.delimiter:
        holds_rows = any("\n" in text and sheet.delimiter in text for text in cells.values())
        if holds_rows or line.number == sheet.open_quote or any(line.cells[len(header.cells) :]):
            raise UserError(
                f"{path}, line {line.number}: the cells do not fit the header. "
                "Put a cell that holds the delimiter in double quotes, and close every quote."
            )
    return Row(line.number, cells)
