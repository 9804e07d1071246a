"""Calls and values as Python writes them."""

from typing import Any

from ...model.signature import Pairs
from ...model.stage import Function
from ..dotted import DottedNotation


class PythonNotation(DottedNotation):
    verbs = ("raise", "raises", "raised")
    must_reject = "pytest.raises({error}, {method})"

    def error(self, function: Function) -> str:
        return function.error or "ValueError"

    def pairs(self, declared: Pairs, value: Any) -> str:
        return repr(value)

    def literal(self, value: object) -> str:
        return repr(value)
