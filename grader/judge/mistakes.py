"""Make calls to a mistake as to a candidate's code."""

from collections.abc import Callable, Sequence
from typing import Any

from ..model.answers import Raised
from ..model.stage import Args, Function, InvalidInput, Mistake, Rulebook, Unforeseen

UNFORESEEN = Raised("other", Unforeseen.__name__)


def answer_of(solution: Callable[..., Any], args: Args) -> object:
    try:
        return solution(*args)
    except Exception as error:
        kind = type(error).__name__
        return Raised("rejected" if isinstance(error, InvalidInput) else "other", kind)


class MistakeCaller:
    """Answers calls as a known mistake does."""

    def __init__(self, rulebook: Rulebook, mistake: Mistake | None) -> None:
        self.rulebook, self.mistake = rulebook, mistake

    def send(self, function: Function, calls: Sequence[Args]) -> None:
        solution = self.rulebook.solution(function, self.mistake)
        self.answers = [answer_of(solution, args) for args in calls]

    def receive(self) -> list[Any]:
        return self.answers

    def decode(self, reply: Any, args: Args) -> tuple[object, str]:
        return reply, ""
