"""Find out whether some calls fail only because an earlier function does."""

from collections.abc import Callable, Sequence
from copy import copy
from itertools import takewhile

from ..model.signature import Class
from ..model.stage import Args, Function, Rulebook
from .checks import Failure, Outcome, Result, value_in
from .evidence import Passed, Piece, simplicity, spread
from .questions import Questions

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


def to_first_steps(result: Result, questions: Questions) -> Result:
    """A valid call may hold an invalid step. If that fails alone, it takes the call's place."""
    check, own = result.check, {}
    for failure in result.failures if isinstance(check.function.signature, Class) else ():
        if failure.expected is not Outcome.REJECTED:
            for _, args in questions.rulebook.depends_on(check.function, failure.args, None):
                own[id(args)] = failure, args
    if not own:
        return result
    asked = questions.ask(check.function, [args for _, args in own.values()])
    steps = {id(own[id(each.args)][0].args): each._replace(check=check) for each in asked.failures}
    result = copy(result)
    result.failures = [steps.get(id(failure.args), failure) for failure in result.failures]
    result.calls = [call for call in result.calls if id(call[0]) not in steps]
    return result


class EarlierFunctions:
    """Tells which calls rest on a wrong answer of an earlier function of the same stage."""

    def __init__(self, questions: Questions, wrong: list[Piece]) -> None:
        self.questions = questions
        self.failing = list(dict.fromkeys(piece.function for piece in wrong))
        self.is_wrong: dict[tuple[Function, str], bool] = {}
        self.ask([call for piece in wrong for call in self.needed_by(piece)])  # all at once

    def needed_by(self, call: Piece | Passed) -> list[tuple[Function, Args]]:
        earlier = {f.name: f for f in takewhile(lambda f: f is not call.function, self.failing)}
        if not earlier:
            return []
        given = call.given if isinstance(call, Piece) else None
        calls = self.questions.rulebook.depends_on(call.function, call.args, given)
        return [(earlier[name], args) for name, args in calls if name in earlier]

    def ask(self, calls: list[tuple[Function, Args]]) -> None:
        for function in dict.fromkeys(function for function, _ in calls):
            new = {(function, repr(args)): args for each, args in calls if each is function}
            new = {key: args for key, args in new.items() if key not in self.is_wrong}
            self.is_wrong |= dict.fromkeys(new, False)
            for failure in self.questions.ask(function, new.values()).failures:
                self.is_wrong[function, repr(failure.args)] = True

    def mislead(self, call: Piece | Passed) -> bool:
        needed = self.needed_by(call)
        self.ask(needed)
        return any(self.is_wrong[function, repr(args)] for function, args in needed)
