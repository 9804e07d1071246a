"""Calls and values in no language's syntax, with the protocol's names."""

import json
from typing import Any

from ...model.signature import Pairs
from ...model.stage import Function
from ..dotted import DottedNotation


class NeutralNotation(DottedNotation):
    verbs = ("give", "gives", "gave")

    def error(self, function: Function) -> str:
        return "invalid"

    def pairs(self, declared: Pairs, value: Any) -> str:
        return self.literal([text for pair in value for text in pair])

    def literal(self, value: object) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(self.literal, value))}]"
        if isinstance(value, str):
            return json.dumps(value, ensure_ascii=False)
        return "no value" if value is None else repr(value)
