"""The kata's names and texts, as the languages with braces write them."""

import json
from collections.abc import Callable

from ..model.signature import Class, Signature
from ..model.stage import Stage


def camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.replace("-", "_").split("_"))


def quoted(text: str, escape: Callable[[str], str] = json.dumps) -> str:
    """A string literal. `escape` gives the literal of one character that cannot be printed."""
    literal = json.dumps(text, ensure_ascii=False)
    return "".join(each if each.isprintable() else escape(each)[1:-1] for each in literal)


def signatures(stage: Stage) -> list[Signature]:
    """The stage's functions, or the methods of its class."""
    found: list[Signature] = []
    for function in stage.functions:
        signature = function.signature
        found += signature.methods if isinstance(signature, Class) else [signature]
    return found
