"""A kit's kata.toml."""

import json
import re
import tomllib
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..common.errors import UserError
from ..common.text import decode, decode_code
from ..kata.rules import STANDARD, WITH_STRAIGHT, Rules
from ..kata.spec import read_fixed_spec
from ..kata.stages import PART1, select
from ..languages.registry import DEFAULT
from ..model.stage import Stage

SETTINGS = "kata.toml"
STAGES_LINE = re.compile(r"(?m)^ *stages *= *\[[^\]]*\]")


class KitSettings(NamedTuple):
    stages: tuple[Stage, ...] = ()  # none, if there is no kata.toml
    language: str = DEFAULT
    rules: str = STANDARD.spec
    # These are for the README. A round takes them from its own options.
    time_limit: str = ""
    rank_by: str = "time"
    clock: str = "mail"  # or "portal"
    live: bool = False  # it has no statements and no examples
    earlier_rules: str = ""  # the SPECs before each twist, with spaces between them


def settings_in(files: Mapping[str, bytes]) -> KitSettings:
    if SETTINGS not in files:
        return KitSettings()
    try:
        found = tomllib.loads(decode(files[SETTINGS], SETTINGS))
        ids = found.get("stages")
        if not (ids and isinstance(ids, list) and all(isinstance(id, str) for id in ids)):
            raise UserError('It needs a line such as: stages = ["part1", "part2"]')
        texts = {key: str(found[key]) for key in KitSettings._fields[1:] if key in found}
        values: dict[str, Any] = {**texts, "live": found.get("live") is True}
        return KitSettings(select(ids), **values)
    except (tomllib.TOMLDecodeError, RecursionError, UserError) as error:
        raise UserError(f"{SETTINGS} cannot be used. {error}") from error


def claimed_settings(files: Mapping[str, bytes]) -> KitSettings:
    """As `settings_in`, for when the grade does not depend on them."""
    try:
        return settings_in(files)
    except UserError:  # such as one that has only the commands of a program
        return KitSettings()


def listed_stages(files: Mapping[str, bytes]) -> tuple[Stage, ...]:
    return settings_in(files).stages


def kit_rules(files: Mapping[str, bytes]) -> Rules | None:
    """The rules that the files' kata.toml records. None if they are not a kit."""
    text = decode_code(files.get(SETTINGS, b""))
    if not re.search(r"(?m)^\s*rules\s*=", text):
        return STANDARD if STAGES_LINE.search(text) else None
    try:
        return read_fixed_spec(str(tomllib.loads(text).get("rules", STANDARD.spec)))
    except (tomllib.TOMLDecodeError, RecursionError, UserError) as error:
        raise UserError(f"{SETTINGS} cannot be used. {error}") from error


def claimed_rules(files: Mapping[str, bytes]) -> Rules | None:
    """As `kit_rules`, for when the grade does not depend on them."""
    try:
        return kit_rules(files)
    except UserError:
        return None


def stated_rules(files: Mapping[str, bytes]) -> Rules | None:
    """The rules in the kit's statement of Part 1, if it is there and has its table."""
    text = decode_code(files.get(f"{PART1.module}.md", b""))
    ranks = re.search(r"from low to high, are\s+`([^`]*)`", text)
    types = tuple(re.findall(r"(?m)^\| *`([a-z ]+)` *\|", text))
    if not ranks or sorted(ranks[1].split()) != sorted(STANDARD.ranks):
        return None
    if sorted(types) not in (sorted(STANDARD.types), sorted(WITH_STRAIGHT)):
        return None
    return Rules(types, "".join(ranks[1].split()), "right to left" in " ".join(text.split()))


def updated(text: str, before: KitSettings, now: KitSettings) -> str:
    """The text of a kata.toml with the lines that differ. All others stay as they are."""
    line = f"stages = {json.dumps([stage.id for stage in now.stages])}"
    if not STAGES_LINE.search(text):
        text = f"# The stages that are graded.\n{line}\n{text}"
    elif now.stages != before.stages:
        text = STAGES_LINE.sub(line, text, count=1)
    for key in reversed(KitSettings._fields[1:]):
        if getattr(now, key) != getattr(before, key):
            text = with_line(text, key, getattr(now, key))
    return text


def with_line(text: str, key: str, value: object) -> str:
    """A new line goes below that of the stages, where it cannot be inside a table."""
    line = f"{key} = {json.dumps(value)}"
    text, count = re.subn(rf"(?m)^ *{key} *=.*", lambda _: line, text, count=1)
    if count:
        return text
    return re.sub(f"{STAGES_LINE.pattern}.*", lambda found: f"{found[0]}\n{line}", text, count=1)
