"""Signatures in no particular language. Skeletons and calls in each language follow from them.

The names of functions, parameters and fields are in snake case.
"""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, NamedTuple


class Basic(Enum):
    TEXT = auto()
    INTEGER = auto()
    BIG_INTEGER = auto()  # one that may not fit in 32 bits


class ListOf(NamedTuple):
    item: "Type"


class Pairs(NamedTuple):
    """Texts in pairs. A language without tuples makes one record of them, with these fields."""

    name: str
    fields: tuple[tuple[str, str], ...]


class Choice(NamedTuple):
    """An enum."""

    name: str
    members: tuple[str, ...]
    letters: str = ""  # the character that stands for each member in the cases
    first_value: int | None = None  # the number of the first member, if the members have an order


class Record(NamedTuple):
    """A class made of enums that are declared inside it. A case has one letter for each field."""

    name: str
    fields: Mapping[str, Choice]
    doc: str

    def members(self, letters: str) -> list[tuple[str, str]]:
        """The names of each field's enum, and of its member."""
        pairs = zip(self.fields.values(), letters, strict=True)
        return [(enum.name, enum.members[enum.letters.index(letter)]) for enum, letter in pairs]


class Signature(NamedTuple):
    name: str
    parameters: Mapping[str, "Type"]
    result: "Type | None"
    doc: str


class Class(NamedTuple):
    """A class that candidates write. Its one argument in a case is a list of `Step`s."""

    name: str
    factory: Signature
    """The static method that makes an object. It has no parameters."""
    methods: tuple[Signature, ...]
    doc: str


class Step(NamedTuple):
    """One method call. The answer to a list of steps is the list of the methods' results."""

    target: int
    """Which object is called. The factory makes each one when it is first needed."""
    method: str
    args: tuple[Any, ...] = ()
    may_be_rejected: bool = False
    """If so, a rejection does not end the steps. The exception's name counts as the result."""


Type = Basic | ListOf | Pairs | Choice | Record
