"""Find the known mistakes that give the same answers as the candidate's code."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ..model.answers import Raised
from ..model.stage import Args, Function, InvalidInput, Mistake, Rulebook
from .checks import Outcome, is_right, normalised
from .groups import Group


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


def fails_alike(solution: Callable[..., Any], group: Group) -> bool:
    """Whether the solution gives the candidate's wrong answers in this group."""
    for failure in group.failures:
        ours = normalised(group.function, failure.args, answer_of(solution, failure.args))
        theirs = normalised(group.function, failure.args, failure.answer)
        if not group.valid:  # code that does not reject invalid input may do anything with it
            alike = ours is not Outcome.REJECTED
        else:
            alike = ours == theirs or (isinstance(ours, Outcome) and isinstance(theirs, Outcome))
        if not alike:
            return False
    return bool(group.failures)


def explained_by(rulebook: Rulebook, mistake: Mistake, groups: list[Group]) -> list[Group]:
    """The groups where the mistake is wrong, if in each it answers as the candidate does."""
    affected = [group for group in groups if group.function.name in mistake.functions]
    solutions = {group: rulebook.solution(group.function, mistake) for group in affected}
    matched = [group for group, solution in solutions.items() if fails_alike(solution, group)]
    if not matched:
        return []
    for group, solution in solutions.items():
        others = [] if group in matched else [(f.args, f.expected) for f in group.failures]
        for args, expected in others + group.passes:
            if not is_right(group.function, args, expected, answer_of(solution, args)):
                return []
    return matched


def known_mistakes(
    rulebook: Rulebook, mistakes: Iterable[Mistake], groups: list[Group]
) -> dict[Group, Mistake]:
    """The mistake that explains each failing group, if any. One that explains more comes first."""
    matches = [(explained_by(rulebook, mistake, groups), mistake) for mistake in mistakes]
    found: dict[Group, Mistake] = {}
    for matched, mistake in sorted(matches, key=lambda match: -len(match[0])):
        if found.keys().isdisjoint(matched):
            found |= dict.fromkeys(matched, mistake)
    return found
