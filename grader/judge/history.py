"""Find the earlier call after which a call goes wrong that is right by itself."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import takewhile

from .checks import Failure, Result, value_in
from .evidence import QUICK, Passed, Piece, distance, passes_in, wrong_pieces
from .questions import Questions

REPEATS = 8
TRIALS = 7  # code that answers by chance passes them all once in 4 ** 7 at most


def is_ever_right(failure: Failure, questions: Questions) -> bool:
    """Make the call again, several times if it is quick."""
    function, args = failure.check.function, failure.args
    times = REPEATS if function.work(*args) <= QUICK else 1
    calls = [(*args,) for _ in range(times)]  # equal, but each an object of its own
    return bool(passes_in([questions.ask(function, calls)]))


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


def is_proven(is_right_alone: Callable[[], bool], is_wrong_after: Callable[[], bool]) -> bool:
    """Whether other calls cause a failure, and not chance. Each trial must use a new process,
    because some orders of maps and sets change only from one process to the next."""
    trials = range(TRIALS)
    return all(is_right_alone() for _ in trials) and all(is_wrong_after() for _ in trials)


def spoiled_by(
    failure: Failure, results: list[Result], questions: Questions
) -> tuple[Passed, Piece] | None:
    """An earlier call, and how the failed call then fails, in the same way each time."""

    def after(*earlier: Passed) -> Result:
        questions.close()
        for call in earlier:
            questions.ask(call.function, [call.args])
        return questions.ask(failure.check.function, [failure.args])

    def fails_like(piece: Piece, call: Passed) -> bool:
        return piece.theirs in [each.theirs for each in wrong_pieces([after(call)])]

    for call in suspects(failure, results):
        wrong = wrong_pieces([after(call)])
        if wrong and is_proven(lambda: after().is_all_right, partial(fails_like, wrong[0], call)):
            return call, wrong[0]
    return None
