"""Find the earlier call after which a call goes wrong that is right by itself."""

from collections.abc import Iterator
from itertools import takewhile

from .checks import Failure, Result, value_in
from .evidence import QUICK, Passed, Piece, distance, passes_in, wrong_pieces
from .questions import Questions

REPEATS = 8


def repeated(failure: Failure, questions: Questions) -> list[bool]:
    """Make the call again, several times if it is quick. For each time, whether it was right."""
    function, args = failure.check.function, failure.args
    times = REPEATS if function.work(*args) <= QUICK else 1
    calls = [(*args,) for _ in range(times)]  # equal, but each an object of its own
    right = {id(call.args) for call in passes_in([questions.ask(function, calls)])}
    return [id(call) in right for call in calls]


def suspects(failure: Failure, results: list[Result]) -> Iterator[Passed]:
    """The most similar call that should get the given answer; the call before; the same call."""
    function = failure.check.function
    calls = (Passed(r.check.function, *call) for r in results for call in r.calls)
    earlier = list(takewhile(lambda call: call.args is not failure.args, calls))
    given, letters = value_in(function, failure.answer), sorted(repr(failure.args))

    def difference(call: Passed) -> tuple[bool, int]:
        return sorted(repr(call.args)) != letters, distance(call.args, failure.args)

    if alike := [call for call in earlier if (call.function, call.expected) == (function, given)]:
        yield min(alike, key=difference)
    yield from earlier[-1:]
    yield Passed(function, failure.args, failure.expected)


def spoiled_by(
    failure: Failure, results: list[Result], questions: Questions
) -> tuple[Passed, Piece] | None:
    """An earlier call, and how the failed call then fails in a new process, twice alike."""

    def after(call: Passed) -> list[Piece]:
        questions.close()
        questions.ask(call.function, [call.args])
        return wrong_pieces([questions.ask(failure.check.function, [failure.args])])[:1]

    questions.close()
    alone = repeated(failure, questions)
    if not alone[0] or alone != sorted(alone, reverse=True):  # then it may depend on chance
        return None
    for call in suspects(failure, results):
        if (first := after(call)) and [each.theirs for each in after(call)] == [first[0].theirs]:
            return call, first[0]
    return None
