"""Take a person out of the old tables and pages in `kept`."""

import csv
import html
import io
import re
from pathlib import Path
from urllib.parse import unquote

from ...common.errors import UserError
from ...common.text import decode
from ..record.forgotten import spelling
from ..standings.same_code import APART
from .person import Person

TABLE_ROW = re.compile(r"<tr\b.*?</tr>\s*", re.DOTALL)
PAGE = re.compile(r'<tr id="row-([^"]*)"|<th scope="row"><a href="([^"]*)\.html"')
NAME = re.compile(r'<th scope="row">([^<]*)')
SAME_CODE = re.compile(rf"(?<=is the same as that of ).*?(?=, {APART})")


def cleaned_copies(person: Person) -> dict[Path, bytes]:
    """Each file that changes, with its new bytes."""
    found = {}
    for path in sorted((person.record.out / "kept").glob("*")):
        if path.suffix not in (".csv", ".html") or path.is_symlink():
            continue
        try:
            old = decode(path.read_bytes(), str(path))
            new = without_line(old, person) if path.suffix == ".csv" else without_row(old, person)
        except (UserError, OSError, csv.Error):
            continue  # it is listed in the end, if it names them
        new = SAME_CODE.sub(lambda names: without_name(names[0], person), new)
        if new != old:
            found[path] = new.encode("utf-8-sig" if path.suffix == ".csv" else "utf-8")
    return found


def without_line(text: str, person: Person) -> str:
    """The other lines stay as they are. A spreadsheet may have saved another delimiter."""
    lines, kept, start = io.StringIO(text).readlines(), [], 0
    reader = csv.reader(lines, delimiter=max(",;\t", key=text.partition("\n")[0].count))
    for cells in reader:
        pages = [cell.removesuffix(".html") for cell in cells if cell.endswith(".html")]
        if start == 0 or not is_their_row(person, pages, cells):
            kept += lines[start : reader.line_num]
        start = reader.line_num
    return "".join(kept)


def without_row(text: str, person: Person) -> str:
    def unless_theirs(row: re.Match[str]) -> str:
        pages = [unquote("".join(groups)) for groups in PAGE.findall(row[0])]
        names = [html.unescape(name) for name in NAME.findall(row[0])]
        return "" if is_their_row(person, pages, names) else row[0]

    return TABLE_ROW.sub(unless_theirs, text) if "Hiring round</h1>" in text else text


def is_their_row(person: Person, pages: list[str], cells: list[str]) -> bool:
    """Without a link to a scorecard, only a name or an address that nobody else has can tell."""
    if person.entry.file in pages or any(other.file in pages for other in person.others):
        return person.entry.file in pages
    own = set(map(spelling, person.names)) - {spelling(other.name) for other in person.others}
    has_address = person.own_address and person.address in cells
    return has_address or any(spelling(cell) in own for cell in cells)


def without_name(names: str, person: Person) -> str:
    keys = sorted({person.entry.candidate.key, *person.names}, key=len, reverse=True)
    for key in keys:
        for text in (key, html.escape(key), html.escape(key).replace("&#x27;", "&#39;")):
            names = re.sub(rf"(^|, ){re.escape(text)}(?=$|, | and others)", r"\1someone", names)
    return names
