"""Prepare a submission for the driver in driver/switched, which runs tests and measures."""

import re

from ...kata.functions import CARD
from ...kata.stages import FUNCTIONS
from ...model.signature import Basic, Class, Pairs
from ...model.stage import Function, Stage
from ..layout import Layout
from ..spelling import camel_case
from . import syntax

CONSTANT = re.compile(r"\bconst(?=\s+\w+\s*=|\s*\{)")
DEFAULT = re.compile(rf"\bexport default ({'|'.join(map(camel_case, FUNCTIONS))})(?=;|\s*$)", re.M)
DOOR = "\nfunction HandkataEval(code) { return eval(code); }"


def switchable(module: object) -> object:
    """The module, with names that the driver can give other values. No line moves."""
    if not (isinstance(module, dict) and "code" in module):
        return module
    code = DEFAULT.sub(r"export { \1 as default }", CONSTANT.sub("let  ", module["code"]))
    return module | {"code": code + DOOR}


def described(function: Function) -> dict[str, object]:
    """What a switch must know. The candidate's answer to `sample` shows the form of a result."""
    signature = function.signature
    if isinstance(signature, Class):
        return {"card": [[name, choice.members[-1]] for name, choice in CARD.fields.items()]}
    sample = None
    if isinstance(signature.result, Pairs):
        sample = "23456"
    elif signature.result is Basic.BIG_INTEGER:
        sample = "23456 1"
    return {"arity": len(signature.parameters), "sample": sample}


def without_helpers(layout: Layout, tests: list[str]) -> list[str]:
    """A file that declares no test, and that another imports, runs only as part of that one."""
    imported = {other for file in tests for other in layout.used_by(file)}
    return [f for f in tests if f not in imported or syntax.declares_tests(layout.sources[f])]


def source_behind(layout: Layout, stage: Stage, used: list[str]) -> str | None:
    """The first of a stage's files that has its functions. Its own may only pass them on."""
    return next((file for file in used if layout.defined(file, stage)), None)
