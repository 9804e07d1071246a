"""Give the oracle's answers in a candidate's own style, so that their tests accept them."""

from collections.abc import Callable
from contextlib import suppress
from enum import Enum
from typing import Any

from ..answers import decode
from ..child.plain import encode
from . import reading
from .cases.hands import WEAKEST
from .model import Args, Unreadable
from .stages import OWNERS

HANDS: list[Args] = [(hand,) for hand in WEAKEST]
PAIRS: list[Args] = [("23456", "22345"), ("22345", "23456"), ("23456", "23456")]
CARDS = ["2c", "4d", "7h", "9s", "Jc", "Kd", "Ah"]
SAMPLES: dict[str, list[Args]] = {  # calls whose answers show every word and container
    "hand_type": HANDS,
    "compare": PAIRS,
    "best_and_worst": HANDS,
    "outcome": [*PAIRS, ("2345?", "23456")],
    "compare_poker_style": PAIRS,
    "best_and_worst_poker_style": HANDS,
    "best_and_worst_real_deck": HANDS,
    "rank_hands": [(["23456"],)],
    "best_five": [(CARDS,)],
    "winners": [(CARDS[:5], [CARDS[5:]])],
}


class Style:
    """One function's way to write each word, and its container at each depth."""

    def __init__(self) -> None:
        self.words: dict[object, object] = {}
        self.containers: dict[int, Any] = {}

    def learn(self, name: str, function: Callable[..., object]) -> None:
        for args in SAMPLES.get(name, []):
            with suppress(Exception):  # the candidate's code may be wrong or unfinished
                answer = function(*args)
                self.note(answer, OWNERS[name][1].read(plain(answer)), 0)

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

    def dress(self, answer: Any, depth: int = 0) -> Any:
        if not isinstance(answer, list | tuple):
            return self.words.get(answer, answer)
        container = self.containers.get(depth, type(answer))
        if container is list is type(answer):
            return answer  # the very list, so that a test can see if it is its argument
        items = [self.dress(item, depth + 1) for item in answer]
        return getattr(container, "_make", container)(items)


def plain(value: object) -> object:
    return decode(encode(value, 1000), 1000)[0]
