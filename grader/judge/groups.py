"""Sort a stage's calls into the groups that are explained one by one."""

from collections.abc import Iterable

from ..model.stage import Args, Function
from .checks import Failure, Outcome, Result


class Group:
    """One function's calls on valid input, or on input that it must reject."""

    def __init__(self, function: Function, valid: bool) -> None:
        self.function, self.valid = function, valid
        self.failures: list[Failure] = []
        self.passes: list[tuple[Args, object]] = []

    @property
    def simplest(self) -> Failure:
        return min(self.failures, key=simplicity)


def simplicity(failure: Failure) -> tuple[int, int, str]:
    text = repr(failure.args)
    return failure.check.function.work(*failure.args), len(text), text


def grouped(results: Iterable[Result]) -> list[Group]:
    """The groups of valid input come first."""
    groups: dict[tuple[Function, bool], Group] = {}

    def group(function: Function, expected: object) -> Group:
        key = function, expected is not Outcome.REJECTED
        return groups.get(key) or groups.setdefault(key, Group(*key))

    for result in results:
        function = result.check.function
        failing = {id(failure.args) for failure in result.failures}
        for failure in result.failures:
            group(function, failure.expected).failures.append(failure)
        for args, expected in result.calls:
            if id(args) not in failing:
                group(function, expected).passes.append((args, expected))
    return sorted(groups.values(), key=lambda group: not group.valid)
