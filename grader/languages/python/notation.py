"""Calls and values as Python writes them."""

from typing import Any

from ...model.signature import Pairs
from ...model.stage import Function
from ..dotted import DottedNotation
from ..spelling import can_be_shown


class PythonNotation(DottedNotation):
    verbs = ("raise", "raises", "raised")
    must_reject = "pytest.raises({error}, {method})"

    def error(self, function: Function) -> str:
        return function.error or "ValueError"

    def pairs(self, declared: Pairs, value: Any) -> str:
        return repr(value)

    def literal(self, value: object) -> str:
        return "".join(each if can_be_shown(each) else ascii(each)[1:-1] for each in repr(value))
