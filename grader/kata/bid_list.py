"""Total a list of hands and bids, in any usual form."""

import re
from collections.abc import Callable

from ..common.errors import UserError
from .oracle.orders import HAND, Key
from .rules import STANDARD

FIELD = re.compile(r"""[^\s,;"']+""")
MAX_HEADINGS = 3
MAX_DIGITS = 100


def total_of(text: str, key: Key, note: Callable[[str], None]) -> int:
    """`note` gets a message for each heading that is skipped."""
    bids: dict[str, list[int]] = {}
    headings = 0
    for number, line in enumerate(text.split("\n"), 1):
        if not (fields := FIELD.findall(line.upper())):
            continue
        hand = fields[0].replace("10", "T")
        if not (problem := problem_in(hand, fields[1:])):
            bids.setdefault(hand, []).append(int(fields[1]))
        elif not bids and headings < MAX_HEADINGS and is_heading(fields):
            headings += 1
            note(f"Line {number} was skipped as a heading: {line.strip()[:60]!r}")
        else:
            raise UserError(f"Line {number}, {line.strip()[:60]!r}: {problem}.")
    ordered = [bid for hand in sorted(bids, key=key) for bid in bids[hand]]
    return sum(place * bid for place, bid in enumerate(ordered, 1))


def problem_in(hand: str, rest: list[str]) -> str | None:
    if not HAND.fullmatch(hand):
        strange = [character for character in hand if character not in STANDARD.ranks]
        if strange:
            return f"{strange[0]!r} is not a rank; the ranks are {STANDARD.ranks}"
        return f"the hand has {len(hand)} cards, not 5"
    if len(rest) != 1:
        return "there is more than a hand and a bid" if rest else "the bid is missing"
    if not rest[0].isdecimal() or len(rest[0]) > MAX_DIGITS:
        return f"the bid is not a whole number of up to {MAX_DIGITS} plain digits"
    return None


def is_heading(fields: list[str]) -> bool:
    """Whether the line is words, rather than a mistyped hand."""
    other_letters = {letter for letter in "".join(fields) if letter.isalpha()} - set(STANDARD.ranks)
    like_a_hand = len(fields[0]) >= 5 and sum(c not in STANDARD.ranks for c in fields[0]) <= 1
    return len(other_letters) > 1 and not like_a_hand
