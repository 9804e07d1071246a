"""Run checks on anything that answers calls, and keep what went wrong."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, Literal, NamedTuple

from ..model.answers import BrokenRule, Caller, Raised, Stopped
from ..model.stage import Args, Check, Function, InvalidInput, Rulebook, Unreadable

BATCH = 1000
FIRST_BATCHES = (0, 25, 100, 400)  # small, so that a check can end early; see `is_hopeless`
HEAVY = 10_000  # steps of work; such a call starts a batch
MAX_DEEP = 20
MAX_FAILURES = 10_000  # kept for one check; only exhaustive checks have more cases
MAX_CRASHES = 100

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
    def is_all_right(self) -> bool:
        """Whether calls were answered, and none wrongly."""
        return self.cases > 0 and not self.failed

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


def is_crash(failure: Failure) -> bool:
    is_other = isinstance(failure.answer, Raised) and failure.answer.kind == "other"
    return is_other and failure.expected is not Outcome.REJECTED


def is_hopeless(result: Result) -> bool:
    """Whether more calls would take long and show nothing new, as in an endless recursion."""
    crashes = list(filter(is_crash, result.failures))
    deep = sum(isinstance(each.answer, Raised) and each.answer.is_deep for each in crashes)
    heavy = any(result.check.function.work(*each.args) >= HEAVY for each in crashes)
    return heavy or deep >= MAX_DEEP or len(crashes) == result.cases >= MAX_CRASHES


def normalised(function: Function, args: Args, answer: object) -> object:
    """Equal for answers that deserve the same verdict."""
    if isinstance(answer, BrokenRule):
        return answer
    if isinstance(answer, Raised):
        return Outcome.REJECTED if answer.kind == "rejected" else Outcome.CRASHED
    try:
        return function.canonical(args, function.read(answer))
    except Unreadable as why:
        return BrokenRule(f"returns {why}")


def value_in(function: Function, answer: object) -> Any:
    """The answer in the oracle's form, or None if it has no such form."""
    try:
        return None if isinstance(answer, Raised | BrokenRule) else function.read(answer)
    except Unreadable:
        return None


def is_same(reply: Any, expected: object) -> bool:
    """Whether the reply is exactly the expected value. True is not the same as 1."""
    if type(reply) is list and isinstance(expected, list | tuple):
        if set(map(type, reply)) == {str}:  # quick, for a long list
            return reply == list(expected)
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
    starts = {*FIRST_BATCHES, *range(BATCH, len(cases) + BATCH, BATCH)}
    if check.kind != "exhaustive" and len(cases) < BATCH:
        starts |= {at for at, args in enumerate(cases) if check.function.work(*args) >= HEAVY}
    ends = pairwise(sorted(starts))
    return [Batch(rulebook, check.function, cases[a:b]) for a, b in ends if a < len(cases)]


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
    keep: bool = True,
) -> tuple[list[Result], Interruption | None]:
    """A result for each check. A function that is not written yet gets only its first check.

    `keep` says whether the cases are worth keeping for the next submission.
    """
    results = [Result(check) for check in checks]
    first_results: dict[Function, Result] = {}
    for result in results:
        check = result.check
        if first_results.setdefault(check.function, result).not_written:
            continue
        make_batches = kept_batches if keep and check.kind != "exhaustive" else batches_of
        batches = make_batches(rulebook, check, seed)
        for number, batch in enumerate(batches, 1):
            try:
                judge(result, batch, caller)
            except Stopped as stopped:
                args = batch.calls[stopped.index] if 0 <= stopped.index < len(batch.calls) else None
                return results, Interruption(stopped, check, args)
            if check.kind == "exhaustive":
                progress(check.label, number, len(batches))
            if is_hopeless(result):
                break
        else:
            result.finished = True
    return results, None
