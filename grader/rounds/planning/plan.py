"""A round's round.toml, which people may edit."""

import re
import tomllib
from collections.abc import Mapping
from datetime import timedelta
from pathlib import Path
from typing import Any, Literal, get_type_hints

import msgspec

from ...common.errors import UserError
from ...common.text import decode
from ...languages.registry import LANGUAGES
from ...model.report import DEFAULT_SEED, STANDARD_RULES
from ..candidates.times import read_duration
from .values import RANDOM as RANDOM
from .values import READERS

PLAN = "round.toml"
MAX_BYTES = 200_000
HOW = 'Write each key once, and a text in straight quotes, as in time_limit = "3h".'
MAX_LEVELS = 10


class Letter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    subject: str
    text: str


class RubricLine(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    wanted: str
    levels: tuple[str, ...]
    to_judge: str = ""


class Plan(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    stages: tuple[str, ...]
    time_limit: str = ""
    rules: str = STANDARD_RULES  # a SPEC, or RANDOM
    rank_by: Literal["time", "score", "marks"] = "time"
    languages: tuple[str, ...] = tuple(LANGUAGES)
    grade_as: str = ""  # a language; empty to detect it
    exhaustive: bool | Literal["always"] = True  # True confirms each pass
    seed: int = DEFAULT_SEED
    time_scale: float = 1.0
    sandbox: Literal["auto", "require", "off"] = "auto"
    portal: str = ""  # its address, as candidates reach it
    sender: str = ""  # such as "Hiring team <jobs@example.com>"
    letters: dict[str, Letter] = {}
    rubric: dict[str, RubricLine] = {}

    @property
    def limit(self) -> timedelta | None:
        return read_duration(self.time_limit) if self.time_limit else None


KINDS = get_type_hints(Plan)


def read_plan(out: Path) -> Plan | None:
    """None, if the round has no plan."""
    path = out / PLAN
    if not path.exists():
        return None
    try:
        return plan_from(fields_in(text_of(path)))
    except ValueError as error:
        raise UserError(f"{path} cannot be used: {error}") from error


def text_of(path: Path) -> str:
    if path.stat().st_size > MAX_BYTES:
        raise ValueError(f"it is larger than {MAX_BYTES // 1000} kB.")
    return decode(path.read_bytes(), str(path)).replace("\r\n", "\n")


def fields_in(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        number = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(number[1]) - 1] if number else text.rstrip().split("\n")[-1]
        raise ValueError(f"{error}: {line[:80]!r}. {HOW}") from error


def plan_from(fields: Mapping[str, Any]) -> Plan:
    """Raises ValueError, which names the key."""
    values: dict[str, Any] = {}
    for written, value in fields.items():
        key = plain_key(written)
        if key not in KINDS:
            raise ValueError(f"there is no key {written!r}. The keys are {', '.join(KINDS)}.")
        if key in values:
            raise ValueError(f"{key} is given twice.")
        try:
            value = READERS[key](value) if key in READERS else value
            values[key] = msgspec.convert(value, KINDS[key], strict=False)
        except (ValueError, UserError, msgspec.ValidationError) as error:
            raise ValueError(f"{key}: {str(error).rstrip('.')}.{advice(key, error)}") from error
    if "stages" not in values:
        raise ValueError('it has no stages. Add a line such as stages = ["part1", "part2"].')
    for id, line in values.get("rubric", {}).items():
        if problem := problem_in(id, line):
            raise ValueError(f"the rubric's line {id!r} {problem}.")
    return Plan(**values)


def problem_in(id: str, line: RubricLine) -> str:
    if not re.fullmatch(r"[\w-]{1,40}", id):
        return "needs an id of up to 40 letters, digits, - and _, such as [rubric.clear_names]"
    if not 2 <= len(line.levels) <= MAX_LEVELS:
        return f"needs 2 to {MAX_LEVELS} levels, but has {len(line.levels)}"
    if not all(text.strip() for text in (line.wanted, *line.levels)):
        return "has an empty text in `wanted` or `levels`"
    return ""


def plain_key(written: str) -> str:
    return written.lower().replace("-", "_")


def advice(key: str, error: Exception) -> str:
    if key in ("letters", "rubric") and "unknown field" in str(error):
        return " If that is a setting, move it above the first [heading]."
    return ""


def require_plan(out: Path) -> Plan:
    if plan := read_plan(out):
        return plan
    raise UserError(f"{out} has no {PLAN}. Make one with `handkata plan`.")
