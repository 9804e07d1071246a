"""How a language writes the things that a report shows."""

from typing import Any, Protocol

from .stage import Args, Function


class Notation(Protocol):
    verbs: tuple[str, str, str]
    """What code does with an exception, as in ("raise", "raises", "raised")."""

    def name(self, name: str) -> str:
        """The name of a function or a method, which is given in snake case."""

    def error(self, function: Function) -> str:
        """The name of the exception for invalid input."""

    def call(self, function: Function, args: Args) -> str: ...

    def value(self, function: Function, value: Any) -> str:
        """A result, which is given in the oracle's form."""

    def literal(self, value: object) -> str:
        """Any argument or answer."""
