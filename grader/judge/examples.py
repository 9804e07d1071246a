"""Show a failing call as the candidate would write it."""

from ..answers import Raised
from ..kata.model import Args, Function
from ..report import Example
from ..source.submission import Submission
from .checks import Failure, Misshapen, Outcome, gist


def show_call(function: Function, args: Args) -> str:
    if function.show_call:
        return function.show_call(*args)
    return f"{function.name}({', '.join(map(repr, args))})"


def show_due(function: Function, due: object) -> str:
    return f"raises {function.error}" if due is Outcome.REFUSED else function.show_value(due)


def example(failure: Failure, submission: Submission) -> Example:
    function, answer = failure.check.function, failure.answer
    found = gist(function, failure.args, answer)
    if isinstance(answer, Raised):
        actual = found.why if isinstance(found, Misshapen) else f"raises {answer!r}"
    elif isinstance(found, Misshapen):
        actual = repr(answer)
    else:
        actual = function.show_value(function.read(answer))
    return Example(
        failure.check.label,
        show_call(function, failure.args),
        show_due(function, failure.due),
        actual,
        failure.printed,
        submission.locate(answer.frames) if isinstance(answer, Raised) else (),
    )
