"""Guesses about validation that lets one kind of invalid text through."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from ..oracle.holdem import CARD
from ..oracle.orders import HAND
from ..stages import STAGES
from .their_order import Guess
from .tools import accepting

Repair = Callable[[str], str]  # gives the valid text that the code takes an invalid one for
PARTIAL = "[2-9TJQKA?]{5}"
CUT = "a character is cut to {} before it is checked, so some outside ASCII are accepted"
RANGE = "the characters between 9 and A, such as : and @, count as ranks, as in the range 2-A"


def cut(size: int, text: str) -> str:
    return "".join(chr(ord(character) % size) for character in text)


def cut_units(size: int, text: str) -> str:
    """Java and JavaScript see a character past U+FFFF as two."""
    return cut(size, text.encode("utf-16-le")[::2].decode("latin-1"))


def cut_if_five_bytes(text: str) -> str:
    return cut(2**8, text).ljust(5, "2") if len(text.encode()) == 5 else text


def found_in(pattern: str, text: str) -> str:
    found = re.search(pattern, text)
    return found[0] if found else text


def repairs(stage: str) -> Iterator[tuple[str, Repair]]:
    what, valid = ("a card", CARD) if stage == "showdown" else ("a hand", HAND.pattern)
    if stage in ("part2", "opponent", "poker-style", "real-deck"):
        valid = PARTIAL
    for bits, size in (("one byte", 2**8), ("7 bits", 2**7)):
        yield CUT.format(bits), partial(cut, size)
        yield CUT.format(bits), partial(cut_units, size)
    yield CUT.format("16 bits"), partial(cut, 2**16)
    if stage != "showdown":
        yield f"the length is counted in bytes, and {CUT.format('one byte')}", cut_if_five_bytes
    yield RANGE, partial(re.sub, "[:-@]", "2")
    parts = {
        "it starts with one, whatever follows": f"^{valid}",
        "it ends with one, whatever comes before": f"{valid}$",
        "it has one anywhere in it": valid,
    }
    if stage not in ("winnings", "jokers"):  # there a line end ends the hand
        parts["one line of it is one, as with a pattern that works line by line"] = f"(?m)^{valid}$"
    for when, pattern in parts.items():
        yield f"invalid text counts as {what} if {when}", partial(found_in, pattern)


def repaired(stage: str, repair: Repair, argument: Any) -> Any:
    """The argument with each hand or card in it repaired."""
    if not isinstance(argument, str):
        return [repaired(stage, repair, item) for item in argument]
    if stage in ("winnings", "jokers"):
        return re.sub(r"(?m)^\S+", lambda hand: repair(hand[0]), argument)
    return repair(argument)


def gaps(stage: str) -> Iterator[Guess]:
    """Each gap is in all the stage's functions, as when they share their validation."""
    if stage not in STAGES or stage == "holdem":  # its cards are not text
        return
    for sentence, repair in repairs(stage):
        change = partial(accepting, partial(repaired, stage, repair))
        yield sentence, {f"{each.name}:validation": change for each in STAGES[stage].functions}
