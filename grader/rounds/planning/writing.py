"""Write a round.toml, or change one and keep what a person wrote in it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import tomlkit

from ...common.errors import UserError
from ...common.folders import GRADER
from ..record.folder import write_whole
from .plan import PLAN, Plan, fields_in, plain_key, plan_from, text_of

TOP = """\
# The plan of this round. Edit it here, or with `handkata plan`.
# For your own letters or rubric, run `handkata plan ROUND --copy letters` or `--copy rubric`.
# That puts the built-in wording at the end of this file, where you can change it.
"""
COMMENTS = {
    "stages": "What candidates are asked for, and graded on.",
    "time_limit": 'Such as "3h", or "" for none. Those already invited keep their limit.',
    "rules": '"standard", house rules, or "random": each invited candidate gets their own.',
    "rank_by": 'The order of those who passed: "time", "score" or "marks".',
    "languages": "What a candidate may choose from.",
    "exhaustive": "Confirm each pass with every hand. This takes longer.",
    "portal": 'Where candidates reach `handkata portal`. With "", the kit goes by mail.',
    "sender": 'Who the letters are from, such as "Hiring team <jobs@example.com>".',
}
BUILT_IN = {
    "letters": GRADER / "rounds" / "letters" / "letters.toml",
    "rubric": GRADER / "kata" / "rubric.toml",
}


def write_plan(out: Path, changes: Mapping[str, Any], copies: Sequence[str] = ()) -> Plan:
    """`copies` are the built-in tables to add. Nothing is written unless all of it is valid."""
    path = out / PLAN
    try:
        text = text_of(path) if path.exists() else new_text(changes)
        fields, document = fields_in(text), tomlkit.parse(text)
        spellings = {plain_key(key): key for key in fields}
        kept = {key: value for key, value in fields.items() if plain_key(key) not in changes}
        plan = plan_from({**kept, **changes})
        for key in changes:
            document[spellings.get(key, key)] = getattr(plan, key)
        text = document.as_string()
        text += "".join(built_in(name) for name in copies if name not in spellings)
        plan = plan_from(fields_in(text))
    except ValueError as error:
        raise UserError(f"{path} cannot be written: {error}") from error
    out.mkdir(parents=True, exist_ok=True)
    write_whole(path, text.encode(), out)
    return plan


def new_text(fields: Mapping[str, Any]) -> str:
    plan = plan_from(fields)
    lines = [
        f"\n# {text}\n{tomlkit.dumps({key: getattr(plan, key)})}" for key, text in COMMENTS.items()
    ]
    return TOP + "".join(lines)


def built_in(name: str) -> str:
    """The file's text, with each of its tables moved under this name."""
    return "\n" + re.sub(r"(?m)^\[(?=[\w-]+\]$)", f"[{name}.", text_of(BUILT_IN[name]))
