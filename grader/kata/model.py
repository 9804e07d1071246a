"""What a stage is made of. The runner and the judge see the kata only through these."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any, Literal

Args = tuple[Any, ...]
Call = tuple[str, Args]  # a function's name, and its arguments


class Unreadable(Exception):
    """An answer has a form that no right answer has. The message says why."""


@dataclass(frozen=True, eq=False)
class Function:
    """One name that a candidate defines, and how to judge its answers."""

    name: str
    read: Callable[[Any], Any]
    """From a plain answer to the form that the oracle gives. May raise Unreadable."""
    traits: Callable[..., set[str]]
    """Phrases that are true of the arguments, for saying what failing calls share."""
    error: str = "ValueError"
    """The exception that is due for bad input."""
    essence: Callable[[Args, Any], object] = lambda args, value: value
    """Equal for answers that are equally right."""
    work: Callable[..., int] = lambda *args: 1
    """How many hands an honest, slow solution may look at in this call."""
    leans_on: Callable[[Args, Any], Iterable[Call]] = lambda args, answer: ()
    """The calls to earlier stages that could have led to this wrong answer."""
    show_call: Callable[..., str] | None = None
    show_value: Callable[[Any], str] = repr


@dataclass(frozen=True)
class Grid:
    """Sorts a check's cases into rows and columns, so that failures make a picture."""

    labels: tuple[str, ...]
    place: Callable[..., tuple[str, ...]]


@dataclass(frozen=True, eq=False)
class Check:
    """A label that a candidate understands, and the calls that test it."""

    label: str
    function: Function
    cases: Callable[[Random], Iterable[Args]]
    kind: Literal["graded", "exhaustive", "stretch"] = "graded"
    grid: Grid | None = None


@dataclass(frozen=True)
class Reuse:
    """How to see whether a stage goes through an earlier one: see child.probes.disturb."""

    stage: str
    what: str
    plan: Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Stage:
    id: str
    module: str
    points: int
    hints: tuple[str, ...]
    checks: tuple[Check, ...] = ()
    needs: tuple[str, ...] = ()
    """The stages whose statements this one's builds on."""
    question: str = ""
    """For the interviewer to ask someone who passed."""
    reuse: Reuse | None = None
    growth: tuple[Call, ...] = ()
    """A call for warming up, then calls with one, two, ... unknown cards."""

    @property
    def functions(self) -> tuple[Function, ...]:
        return tuple(dict.fromkeys(check.function for check in self.checks))

    def checks_to_run(self, exhaustive: bool = False) -> list[Check]:
        """The stretch comes last, where a hang in it costs nothing."""
        kinds = ("graded", "exhaustive", "stretch") if exhaustive else ("graded", "stretch")
        return [check for kind in kinds for check in self.checks if check.kind == kind]


@dataclass(frozen=True, eq=False)
class Mistake:
    """A wrong solution that people write, as replacements for the oracle's functions."""

    name: str
    stage: str
    sentence: str
    functions: Mapping[str, Callable[..., Any]]
    essential: bool = False
    """Whether a candidate's tests must catch it."""

    @property
    def id(self) -> str:
        return f"{self.stage}/{self.name}"
