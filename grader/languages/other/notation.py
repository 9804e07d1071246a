"""Calls and values in no language's syntax, with the protocol's names."""

import json
from typing import Any

from ...model.signature import Class, Pairs
from ...model.stage import Args, Function
from ..steps import show_results, show_steps


class NeutralNotation:
    verbs = ("give", "gives", "gave")

    def name(self, name: str) -> str:
        return name

    def error(self, function: Function) -> str:
        return "invalid"

    def call(self, function: Function, args: Args) -> str:
        if isinstance(function.signature, Class):
            return show_steps(function.signature, args[0], self.name, "", "[{}]")
        return f"{function.name}({', '.join(map(self.literal, args))})"

    def value(self, function: Function, value: Any) -> str:
        signature = function.signature
        if isinstance(signature, Class):
            return show_results(signature, value)
        if isinstance(signature.result, Pairs):
            return self.literal([text for pair in value for text in pair])
        return self.literal(value)

    def literal(self, value: object) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(self.literal, value))}]"
        if isinstance(value, str):
            return json.dumps(value, ensure_ascii=False)
        return "no value" if value is None else repr(value)
