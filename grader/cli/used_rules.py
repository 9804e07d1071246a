"""Say which rules an answer follows. This goes to standard error, so the answer stands alone."""

from contextlib import suppress
from pathlib import Path

from ..common.shell import command_line
from ..grading.kit_settings import SETTINGS, claimed_rules
from ..kata.rules import Rules
from .output import complain


def name_rules(used: Rules) -> None:
    complain(f"Rules: {used.spec}")


def point_to_kit_rules(used: Rules) -> None:
    rules = rules_of_kit_here()
    if rules and not rules.is_standard and rules != used:
        option = command_line(["--rules", rules.spec])
        complain(f"You are in a kit with house rules, which this did not use. For those: {option}")


def rules_of_kit_here() -> Rules | None:
    with suppress(OSError):  # the answer is right without this note
        for folder in (Path.cwd(), *Path.cwd().parents):
            if (folder / SETTINGS).is_file():
                return claimed_rules({SETTINGS: (folder / SETTINGS).read_bytes()})
    return None
