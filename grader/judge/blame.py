"""Find out whether a stage fails only because an earlier one does."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from ..answers import Raised
from ..kata.model import Args, Function, Stage, Unreadable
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


def leaned_on(failure: Failure) -> dict[tuple[str, str], Args]:
    """The arguments of each earlier call, by its function's name and their text."""
    function, value = failure.check.function, None
    with suppress(Unreadable):
        value = None if isinstance(failure.answer, Raised) else function.read(failure.answer)
    return {(name, repr(args)): args for name, args in function.leans_on(failure.args, value)}


def culprit(
    results: list[Result],
    suspects: Iterable[Stage],
    replay: Callable[[Stage, Function, list[Args]], Result],
) -> Stage | None:
    """The first suspect that is wrong where a failure leans on it, if all failures are such."""
    unexplained = [leaned_on(failure) for failure in sample(results)]
    first = None
    for stage in suspects:
        for function in stage.functions:
            calls = {key: args for leaning in unexplained for key, args in leaning.items()}
            own = [args for (name, _), args in calls.items() if name == function.name]
            if own and (result := replay(stage, function, own)).failed and not result.unwritten:
                first = first or stage
                wrong = {(function.name, repr(failure.args)) for failure in result.failures}
                unexplained = [leaning for leaning in unexplained if wrong.isdisjoint(leaning)]
    return None if unexplained else first
