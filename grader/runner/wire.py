"""Values as the fields of a line. languages/other/templates/PROTOCOL.md describes them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from ..model.answers import Member
from ..model.signature import Basic, Choice, Class, ListOf, Pairs, Record, Step, Type
from ..model.stage import Args, Function

ESCAPES = str.maketrans({"\\": "\\\\", "\t": "\\t", "\n": "\\n", "\r": "\\r"})
LETTERS = {"t": "\t", "n": "\n", "r": "\r"}
NOTHING = "\\0"
MEMBER = re.compile(r"(\w+)\\=(.*)")
INTEGER = re.compile("-?[0-9]{1,100}")
MAX_DEPTH = 4


def request(function: Function, args: Args) -> str:
    signature = function.signature
    if isinstance(signature, Class):
        steps = [step_fields(signature, step) for step in args[0]]
        return f"{function.name}\t{as_list(steps)}\n"
    return "\t".join([function.name, *map(fields_of, args)]) + "\n"


def as_list(items: Iterable[str]) -> str:
    return "\t".join(["[", *items, "]"])


def fields_of(value: Any) -> str:
    if isinstance(value, str):
        if value.isalnum():  # most are, and this is much faster
            return value
        return "\\" + value if value in ("[", "]") else value.translate(ESCAPES)
    return as_list(map(fields_of, value))


def step_fields(cls: Class, step: Step) -> str:
    (method,) = [method for method in cls.methods if method.name == step.method]
    arguments = map(spelled_out, method.parameters.values(), step.args)
    verb = "try" if step.may_be_rejected else "do"
    return as_list([str(step.target), verb, step.method, *arguments])


def spelled_out(declared: Type, value: Any) -> str:
    """The value's fields, with each record as its class's name and its members' names."""
    if isinstance(declared, ListOf):
        return as_list([spelled_out(declared.item, item) for item in value])
    if isinstance(declared, Record):
        return record_fields(value, declared.name, *declared.fields.values())
    return fields_of(value)


@cache
def record_fields(letters: str, name: str, *enums: Choice) -> str:
    pairs = zip(enums, letters, strict=True)
    return as_list([name, *(enum.members[enum.letters.index(letter)] for enum, letter in pairs)])


def unescaped(field: str) -> str:
    if "\\" not in field:
        return field
    return re.sub(r"\\(.)", lambda found: LETTERS.get(found[1], found[1]), field)


def result_of(function: Function, fields: list[str]) -> object:
    """The answer in the fields. Raises ValueError unless they are exactly one value."""
    (value,) = read_list(iter([*fields, "]"]), 0)
    signature = function.signature
    return value if isinstance(signature, Class) else typed(value, signature.result)


def read_list(fields: Iterator[str], depth: int) -> list[object]:
    values: list[object] = []
    for field in fields:
        if field == "]":
            if depth == 0 and next(fields, None) is not None:
                break
            return values
        if field == "[":
            if depth == MAX_DEPTH:
                break
            values.append(read_list(fields, depth + 1))
        elif "\\" in field and (member := MEMBER.fullmatch(field)):
            values.append(Member("", member[1], unescaped(member[2])))
        else:
            values.append(None if field == NOTHING else unescaped(field))
    raise ValueError("the brackets do not match")


def typed(value: object, declared: Type | None) -> object:
    """Numbers and pairs where the signature has them. Anything else is left for the judge."""
    if isinstance(value, str) and declared in (Basic.INTEGER, Basic.BIG_INTEGER):
        return int(value) if INTEGER.fullmatch(value) else value
    if isinstance(value, list) and isinstance(declared, ListOf) and declared.item is not Basic.TEXT:
        return [typed(item, declared.item) for item in value]
    if (
        isinstance(value, list)
        and isinstance(declared, Pairs)
        and len(value) == 2 * len(declared.fields)
    ):
        return [value[at : at + 2] for at in range(0, len(value), 2)]
    return value
