"""The cells of a CSV file or an Excel workbook, as text."""

import csv
import io
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time, timedelta
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...common.text import decode

MAX_MB = 5
MAX_WORKBOOK_MB = 20  # unpacked
END = "\ue000"  # a line after the text: a quote that is never closed takes it in


class Line(NamedTuple):
    number: int
    cells: list[str]


class Sheet(NamedTuple):
    lines: list[Line]  # without the empty ones
    title: str = ""  # in a workbook
    delimiter: str = ""  # in a text
    open_quote: int = 0  # the line with a quote that takes in all later lines


def sheets_in(path: Path) -> Iterator[Sheet]:
    """Each sheet of a workbook, or a text as each delimiter splits it."""
    with path.open("rb") as stream:
        data = stream.read(MAX_MB * 10**6 + 1)
    if len(data) > MAX_MB * 10**6:
        raise UserError(f"{path} is too large for a roster: the limit is {MAX_MB} MB.")
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        yield from workbook(path)
    else:
        text = decode(data, str(path))
        for delimiter in ",;\t|":
            yield split(path, text, delimiter)


def split(path: Path, text: str, delimiter: str) -> Sheet:
    reader = csv.reader(io.StringIO(f"{text}\n{END}"), delimiter=delimiter, skipinitialspace=True)
    lines, number, open_quote = [], 1, 0
    try:
        for raw in reader:
            cells = [cell.removesuffix(END).strip() for cell in raw]
            if any(cells):
                lines.append(Line(number, cells))
                if raw[-1].endswith(END) and "\n" in cells[-1]:
                    open_quote = number
            number = reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{path}, line {reader.line_num}: {error}.") from error
    return Sheet(lines, delimiter=delimiter, open_quote=open_quote)


def workbook(path: Path) -> list[Sheet]:
    import openpyxl

    sheets = []
    try:
        with path.open("rb") as stream, warnings.catch_warnings(action="ignore"):
            size = sum(part.file_size for part in zipfile.ZipFile(stream).infolist())
            if size > MAX_WORKBOOK_MB * 10**6:
                raise ValueError(f"it holds more than {MAX_WORKBOOK_MB} MB")
            for sheet in openpyxl.load_workbook(stream, read_only=True, data_only=True).worksheets:
                sheet.reset_dimensions()  # some programs state them wrong
                rows = enumerate(sheet.iter_rows(values_only=True), 1)
                lines = (Line(number, list(map(as_text, row))) for number, row in rows)
                if sheet.sheet_state == "visible":
                    sheets.append(Sheet([line for line in lines if any(line.cells)], sheet.title))
    except Exception as error:  # openpyxl has no error of its own for a damaged file
        raise UserError(
            f"{path} cannot be read as an Excel workbook: {error}. Save the roster as CSV."
        ) from error
    return sheets


def as_text(value: object) -> str:
    if isinstance(value, datetime):
        # A time is stored as a fraction of a day, which can be a little off.
        value = (value + timedelta(milliseconds=500)).replace(microsecond=0)
        return str(value.date() if value.time() == time() else value)
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return "" if value is None else str(value).strip()
