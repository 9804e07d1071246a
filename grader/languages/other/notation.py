"""Calls and values in no language's syntax, with the protocol's names."""

from typing import Any

from ...kata.functions import CARD
from ...model.signature import Pairs
from ...model.stage import Function
from ..dotted import DottedNotation
from ..spelling import quoted

REJECTION = "the reply `invalid`"


class NeutralNotation(DottedNotation):
    verbs = ("give", "gives", "gave")

    def error(self, function: Function) -> str:
        return REJECTION

    def card(self, letters: str) -> str:
        return f"{CARD.name}({', '.join(member for _, member in CARD.members(letters))})"

    def pairs(self, declared: Pairs, value: Any) -> str:
        return self.literal([text for pair in value for text in pair])

    def literal(self, value: object) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(self.literal, value))}]"
        if isinstance(value, str):
            return quoted(value)
        return "no value" if value is None else repr(value)
