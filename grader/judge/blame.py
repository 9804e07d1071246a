"""Find out whether some calls fail only because an earlier function does."""

from collections.abc import Callable, Sequence

from ..model.stage import Args, Function, Rulebook
from .checks import Failure, Result, value_in
from .evidence import simplicity, spread

PER_CHECK = 12
MAX_LENGTH = 3000  # of a call's arguments as text


def sample(failures: list[Failure]) -> list[Failure]:
    """Failures of each check, spread from the simplest to the hardest."""
    chosen = []
    for label in dict.fromkeys(failure.check.label for failure in failures):
        ordered = sorted((each for each in failures if each.check.label == label), key=simplicity)
        chosen += [each for each in spread(ordered, PER_CHECK) if len(repr(each.args)) < MAX_LENGTH]
    return chosen


def dependencies(rulebook: Rulebook, failure: Failure) -> dict[tuple[str, str], Args]:
    """The arguments of each earlier call, by its function's name and their text."""
    function = failure.check.function
    calls = rulebook.depends_on(function, failure.args, value_in(function, failure.answer))
    return {(name, repr(args)): args for name, args in calls}


def function_to_blame(
    rulebook: Rulebook,
    failures: list[Failure],
    earlier: Sequence[Function],
    ask: Callable[[Function, list[Args]], Result],
) -> Function | None:
    """The first function that gets a dependency wrong, if every failure has such a dependency."""
    if not earlier:
        return None
    unexplained, first = [dependencies(rulebook, failure) for failure in sample(failures)], None
    for function in earlier:
        calls = {key: args for needed in unexplained for key, args in needed.items()}
        own = [args for (name, _), args in calls.items() if name == function.name]
        if own and (result := ask(function, own)).failed and not result.not_written:
            first = first or function
            wrong = {(function.name, repr(failure.args)) for failure in result.failures}
            unexplained = [needed for needed in unexplained if wrong.isdisjoint(needed)]
    return None if unexplained else first
