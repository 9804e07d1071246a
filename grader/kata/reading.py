"""Read an answer in any accepted style, and give it in the form that the oracle uses."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeGuard

from ..model.answers import Member
from ..model.stage import Unreadable
from .oracle.holdem import CATEGORIES
from .rules import WITH_STRAIGHT


def wrong_form(expected: str, answer: object) -> Unreadable:
    kinds = {bool: "a boolean", int: "a number", str: "a string", type(None): "no value"}
    if is_list(answer):
        return Unreadable(f"a sequence of {len(answer)} instead of {expected}")
    if isinstance(answer, Member):
        return Unreadable(f"the enum member {answer!r} instead of {expected}")
    return Unreadable(f"{kinds.get(type(answer), answer)} instead of {expected}")


def integer(answer: object) -> int:
    value = answer.value if isinstance(answer, Member) else answer
    if type(value) is not int:
        raise wrong_form("an integer", answer)
    return value


def sign(answer: object) -> int:
    value = integer(answer)
    if abs(value) > 1:
        raise Unreadable("a number other than 1, 0 or -1")
    return value


def text(answer: object) -> str:
    if not isinstance(answer, str):
        raise wrong_form("a string", answer)
    return answer


def normalised(word: str) -> str:
    return word.lower().replace(" ", "").replace("-", "").replace("_", "")


def one_of(words: Iterable[str], **aliases: str) -> Callable[[object], str]:
    """A reader of these words in any spelling. An unknown word is passed on as it is."""
    known = {normalised(word): word for word in words} | aliases

    def read(answer: object) -> str:
        if isinstance(answer, Member):
            spellings = [answer.name, str(answer.value)]
        elif isinstance(answer, str):
            spellings = [answer]
        else:
            raise wrong_form("a name (a string or an enum member)", answer)
        for word in map(normalised, spellings):
            if word in known:
                return known[word]
        return spellings[0]

    return read


def is_list(answer: object) -> TypeGuard[Sequence[object]]:
    return type(answer) in (list, tuple)  # not isinstance: a Member is a named tuple


def list_of(read: Callable[[Any], Any]) -> Callable[[object], list[Any]]:
    def read_list(answer: object) -> list[Any]:
        if not is_list(answer):
            raise wrong_form("a list", answer)
        return [read(item) for item in answer]

    return read_list


def two(answer: object, expected: str) -> Sequence[object]:
    if not is_list(answer) or len(answer) != 2:
        raise wrong_form(expected, answer)
    return answer


type_name = one_of(WITH_STRAIGHT, pair="one pair", twopairs="two pair")
outcome = one_of(["win", "lose", "tie", "undecided"])
category = one_of([*CATEGORIES, "GameException"], onepair="PAIR", twopair="TWO_PAIRS")


def extremes(answer: object) -> tuple[tuple[str, str], ...]:
    pairs = [two(pair, "(hand, type)") for pair in two(answer, "((best, type), (worst, type))")]
    return tuple((text(hand), type_name(name)) for hand, name in pairs)
