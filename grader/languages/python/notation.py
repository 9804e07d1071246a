"""Calls and values as Python writes them."""

from typing import Any

from ...model.signature import Class
from ...model.stage import Args, Function
from ..steps import show_results, show_steps


class PythonNotation:
    verbs = ("raise", "raises", "raised")

    def name(self, name: str) -> str:
        return name

    def error(self, function: Function) -> str:
        return function.error or "ValueError"

    def call(self, function: Function, args: Args) -> str:
        if isinstance(function.signature, Class):
            return show_steps(function.signature, args[0], self.name, "", "[{}]")
        return f"{function.name}({', '.join(map(repr, args))})"

    def value(self, function: Function, value: Any) -> str:
        if isinstance(function.signature, Class):
            return show_results(function.signature, value)
        return repr(value)

    def literal(self, value: object) -> str:
        return repr(value)
