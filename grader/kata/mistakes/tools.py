"""Ways to make a wrong part out of a right one."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NoReturn

from ...model.stage import Changes, InvalidInput, Mistake
from ..oracle.camel import Oracle
from .parts import Wrong, wrong_functions

Table = dict[str, Changes]  # by the mistake's name


def mistake(oracle: Oracle, stage: str, name: str, sentence: str, changes: Changes) -> Mistake:
    return Mistake(name, stage, sentence, wrong_functions(oracle, stage, changes), changes=changes)


def instead(part: str, wrong: object) -> Changes:
    return {part: lambda _: wrong}


def replacing(part: str, wrongs: Mapping[str, object]) -> Table:
    """Mistakes that each put something else in the place of this part."""
    return {name: instead(part, wrong) for name, wrong in wrongs.items()}


def wrapping(part: str, wrongs: Callable[[Any], Mapping[str, object]]) -> Table:
    """Mistakes that build on the part as it is, so that they can be combined.

    `wrongs` takes the part, and gives each mistake's version of it. It must not call it yet.
    """

    def change(name: str, right: Any) -> object:
        return wrongs(right)[name]

    return {name: {f"{part}:{name}": partial(change, name)} for name in wrongs(crash)}


def swapping(part: str, first: str, second: str) -> Changes:
    """Exchange two entries of a dict. A second swap can only be of two other entries."""
    return {
        f"{part}:{first}": lambda right: right | {first: right[second], second: right[first]},
        f"{part}:{second}": lambda right: right,
    }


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


def accepting(repair: Callable[[str], str], right: Wrong) -> Wrong:
    """The function on repaired arguments, where it would reject them as they are."""

    def function(*hands: str) -> Any:
        try:
            return right(*hands)
        except InvalidInput:
            return right(*map(repair, hands))

    return function


USUAL_GAPS = {"no-validation": repaired, "any-length": resized, "any-character": cleaned}


def unchecked(*functions: str, repairs: Mapping[str, Callable[[str], str]] = USUAL_GAPS) -> Table:
    """Gaps in validation, each in all these functions at once."""
    return {
        name: {f"{function}:{name}": partial(accepting, repair) for function in functions}
        for name, repair in repairs.items()
    }
