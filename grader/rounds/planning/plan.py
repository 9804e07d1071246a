"""A round's round.toml, which people may edit."""

import tomllib
from datetime import timedelta
from pathlib import Path
from typing import Any, Literal

import msgspec

from ...common.errors import UserError
from ...common.text import decode
from ...languages.registry import LANGUAGES
from ...model.report import DEFAULT_SEED, STANDARD_RULES
from ..candidates.times import read_duration

PLAN = "round.toml"
RANDOM = "random"  # rules: each candidate gets their own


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
    exhaustive: bool = True  # confirm each pass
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


def read_plan(out: Path) -> Plan | None:
    """None, if the round has no plan."""
    path = out / PLAN
    if not path.exists():
        return None
    try:
        fields: dict[str, Any] = tomllib.loads(decode(path.read_bytes(), str(path)))
        return msgspec.convert(fields, Plan)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError) as error:
        raise UserError(f"{path} cannot be used: {error}.") from error


def require_plan(out: Path) -> Plan:
    if plan := read_plan(out):
        return plan
    raise UserError(f"{out} has no {PLAN}. Make one with `handkata plan`.")
