"""What a stage is made of. The judge sees the kata only through these."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Literal, NamedTuple, Protocol

from .signature import Class, ListOf, Signature

Args = tuple[Any, ...]
Call = tuple[str, Args]  # a function's name, and its arguments
Changes = Mapping[str, Callable[[Any], Any]]
"""How a mistake changes parts of a right solution. Two that share no key can be combined.

The key is the part's name. If the change builds on the part, a colon and a subject follow.
"""


class InvalidInput(ValueError):
    """How the oracle and the known mistakes reject their arguments."""


class Unforeseen(Exception):
    """How a guess says that a call may go wrong in any way."""


class Unreadable(Exception):
    """An answer has a form that no right answer has. The message says why."""


class Fault(NamedTuple):
    """What is wrong with an answer, in words."""

    rule: str
    symptoms: tuple[str, ...]  # what the function does; the most exact first
    why: str  # why the expected answer is right
    summary: str = ""  # the input in a few words, for when it is too long to show


class Clues(NamedTuple):
    """How a function's failures are explained. `Rulebook` describes these."""

    traits: Callable[..., set[str]]
    faults: tuple[Callable[..., Fault], ...]
    """One for the whole answer, or one for each item of an answer that has fixed pieces."""
    similar: Callable[..., Iterable[Args]]
    simpler: Callable[..., Iterable[Args]] = lambda *_: ()


@dataclass(frozen=True, eq=False)
class Function:
    """A function or a class that candidates write, and how to judge its answers."""

    signature: Signature | Class
    read: Callable[[Any], Any]
    """Turns an answer into the form that the oracle gives. May raise Unreadable."""
    clues: Clues
    error: str | None = None
    """The exception for invalid input, if it is not the language's usual one."""
    canonical: Callable[[Args, Any], object] = lambda args, value: value
    """Gives equal results for answers that are equally right."""
    work: Callable[..., int] = lambda *args: 1
    """How many steps a right but slow solution may need for this call."""
    depends_on: Callable[..., Iterable[Call]] = lambda *_: ()  # see Rulebook.depends_on
    returns_new_list: bool = False
    """Whether the argument, a list, must stay as it is and must not be returned."""

    @property
    def name(self) -> str:
        return self.signature.name

    @property
    def takes_lists(self) -> bool:
        """If so, each call gets the same list objects as the last, with other items in them."""
        if isinstance(self.signature, Class):
            return False
        return any(isinstance(each, ListOf) for each in self.signature.parameters.values())


Ask = Callable[[Function, Sequence[Args]], list[Any]]
"""Gives the candidate's value for each call, in the oracle's form. None if it gave no value."""


class Grid(NamedTuple):
    """Sorts a check's cases into rows and columns, so that the failures make a picture."""

    labels: tuple[str, ...]
    place: Callable[..., tuple[str, ...]]


class Check(NamedTuple):
    """A label that a candidate understands, and the calls that test it."""

    label: str
    function: Function
    cases: Callable[[Any], Iterable[Args]]  # see Rulebook.cases
    kind: Literal["graded", "exhaustive", "stretch"] = "graded"
    """A stretch check is a bonus: it is reported, and never fails a stage."""
    grid: Grid | None = None
    salt: str = ""
    """Mixed into the seed in place of the label. With it, a new label keeps the same cases."""


@dataclass(frozen=True, eq=False)
class Stage:
    id: str
    title: str
    module: str  # the name of its statement and, in some languages, of its file
    points: int
    checks: tuple[Check, ...] = ()
    needs: tuple[str, ...] = ()  # the stages whose statements this one builds on
    reuses: Literal["order", "types"] | None = None  # what a good answer takes from Part 1

    @property
    def functions(self) -> tuple[Function, ...]:
        return tuple(dict.fromkeys(check.function for check in self.checks))

    def checks_to_run(self, exhaustive: bool = False) -> list[Check]:
        """The bonus comes last, so that a hang in it costs nothing."""
        kinds = ("graded", "exhaustive", "stretch") if exhaustive else ("graded", "stretch")
        return [check for kind in kinds for check in self.checks if check.kind == kind]


class Mistake(NamedTuple):
    """A wrong solution, as replacements for the oracle's functions."""

    name: str  # empty if it is not in the catalogue, but was worked out from someone's answers
    stage: str
    sentence: str
    functions: Mapping[str, Callable[..., Any]]
    essential: bool = False  # whether a candidate's tests must catch it
    changes: Changes = MappingProxyType({})
    exact: bool = False  # whether it is named only if each of its wrong answers is the code's

    @property
    def id(self) -> str:
        return f"{self.stage}/{self.name}"


class Rulebook(Hashable, Protocol):
    """All that the judge needs to know and that depends on the rules."""

    def cases(self, check: Check, seed: int) -> list[Args]:
        """The arguments to try. They do not depend on which other checks are run."""

    def solution(self, function: Function, mistake: Mistake | None = None) -> Callable[..., Any]:
        """Gives the right answer to a case, or the mistake's answer. May raise InvalidInput."""

    def mistakes(self, *stage_ids: str) -> Sequence[Mistake]:
        """The known mistakes of these stages."""

    def guesses(self, stage_id: str, ask: Ask) -> Sequence[Mistake]:
        """Further rules that the candidate may follow. Most do not fit."""

    def combined(self, mistakes: Sequence[Mistake]) -> Mistake:
        """One solution with all these mistakes."""

    def traits(self, function: Function, args: Args) -> set[str]:
        """Phrases that are true of the arguments. Each completes "it fails with ..."."""

    def fault(self, function: Function, args: Args, piece: int, expected: Any, given: Any) -> Fault:
        """What is wrong with this piece of the answer to a valid call. `given` may be None."""

    def similar(self, function: Function, args: Args) -> Iterable[Args]:
        """Other arguments that differ a little from these valid ones."""

    def simpler(self, function: Function, args: Args) -> Iterable[Args]:
        """The arguments with something left out or made plain."""

    def depends_on(self, function: Function, args: Args, value: Any) -> Iterable[Call]:
        """The calls to earlier functions that could have led to this wrong value."""
