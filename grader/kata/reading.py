"""Read an answer in any accepted style, and give it in the oracle's."""

from collections.abc import Callable, Iterable
from typing import Any

from ..answers import Member
from .model import Unreadable
from .oracle.camel import TYPES
from .oracle.holdem import CATEGORIES


def not_a(due: str, answer: object) -> Unreadable:
    kinds = {bool: "a bool", int: "a number", str: "a string", type(None): "None"}
    if isinstance(answer, list):
        return Unreadable(f"a sequence of {len(answer)} where {due} is due")
    if isinstance(answer, Member):
        return Unreadable(f"a member of the enum {answer.enum} where {due} is due")
    return Unreadable(f"{kinds.get(type(answer), answer)} where {due} is due")


def integer(answer: object) -> int:
    value = answer.value if isinstance(answer, Member) else answer
    if type(value) is not int:
        raise not_a("an integer", answer)
    return value


def sign(answer: object) -> int:
    value = integer(answer)
    if abs(value) > 1:
        raise Unreadable("a number other than 1, 0 or -1")
    return value


def text(answer: object) -> str:
    if not isinstance(answer, str):
        raise not_a("a string", answer)
    return answer


def squeezed(word: str) -> str:
    return word.lower().replace(" ", "").replace("-", "").replace("_", "")


def one_of(words: Iterable[str], **aliases: str) -> Callable[[object], str]:
    """A reader of these words in any spelling. An unknown word is passed on as it is."""
    known = {squeezed(word): word for word in words} | aliases

    def read(answer: object) -> str:
        if isinstance(answer, Member):
            spellings = [answer.name, str(answer.value)]
        elif isinstance(answer, str):
            spellings = [answer]
        else:
            raise not_a("a name, as a string or an enum member,", answer)
        return next(
            (known[word] for word in map(squeezed, spellings) if word in known), spellings[0]
        )

    return read


def list_of(read: Callable[[Any], Any]) -> Callable[[object], list[Any]]:
    def read_list(answer: object) -> list[Any]:
        if not isinstance(answer, list):
            raise not_a("a list", answer)
        return [read(item) for item in answer]

    return read_list


def two(answer: object, due: str) -> list[object]:
    if not isinstance(answer, list) or len(answer) != 2:
        raise not_a(due, answer)
    return answer


type_name = one_of(TYPES, pair="one pair", twopairs="two pair")
outcome = one_of(["win", "lose", "tie", "undecided"])
category = one_of([*CATEGORIES, "GameException"], onepair="PAIR", twopair="TWO_PAIRS")


def extremes(answer: object) -> tuple[tuple[str, str], ...]:
    pairs = [two(pair, "(hand, type)") for pair in two(answer, "((best, type), (worst, type))")]
    return tuple((text(hand), type_name(name)) for hand, name in pairs)
