"""Run checks on anything that answers calls, and keep what went wrong."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import cached_property, lru_cache
from typing import Any, Literal, NamedTuple

from ..model.answers import BrokenRule, Caller, Raised, Stopped
from ..model.stage import Args, Check, Function, InvalidInput, Rulebook, Unreadable

BATCH = 1000
MAX_FAILURES = 10_000  # kept for one check; only exhaustive checks have more cases

Progress = Callable[[str, int, int], None]  # a label, the batches done, all batches


class Outcome(Enum):
    REJECTED = "raises the exception for invalid input"
    CRASHED = "raises another exception"


class Failure(NamedTuple):
    check: Check
    args: Args
    expected: object
    answer: object
    printed: str


class Result:
    def __init__(self, check: Check) -> None:
        self.check = check
        self.cases = self.failed = 0
        self.finished = False
        self.failures: list[Failure] = []
        self.calls: list[tuple[Args, object]] = []  # with their expected answers; not if exhaustive

    @property
    def status(self) -> Literal["passed", "failed", "not_run"]:
        if self.failed:
            return "failed"
        return "passed" if self.finished else "not_run"

    @property
    def not_written(self) -> bool:
        return 0 < self.cases == self.failed and all(map(is_not_written, self.failures))


class Interruption(NamedTuple):
    stopped: Stopped
    check: Check
    args: Args | None


class Batch:
    """Calls that are sent together."""

    def __init__(self, rulebook: Rulebook, function: Function, calls: Sequence[Args]) -> None:
        self.solution, self.calls = rulebook.solution(function), calls

    @cached_property
    def expected(self) -> list[object]:
        found = []
        for args in self.calls:
            try:
                found.append(self.solution(*args))
            except InvalidInput:
                found.append(Outcome.REJECTED)
        return found


def is_not_written(failure: Failure) -> bool:
    return isinstance(failure.answer, Raised) and failure.answer.kind == "not_written"


def normalised(function: Function, args: Args, answer: object) -> object:
    """Equal for answers that deserve the same verdict."""
    if isinstance(answer, BrokenRule):
        return answer
    if isinstance(answer, Raised):
        return Outcome.REJECTED if answer.kind == "rejected" else Outcome.CRASHED
    try:
        return function.canonical(args, function.read(answer))
    except Unreadable as why:
        return BrokenRule(f"returned {why}")


def is_same(reply: Any, expected: object) -> bool:
    """Whether the reply is exactly the expected value. True is not the same as 1."""
    if type(reply) is list and isinstance(expected, list | tuple):
        return len(reply) == len(expected) and all(map(is_same, reply, expected))
    return type(reply) is type(expected) and reply == expected


def is_right(function: Function, args: Args, expected: object, answer: object) -> bool:
    wanted = expected if expected is Outcome.REJECTED else function.canonical(args, expected)
    return normalised(function, args, answer) == wanted


def judge(result: Result, batch: Batch, caller: Caller) -> None:
    """Make the calls, and add them to the result."""
    check, calls = result.check, batch.calls
    caller.send(check.function, calls)
    for args, expected, reply in zip(calls, batch.expected, caller.receive(), strict=True):
        if is_same(reply, expected):
            continue
        answer, printed = caller.decode(reply, args)
        if not is_right(check.function, args, expected, answer):
            result.failed += 1
            if result.failed <= MAX_FAILURES:
                result.failures.append(Failure(check, args, expected, answer, printed))
    result.cases += len(calls)
    if check.kind != "exhaustive":
        result.calls += zip(calls, batch.expected, strict=True)


def batches_of(rulebook: Rulebook, check: Check, seed: int) -> list[Batch]:
    cases = rulebook.cases(check, seed)
    starts = range(0, len(cases), BATCH)
    return [Batch(rulebook, check.function, cases[start : start + BATCH]) for start in starts]


kept_batches = lru_cache(maxsize=200)(batches_of)  # room for one seed's default checks


def prepare(rulebook: Rulebook, checks: Iterable[Check], seed: int) -> list[list[object]]:
    """Work out the default cases and their answers now, so that forked workers share them."""
    kept = [kept_batches(rulebook, check, seed) for check in checks if check.kind != "exhaustive"]
    return [batch.expected for batches in kept for batch in batches]


def run_checks(
    rulebook: Rulebook,
    checks: Iterable[Check],
    caller: Caller,
    seed: int,
    progress: Progress = lambda *_: None,
) -> tuple[list[Result], Interruption | None]:
    """A result for each check. A function that is not written yet gets only its first check."""
    results = [Result(check) for check in checks]
    first_results: dict[Function, Result] = {}
    for result in results:
        check = result.check
        if first_results.setdefault(check.function, result).not_written:
            continue
        make_batches = batches_of if check.kind == "exhaustive" else kept_batches
        batches = make_batches(rulebook, check, seed)
        for number, batch in enumerate(batches, 1):
            try:
                judge(result, batch, caller)
            except Stopped as stopped:
                args = batch.calls[stopped.index] if 0 <= stopped.index < len(batch.calls) else None
                return results, Interruption(stopped, check, args)
            if check.kind == "exhaustive":
                progress(check.label, number, len(batches))
        result.finished = True
    return results, None
