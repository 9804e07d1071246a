"""Make a failing call as simple as it can be, and find the nearest one that passes."""

from collections.abc import Callable, Sequence

from ..model.stage import Args, Rulebook
from .checks import Result
from .evidence import Passed, Piece, distance, is_long, wrong_pieces
from .questions import Questions

MAX_STEPS = 60
NEAR = 25


def shrunk(
    example: Piece, same_cause: Callable[[Piece], bool], questions: Questions
) -> tuple[Piece, list[Result]]:
    """The simplest failure that was reached, and the results of all the calls on the way."""
    function, check, results = example.function, example.failure.check, list[Result]()
    options = iter(questions.rulebook.simpler(function, example.args))
    while len(results) < MAX_STEPS and (args := next(options, None)):
        results.append(questions.ask(function, [args]))
        for piece in wrong_pieces(results[-1:]):
            if (piece.valid, piece.number) == (example.valid, example.number) and same_cause(piece):
                example = piece.labelled(check)
                options = iter(questions.rulebook.simpler(function, args))
    return example, results


def nearest(rulebook: Rulebook, example: Piece, passes: Sequence[Passed]) -> Passed | None:
    """Among the near ones, a call of the same size, rule and answer. For a long input, the
    longest that passes, which shows whether its length is the trouble."""
    function, expected = example.function, example.failure.expected

    def work(call: Passed | Piece) -> int:
        return function.work(*call.args)

    def rule(args: Args, answer: object) -> str:
        return (
            rulebook.fault(function, args, example.number, answer, None).rule
            if example.valid
            else ""
        )

    def differences(call: Passed) -> tuple[bool, ...]:
        other_rule = rule(call.args, call.expected) != own_rule
        return other_rule, work(call) != work(example), call.expected != expected

    passes = [call for call in passes if call.expected != [function.error]]  # only a rejected step
    if is_long(example.args):
        return max(passes, key=work, default=None)
    own_rule = rule(example.args, expected)
    near = sorted(passes, key=lambda call: distance(example.args, call.args))[:NEAR]
    return min(near, key=differences, default=None)
