"""The kata's names, for the languages that join words with capital letters."""

from ..model.signature import Class, Signature
from ..model.stage import Stage


def camel_case(name: str) -> str:
    first, *others = name.split("_")
    return first + "".join(word.capitalize() for word in others)


def pascal_case(name: str) -> str:
    return "".join(word.capitalize() for word in name.replace("-", "_").split("_"))


def signatures(stage: Stage) -> list[Signature]:
    """The stage's functions, or the methods of its class."""
    found: list[Signature] = []
    for function in stage.functions:
        signature = function.signature
        found += signature.methods if isinstance(signature, Class) else [signature]
    return found
