"""List the known mistakes that tests catch or miss, with similar ones on one line."""

import re
from collections.abc import Iterable

from ..model.report import Catch

FAMILIES = {  # what similar sentences look like, and how their shared line starts
    r"the ranks (.+) are swapped": "two ranks are swapped",
    r"(.+) are swapped": "two types are swapped",
    r"(.+) are swapped, also when choosing the best five": "two types are swapped everywhere",
    r"(.+ is taken for [^:]+)(?:: the .+)?": "a hand gets the wrong type",
    r"ties are broken (.+), not by the cards as written, from the \w+": "ties are broken wrongly",
    r"identical hands do not tie: (.+)": "identical hands do not tie",
    r"the best completion (.+)": "the best completion",
    r"the worst completion (.+)": "the worst completion",
    r"(.+) (?:is|are) not rejected": "invalid input is not rejected",
    r"(.+?),? causes an error": "valid input causes an error",
    r"the straight (.+) is missed": "a straight is missed",
    r"(.+ is shown as Hand\.\w+)": "the wrong category is shown",
}


def lines(catches: Iterable[Catch], most: int | None = None) -> list[str]:
    """The mistakes that must be caught come first. A line spells out `most` of its family."""
    groups: dict[tuple[bool, str, str], dict[str, str]] = {}
    for catch in sorted(catches, key=lambda catch: not catch.essential):
        family, part = family_of(catch.sentence)
        groups.setdefault((catch.essential, catch.stage, family), {})[catch.sentence] = part
    found = []
    for (is_essential, stage, family), members in groups.items():
        parts = list(members.values())
        if most and len(parts) > most and not is_essential:
            parts[most:] = [f"and {len(parts) - most} more"]
        text = f"{family}: {'; '.join(parts)}" if len(members) > 1 else next(iter(members))
        found.append(f"{stage}: {text}")
    return found


def family_of(sentence: str) -> tuple[str, str]:
    """Its family, and the words in which it differs from the others there."""
    for pattern, family in FAMILIES.items():
        if found := re.fullmatch(pattern, sentence):
            return family, found[1]
    return sentence, sentence
