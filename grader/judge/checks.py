"""Run checks on anything that answers calls, and keep what went wrong."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum
from functools import cached_property, lru_cache
from random import Random
from typing import Any, NamedTuple, Protocol

from ..answers import Raised, Stopped, decode
from ..child.calls import attempt, bind
from ..child.plain import room_for
from ..kata import oracle
from ..kata.model import Args, Check, Function, Unreadable

BATCH = 1000
MAX_FAILURES = 10_000  # kept of one check; only exhaustive checks have more cases

Progress = Callable[[str, int, int], None]  # a label, the batches done, all batches


class Caller(Protocol):
    def send(self, function: Function, calls: Sequence[Args]) -> None: ...

    def receive(self) -> list[Any]: ...


class Local:
    """A caller of trusted functions in this process."""

    def __init__(self, module: object) -> None:
        self.module = module

    def send(self, function: Function, calls: Sequence[Args]) -> None:
        self.answers = [attempt(bind(self.module, function.name), args, "") for args in calls]

    def receive(self) -> list[Any]:
        return self.answers


class Outcome(Enum):
    REFUSED = "raises the exception that is due for bad input"
    CRASHED = "raises another exception"


class Misshapen(NamedTuple):
    """The gist of an answer that could not be right for any input."""

    why: str


class Failure(NamedTuple):
    check: Check
    args: Args
    due: object
    answer: object
    printed: str


@dataclass
class Result:
    check: Check
    cases: int = 0
    failed: int = 0
    finished: bool = False
    failures: list[Failure] = field(default_factory=list)
    calls: list[tuple[Args, object]] = field(default_factory=list)
    """Arguments and what was due, unless the check is exhaustive."""

    @property
    def passed(self) -> bool:
        return self.finished and not self.failed

    @property
    def unwritten(self) -> bool:
        return 0 < self.cases == self.failed and all(
            isinstance(failure.answer, Raised) and "NotImplementedError" in failure.answer.classes
            for failure in self.failures
        )


class Interruption(NamedTuple):
    stopped: Stopped
    check: Check
    args: Args | None


def due_for(function: Function, calls: Iterable[Args]) -> list[object]:
    """The oracle's answers."""
    right, dues = bind(oracle.solution(), function.name), []
    for args in calls:
        try:
            dues.append(right(*args))
        except oracle.REFUSALS:
            dues.append(Outcome.REFUSED)
    return dues


def gist(function: Function, args: Args, answer: object) -> object:
    """Equal for answers that deserve the same verdict."""
    if isinstance(answer, Raised):
        if "BrokenRule" in answer.classes:
            return Misshapen(answer.message)
        return Outcome.REFUSED if function.error in answer.classes else Outcome.CRASHED
    try:
        return function.essence(args, function.read(answer))
    except Unreadable as why:
        return Misshapen(f"returned {why}")


def is_same(data: object, due: object) -> bool:
    """Whether the data is just what is due, which spares decoding most answers."""
    if type(data) is list and isinstance(due, list | tuple):
        return len(data) == len(due) and all(map(is_same, data, due))
    return type(data) is type(due) and data == due


def differing(answers: list[Any], dues: list[object]) -> list[int]:
    """The places of the answers that need a closer look."""
    if answers == dues and repr(answers) == repr(dues):  # repr tells True from 1
        return []
    return [index for index, due in enumerate(dues) if not is_same(answers[index], due)]


def is_right(function: Function, args: Args, due: object, answer: object) -> bool:
    wanted = due if due is Outcome.REFUSED else function.essence(args, due)
    return gist(function, args, answer) == wanted


@dataclass
class Batch:
    """Calls that go to a child together."""

    function: Function
    calls: Sequence[Args]

    @cached_property
    def dues(self) -> list[object]:
        return due_for(self.function, self.calls)


def judge(result: Result, batch: Batch, caller: Caller) -> None:
    """Make the calls, and add them to the result."""
    check, calls = result.check, batch.calls
    caller.send(check.function, calls)
    dues = batch.dues  # while a child is at work
    answers = caller.receive()
    for index in differing(answers, dues):
        args, due = calls[index], dues[index]
        answer, printed = decode(answers[index], room_for(args))
        if not is_right(check.function, args, due, answer):
            result.failed += 1
            if result.failed <= MAX_FAILURES:
                result.failures.append(Failure(check, args, due, answer, printed))
    result.cases += len(calls)
    if check.kind != "exhaustive":
        result.calls += zip(calls, dues, strict=True)


def batches_of(check: Check, seed: int) -> list[Batch]:
    """The same for a seed, whichever other checks are run."""
    cases = list(check.cases(Random(f"{seed} {check.label}")))
    return [Batch(check.function, cases[at : at + BATCH]) for at in range(0, len(cases), BATCH)]


kept_batches = lru_cache(maxsize=200)(batches_of)  # room for one seed's default checks


def preparing(checks: Iterable[Check], seed: int) -> Iterator[object]:
    """Work out the default cases and what is due ahead of time, a batch at each step."""
    kept = (kept_batches(check, seed) for check in checks if check.kind != "exhaustive")
    return (batch.dues for batches in kept for batch in batches)


def run_checks(
    checks: Iterable[Check], caller: Caller, seed: int, progress: Progress = lambda *_: None
) -> tuple[list[Result], Interruption | None]:
    """A result for each check. A function that is not written yet gets only its first."""
    results = [Result(check) for check in checks]
    firsts: dict[Function, Result] = {}
    for result in results:
        check = result.check
        if firsts.setdefault(check.function, result).unwritten:
            continue
        batches = (batches_of if check.kind == "exhaustive" else kept_batches)(check, seed)
        for number, batch in enumerate(batches, 1):
            try:
                judge(result, batch, caller)
            except Stopped as stopped:
                args = batch.calls[stopped.index] if 0 <= stopped.index < len(batch.calls) else None
                return results, Interruption(stopped, check, args)
            if check.kind == "exhaustive":
                progress(f"{check.function.name}: {check.label}", number, len(batches))
        result.finished = True
    return results, None
