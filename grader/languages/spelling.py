"""The kata's names and texts, as several languages write them."""

import json
from collections.abc import Callable

from ..model.signature import Class, Signature
from ..model.stage import Stage


def camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.replace("-", "_").split("_"))


def can_be_shown(character: str) -> bool:
    """Few fonts have the characters past U+FFFF."""
    return character.isprintable() and character <= "\uffff"


def quoted(text: str, escape: Callable[[str], str] = json.dumps) -> str:
    """A string literal. `escape` gives the literal of one character that cannot be shown."""
    literal = json.dumps(text, ensure_ascii=False)
    return "".join(each if can_be_shown(each) else escape(each)[1:-1] for each in literal)


def signatures(stage: Stage) -> list[Signature]:
    """The stage's functions, or the methods of its class."""
    found: list[Signature] = []
    for function in stage.functions:
        signature = function.signature
        found += signature.methods if isinstance(signature, Class) else [signature]
    return found
