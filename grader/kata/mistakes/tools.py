"""Ways to make a wrong function out of a right one."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn, TypeVar

from ...model.stage import InvalidInput

T = TypeVar("T")
Wrong = Callable[..., Any]
Table = dict[str, dict[str, Wrong]]  # for each mistake, the functions that it replaces


def replacing(function: str, wrongs: Mapping[str, Wrong]) -> Table:
    """Mistakes that all replace this one function."""
    return {name: {function: wrong} for name, wrong in wrongs.items()}


def swapped(items: Sequence[T], first: T, second: T) -> tuple[T, ...]:
    return tuple({first: second, second: first}.get(item, item) for item in items)


def crash(*args: object) -> NoReturn:
    raise IndexError("index out of range")


def changed(right: Wrong, wrong: Wrong, when: Callable[..., object] = lambda *_: True) -> Wrong:
    """Rejects what the right function rejects. Otherwise it is wrong, if `when` is true."""

    def function(*args: Any) -> Any:
        answer = right(*args)
        return wrong(*args) if when(*args) else answer

    return function


def resized(hand: str) -> str:
    return hand if len(hand) == 5 else "23456"


def cleaned(hand: str) -> str:
    return re.sub("[^2-9TJQKA]", "2", hand) if len(hand) == 5 else hand


def repaired(hand: str) -> str:
    return cleaned(resized(hand))


def twos(partial: str) -> str:
    return partial.replace("?", "2")


def accepting(right: Wrong, repair: Callable[[str], str]) -> Wrong:
    """The function on repaired arguments, where it would reject them as they are."""

    def function(*hands: str) -> Any:
        try:
            return right(*hands)
        except InvalidInput:
            return right(*map(repair, hands))

    return function


USUAL_GAPS = {"no-validation": repaired, "any-length": resized, "any-character": cleaned}


def unchecked(repairs: Mapping[str, Callable[[str], str]] = USUAL_GAPS, **rights: Wrong) -> Table:
    """Gaps in validation, each in all these functions at once."""
    return {
        name: {function: accepting(right, repair) for function, right in rights.items()}
        for name, repair in repairs.items()
    }
