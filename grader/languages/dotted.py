"""Calls and values in the languages that write `Class.method()` and `Enum.MEMBER`."""

from abc import ABC, abstractmethod
from typing import Any

from ..kata.functions import CARD
from ..model.signature import Choice, Class, Pairs, Step
from ..model.stage import Args, Function


class DottedNotation(ABC):
    """The shared part of a `model.notation.Notation`."""

    declare = ""  # comes before a new variable
    new = ""  # comes before a constructor
    list_of = "[{}]"  # has {} where the items go
    must_reject = "{method}()"  # a call that is to be rejected, after which the steps go on

    def name(self, name: str) -> str:
        return name

    @abstractmethod
    def error(self, function: Function) -> str: ...

    @abstractmethod
    def literal(self, value: object) -> str: ...

    @abstractmethod
    def pairs(self, declared: Pairs, value: Any) -> str:
        """A result such as the best and the worst completion."""

    def call(self, function: Function, args: Args) -> str:
        if isinstance(function.signature, Class):
            return self.steps(function.signature, args[0], self.error(function))
        return f"{self.name(function.name)}({', '.join(map(self.literal, args))})"

    def value(self, function: Function, value: Any) -> str:
        signature = function.signature
        if isinstance(signature, Class):
            return results_of_steps(signature, value)
        if isinstance(signature.result, Pairs):
            return self.pairs(signature.result, value)
        return self.literal(value)

    def steps(self, cls: Class, steps: list[Step], error: str) -> str:
        lines = []
        for step in steps:
            variable = "other" if step.target else cls.name.lower()
            create = f"{self.declare}{variable} = {cls.name}.{self.name(cls.factory.name)}()"
            if create not in lines:
                lines.append(create)
            method = f"{variable}.{self.name(step.method)}"
            if step.may_be_rejected:
                lines.append(self.must_reject.format(method=method, error=error))
            else:
                lines.append(f"{method}({', '.join(map(self.cards, step.args))})")
        return "; ".join(lines)

    def cards(self, cards: list[str]) -> str:
        return self.list_of.format(", ".join(map(self.card, cards)))

    def card(self, letters: str) -> str:
        members = (f"{CARD.name}.{enum}.{member}" for enum, member in CARD.members(letters))
        return f"{self.new}{CARD.name}({', '.join(members)})"


def results_of_steps(cls: Class, names: list[str]) -> str:
    enums = [method.result for method in cls.methods if isinstance(method.result, Choice)]
    members = {name: f"{enum.name}.{name}" for enum in enums for name in enum.members}
    return ", then ".join(members.get(name, name) for name in names)
