"""Give the oracle's answers in a candidate's own style, so that their tests accept them."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from typing import Any

from ....kata import reading
from ....kata.oracle.camel import Oracle
from ....kata.stages import FUNCTIONS
from ....model.stage import Unreadable
from ....suites.samples import samples
from ..answers import decode_value
from ..child.plain import encode


class Style:
    """One function's way to write each word, and its container at each depth."""

    def __init__(self) -> None:
        self.words: dict[object, object] = {}
        self.containers: dict[int, Any] = {}

    def learn(self, oracle: Oracle, name: str, function: Callable[..., object]) -> None:
        for args in samples(oracle, name):
            with suppress(Exception):  # the candidate's code may be wrong or unfinished
                answer = function(*args)
                self.note(answer, FUNCTIONS[name].read(plain(answer)), 0)

    def note(self, answer: Any, meaning: Any, depth: int) -> None:
        if isinstance(meaning, list | tuple):
            self.containers[depth] = type(answer)
            for pair in zip(answer, meaning, strict=True):
                self.note(*pair, depth + 1)
            return
        self.words[meaning] = answer
        for member in type(answer) if isinstance(answer, Enum) else ():
            for read in (reading.type_name, reading.outcome, reading.integer):
                with suppress(Unreadable):
                    self.words.setdefault(read(plain(member)), member)

    def apply(self, answer: Any, depth: int = 0) -> Any:
        if not isinstance(answer, list | tuple):
            return self.words.get(answer, answer)
        container = self.containers.get(depth, type(answer))
        if container is list is type(answer):
            return answer  # the same list, so that a test can see if it is its argument
        items = [self.apply(item, depth + 1) for item in answer]
        return getattr(container, "_make", container)(items)


def plain(value: object) -> object:
    return decode_value(encode(value, 1000), 1000)
