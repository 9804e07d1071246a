"""Who is to be invited, from the command line or from a roster."""

import re
from collections.abc import Mapping
from datetime import timedelta
from email.utils import getaddresses
from pathlib import Path
from typing import NamedTuple
from unicodedata import category

from ...common.errors import UserError
from ...kata.spec import read_fixed_spec
from ..candidates.columns import choose, plain_words
from ..candidates.roster import UNIT, full_name
from ..candidates.sheets import sheets_in
from ..candidates.table import MAX_TITLE_ROWS, row
from ..candidates.times import read_limit
from .plan import Plan

ADDRESS = re.compile(r"[\w.!#$%&'*+/^`{|}~=-]+@[a-z0-9-]+(\.[a-z0-9-]+)+", re.ASCII | re.IGNORECASE)
LANGUAGE = re.compile("((preferred|programming|coding|kit) )*language")
FIELDS = ("name", "last name", "email", "limit", "rules")
MAX_NAME, MAX_ADDRESS = 150, 254  # characters
MAX_PROBLEMS = 10


class Person(NamedTuple):
    name: str
    email: str
    # These are empty, unless they were given for this person.
    language: str = ""
    limit: timedelta | None = None
    rules: str = ""


def read_person(cells: Mapping[str, str], plan: Plan, unit: str = "") -> Person:
    """Raises ValueError. `unit` is that of a limit which is a bare number."""
    name, language = full_name(dict(cells)), cells.get("language", "").strip().lower()
    if not name:
        raise ValueError("The name is missing")
    if len(name) > MAX_NAME:
        raise ValueError(f"The name is longer than {MAX_NAME} characters")
    if any(category(letter) == "Cc" for letter in name):
        raise ValueError(f"The name {name!r} has a control character")
    if language and language not in plan.languages:
        raise ValueError(f"The plan has no language {language!r}: only {', '.join(plan.languages)}")
    limit = read_limit(cells["limit"], unit) if cells.get("limit") else None
    rules = read_fixed_spec(cells["rules"]).spec if cells.get("rules") else ""
    return Person(name, read_address(cells.get("email", "")), language, limit, rules)


def read_address(text: str) -> str:
    """Also as a mail program or a link has it: with a name before it, or with mailto:."""
    text = text.strip().lower().removeprefix("mailto:")
    if not text:
        raise ValueError("The mail address is missing")
    found = [address for _, address in getaddresses([text])] if "<" in text else [text]
    if len(text) > MAX_ADDRESS or len(found) != 1 or not ADDRESS.fullmatch(found[0]):
        raise ValueError(f"{text[:MAX_ADDRESS]!r} is not one mail address, such as a@example.com")
    return found[0]


def read_people(path: Path, plan: Plan, usual: Mapping[str, str]) -> list[Person]:
    """All of them, or an error that names each line that cannot be used. `usual` fills gaps."""
    rows, unit = rows_in(path)
    people: dict[str, Person] = {}
    problems = []
    for line, cells in rows.items():
        try:
            person = read_person({**usual, **cells}, plan, unit)
            if people.setdefault(person.email, person) != person:
                raise ValueError(f"An earlier line has {person.email} too, with other details")
        except (ValueError, UserError) as error:
            problems.append(f"Line {line}: {str(error).rstrip('.')}.")
    if problems:
        count = f"{len(problems)} of its {len(rows)} rows cannot be used"
        raise UserError(
            f"Nobody in {path} is invited: {count}. {' '.join(problems[:MAX_PROBLEMS])}"
        )
    if not people:
        raise UserError(f"{path} has nobody below its header.")
    return list(people.values())


def rows_in(path: Path) -> tuple[dict[int, dict[str, str]], str]:
    """The cells of each line by field, and the unit in the heading of the limit."""
    lines = [(sheet, line) for sheet in sheets_in(path) for line in sheet.lines[:MAX_TITLE_ROWS]]
    for sheet, header in lines:
        columns = {field: at for field, at in choose(header.cells, {}).items() if field in FIELDS}
        if not {"name", "email"} <= columns.keys():
            continue
        if len(columns["name"]) > 1:
            raise UserError(f"{path} has two columns called name. Rename one.")
        for at, heading in enumerate(header.cells):
            if LANGUAGE.fullmatch(plain_words(heading)):
                columns["language"] = [at]
        below = [e for e in sheet.lines if e.number > header.number and e.cells != header.cells]
        rows = [row(path, sheet, header, columns, line) for line in below]
        unit = UNIT.search(" ".join(header.cells[at] for at in columns.get("limit", [])))
        return {each.line: each.cells for each in rows if each.cells}, unit[1] if unit else ""
    raise UserError(
        f"{path} has no header row with the columns name and email. "
        "Start it with the line name,email."
    )
