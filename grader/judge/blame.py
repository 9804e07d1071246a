"""Find out whether a stage fails only because an earlier one does."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from ..model.answers import Raised
from ..model.stage import Args, Function, Rulebook, Stage, Unreadable
from .checks import Failure, Result
from .groups import simplicity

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


def dependencies(rulebook: Rulebook, failure: Failure) -> dict[tuple[str, str], Args]:
    """The arguments of each earlier call, by its function's name and their text."""
    function, value = failure.check.function, None
    with suppress(Unreadable):
        value = None if isinstance(failure.answer, Raised) else function.read(failure.answer)
    calls = rulebook.depends_on(function, failure.args, value)
    return {(name, repr(args)): args for name, args in calls}


def stage_to_blame(
    rulebook: Rulebook,
    results: list[Result],
    earlier: Iterable[Stage],
    replay: Callable[[Stage, Function, list[Args]], Result],
) -> Stage | None:
    """The first stage that gets a dependency wrong, if every failure has such a dependency."""
    unexplained = [dependencies(rulebook, failure) for failure in sample(results)]
    first = None
    for stage in earlier:
        for function in stage.functions:
            calls = {key: args for needed in unexplained for key, args in needed.items()}
            own = [args for (name, _), args in calls.items() if name == function.name]
            if own and (result := replay(stage, function, own)).failed and not result.not_written:
                first = first or stage
                wrong = {(function.name, repr(failure.args)) for failure in result.failures}
                unexplained = [needed for needed in unexplained if wrong.isdisjoint(needed)]
    return None if unexplained else first
