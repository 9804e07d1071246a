"""Guesses about validation that lets one kind of invalid text through."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ..oracle.holdem import CARD
from ..oracle.orders import HAND
from ..stages import STAGES
from .parts import Wrong
from .their_order import Guess
from .tools import accepting

Repair = Callable[[str], str]  # gives the valid text that the code takes an invalid one for
PARTIAL = "[2-9TJQKA?]{5}"
CUT = "a character is cut to {} before it is checked, so some outside ASCII are accepted"
RANGE = "the characters between 9 and A, such as : and @, count as ranks, as in the range 2-A"
MATCH = "text is accepted if {}. The whole text must be checked"


def cut(size: int, text: str) -> str:
    return "".join(chr(ord(character) % size) for character in text)


def cut_units(size: int, text: str) -> str:
    """Java and JavaScript see a character past U+FFFF as two."""
    data = text.encode("utf-16-le")
    return cut(size, data[::2].decode("latin-1"))


def found_in(pattern: str, text: str) -> str:
    found = re.search(pattern, text)
    return found[0] if found else text


def repairs(what: str, valid: str) -> Iterator[tuple[str, Repair]]:
    for bits, size in (("one byte", 2**8), ("7 bits", 2**7)):
        yield CUT.format(bits), partial(cut, size)
        yield CUT.format(bits), partial(cut_units, size)
    yield CUT.format("16 bits"), partial(cut, 2**16)
    for sentence, pattern in {
        f"one of its lines is {what}, as with a pattern that works line by line": f"(?m)^{valid}$",
        f"it starts with {what}, whatever follows": f"^{valid}",
        f"it ends with {what}, whatever comes before": f"{valid}$",
        f"it has {what} anywhere in it": valid,
    }.items():
        yield MATCH.format(sentence), partial(found_in, pattern)
    yield RANGE, partial(re.sub, "[:-@]", "2")


def in_lists(repair: Repair, value: Any) -> Any:
    return repair(value) if isinstance(value, str) else [in_lists(repair, each) for each in value]


def in_lines(repair: Repair, text: str) -> str:
    return re.sub(r"(?m)^\S+", lambda hand: repair(hand[0]), text)


def lenient(name: str, repair: Repair) -> Callable[[Wrong], Wrong]:
    return partial(accepting, partial(in_lines if "winnings" in name else in_lists, repair))


def gaps(stage: str) -> Iterator[Guess]:
    """Each gap in all the stage's functions, as when they share their validation."""
    if stage == "holdem":  # its cards are not text
        return
    what, valid = ("a card", CARD) if stage == "showdown" else ("a hand", HAND.pattern)
    if "part2" in (stage, *STAGES[stage].needs):
        valid = PARTIAL
    names = [function.name for function in STAGES[stage].functions]
    for sentence, repair in repairs(what, valid):
        yield sentence, {f"{name}:validation": lenient(name, repair) for name in names}
