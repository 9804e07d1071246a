"""A stage's calls, in the form in which their causes are looked for."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any, NamedTuple, TypeVar

from ..model.answers import BrokenRule, Raised
from ..model.stage import Args, Check, Fault, Function, Rulebook
from .checks import Failure, Outcome, Result, normalised, value_in

T = TypeVar("T")
LONG = 600  # characters of arguments
QUICK = 3000  # the most work of a call that may be made many times


class Passed(NamedTuple):
    function: Function
    args: Args
    expected: object

    @property
    def valid(self) -> bool:
        return self.expected is not Outcome.REJECTED

    def is_like(self, piece: "Piece") -> bool:
        return self.function is piece.function and self.valid == piece.valid


@dataclass(eq=False)
class Piece:
    """One piece of a wrong answer, such as the best completion. Most answers have only one."""

    failure: Failure
    number: int
    right: object
    theirs: object
    known_fault: Fault | None = field(default=None, init=False)

    @property
    def function(self) -> Function:
        return self.failure.check.function

    @property
    def args(self) -> Args:
        return self.failure.args

    @property
    def valid(self) -> bool:
        return self.failure.expected is not Outcome.REJECTED

    @property
    def is_wrong(self) -> bool:
        return self.theirs != self.right

    @property
    def error(self) -> Raised | None:
        return self.failure.answer if isinstance(self.failure.answer, Raised) else None

    @property
    def given(self) -> Any:
        return value_in(self.function, self.failure.answer)

    def fault(self, rulebook: Rulebook) -> Fault:
        """Only for valid input."""
        if not self.known_fault:
            answers = self.failure.expected, self.given
            self.known_fault = rulebook.fault(self.function, self.args, self.number, *answers)
        return self.known_fault

    def labelled(self, check: Check) -> "Piece":
        """A further question's failure, under the check that led to the question."""
        return replace(self, failure=self.failure._replace(check=check))


def split(failure: Failure, answer: object) -> Sequence[object]:
    """The pieces of any answer to the failed call. They are equal for answers that count alike."""
    function = failure.check.function
    value, count = normalised(function, failure.args, answer), len(function.clues.faults)
    if failure.expected is Outcome.REJECTED:  # code that does not reject it may do anything
        return [value is Outcome.REJECTED]
    if isinstance(value, Outcome):
        return [Outcome.CRASHED] * count
    if count == 1 or isinstance(value, BrokenRule):
        return [value] * count
    assert isinstance(value, Sequence)
    return value


def pieces_in(results: Iterable[Result]) -> list[Piece]:
    found = []
    for failure in (failure for result in results for failure in result.failures):
        is_valid = failure.expected is not Outcome.REJECTED
        right = split(failure, failure.expected) if is_valid else [True]
        pairs = zip(right, split(failure, failure.answer), strict=True)
        found += [Piece(failure, number, *pair) for number, pair in enumerate(pairs)]
    return found


def wrong_pieces(results: Iterable[Result]) -> list[Piece]:
    return [piece for piece in pieces_in(results) if piece.is_wrong]


def passes_in(results: Iterable[Result]) -> list[Passed]:
    found = []
    for result in results:
        function, failing = result.check.function, {id(each.args) for each in result.failures}
        found += [Passed(function, *call) for call in result.calls if id(call[0]) not in failing]
    return found


def is_long(args: Args) -> bool:
    return len(repr(args)) > LONG


def simplicity(failure: Failure) -> tuple[int, int, str]:
    text = repr(failure.args)
    return failure.check.function.work(*failure.args), len(text), text


def simplest(pieces: Iterable[Piece]) -> Piece:
    """A case of the checks goes before a further question."""
    return min(pieces, key=lambda piece: (not piece.failure.check.label, simplicity(piece.failure)))


def independent(pieces: Iterable[Piece]) -> int:
    """How many different cases of the checks they are. Further questions follow from those."""
    return len({repr(piece.args) for piece in pieces if piece.failure.check.label})


def distance(first: Args, second: Args) -> int:
    """How many characters lie between the first and the last difference."""
    a, b = repr(first), repr(second)
    start = same_start(a, b)
    return max(len(a), len(b)) - start - same_start(a[start:][::-1], b[start:][::-1])


def same_start(first: str, second: str) -> int:
    return sum(1 for _ in takewhile(bool, map(str.__eq__, first, second)))


def spread(items: Sequence[T], count: int) -> Sequence[T]:
    """At most so many, from all parts of the sequence."""
    return items[:: (len(items) - 1) // count + 1] if items else items


def of_each_check(pieces: Iterable[Piece], count: int) -> list[Piece]:
    by_label: dict[str, list[Piece]] = {}
    for piece in pieces:
        by_label.setdefault(piece.failure.check.label, []).append(piece)
    return [piece for some in by_label.values() for piece in spread(some, count)]
