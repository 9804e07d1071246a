"""Ways to make a wrong function out of a right one."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NoReturn, TypeVar

from ..model import Mistake
from ..oracle.camel import RANKS

T = TypeVar("T")
Wrong = Callable[..., Any]


def swapped(items: Sequence[T], first: T, second: T) -> tuple[T, ...]:
    return tuple({first: second, second: first}.get(item, item) for item in items)


def crash(*args: object) -> NoReturn:
    raise IndexError("index out of range")


def unless(condition: Callable[..., object], wrong: Wrong, right: Wrong) -> Wrong:
    """The right function, except on the legal arguments that meet the condition."""

    def function(*args: Any) -> Any:
        answer = right(*args)
        return wrong(*args) if condition(*args) else answer

    return function


def resized(hand: str) -> str:
    return hand if len(hand) == 5 else RANKS[:5]


def cleaned(hand: str) -> str:
    return re.sub(f"[^{RANKS}]", "2", hand) if len(hand) == 5 else hand


def forgiving(right: Wrong, repair: Callable[[str], str]) -> Wrong:
    """The function on repaired arguments, where it would refuse them as they are."""

    def function(*hands: str) -> Any:
        try:
            return right(*hands)
        except ValueError:
            return right(*map(repair, hands))

    return function


def unchecked(stage: str, **functions: Wrong) -> Iterator[Mistake]:
    """The usual gaps in validation, in all these functions at once."""
    for name, what, repair in [
        ("no-validation", "a malformed hand", lambda hand: cleaned(resized(hand))),
        ("any-length", "a hand of the wrong length", resized),
        ("any-character", "a character that is no rank", cleaned),
    ]:
        wrong = {key: forgiving(right, repair) for key, right in functions.items()}
        yield Mistake(name, stage, f"{what} does not raise ValueError", wrong)
