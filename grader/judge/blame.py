"""Find out whether a stage fails only because an earlier one does."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from ..answers import Raised
from ..kata.model import Args, Call, Function, Stage, Unreadable
from ..kata.stages import OWNERS
from .checks import Failure, Result
from .diagnosis import simplicity

PER_CHECK = 12
MAX_LENGTH = 3000  # of a call's arguments as text


def sample(results: list[Result]) -> list[Failure]:
    """Failures of each check, spread from the simplest to the hardest."""
    chosen = []
    for result in results:
        ordered = sorted(result.failures, key=simplicity)
        spread = ordered[:: len(ordered) // PER_CHECK + 1]
        chosen += [failure for failure in spread if len(repr(failure.args)) < MAX_LENGTH]
    return chosen


def leaned_on(failure: Failure) -> list[Call]:
    function, value = failure.check.function, None
    with suppress(Unreadable):
        value = None if isinstance(failure.answer, Raised) else function.read(failure.answer)
    return list(function.leans_on(failure.args, value))


def culprit(
    results: list[Result],
    suspects: Iterable[Stage],
    wrong_calls: Callable[[Stage, Function, list[Args]], list[Args]],
) -> Stage | None:
    """The first suspect that is wrong where a failure leans on it, if all failures are such."""
    unexplained = [leaned_on(failure) for failure in sample(results)]
    first = None
    for stage in suspects:
        for function in stage.functions:
            calls = {
                repr(args): args
                for leaning in unexplained
                for name, args in leaning
                if OWNERS[name][1] is function
            }
            wrong = wrong_calls(stage, function, list(calls.values())) if calls else []
            if wrong:
                first = first or stage
                blamed = {(function.name, repr(args)) for args in wrong}
                unexplained = [
                    leaning
                    for leaning in unexplained
                    if blamed.isdisjoint((name, repr(args)) for name, args in leaning)
                ]
    return None if unexplained else first
