"""Names, types, calls and values as Go writes them."""

from typing import Any

from ...kata.functions import CARD
from ...model.signature import Basic, Class, ListOf, Pairs, Signature, Type
from ...model.stage import Args, Function, Stage
from ..spelling import pascal_case, quoted

TYPES = {Basic.TEXT: "string", Basic.INTEGER: "int", Basic.BIG_INTEGER: "int64"}


def file_name(stage: Stage) -> str:
    return f"{stage.id.replace('-', '_')}.go"


def constant(member: str) -> str:
    return "HighCard" if member == "HIGHCARD" else pascal_case(member)


def type_name(declared: Type) -> str:
    if isinstance(declared, Basic):
        return TYPES[declared]
    return f"[]{type_name(declared.item)}" if isinstance(declared, ListOf) else declared.name


def declaration(signature: Signature) -> str:
    """Such as `Compare(hand1, hand2 string) (int, error)`."""
    types = [type_name(each) for each in signature.parameters.values()]
    parameters = [
        name if types[at + 1 : at + 2] == [types[at]] else f"{name} {types[at]}"
        for at, name in enumerate(signature.parameters)
    ]
    result = f"({type_name(signature.result)}, error)" if signature.result else "error"
    return f"{pascal_case(signature.name)}({', '.join(parameters)}) {result}"


class GoNotation:
    verbs = ("end with", "ends with", "ended with")  # true of an error, and of a panic

    def name(self, name: str) -> str:
        return pascal_case(name)

    def error(self, function: Function) -> str:
        return "an error"

    def call(self, function: Function, args: Args) -> str:
        signature = function.signature
        if not isinstance(signature, Class):
            arguments = map(self.typed, signature.parameters.values(), args)
            return f"{self.name(function.name)}({', '.join(arguments)})"
        lines = []
        for step in args[0]:
            variable = "other" if step.target else signature.name.lower()
            if (create := f"{variable} := New{signature.name}()") not in lines:
                lines.append(create)
            arguments = map(card_slice, step.args)
            lines.append(f"{variable}.{self.name(step.method)}({', '.join(arguments)})")
        return "; ".join(lines)

    def value(self, function: Function, value: Any) -> str:
        signature = function.signature
        if isinstance(signature, Class):
            names = ["an error" if name == function.error else name for name in value]
            return ", then ".join(constant(name) if name.isupper() else name for name in names)
        if isinstance(signature.result, Pairs):
            fields = [self.literal(text) for pair in value for text in pair]
            return f"{signature.result.name}{{{', '.join(fields)}}}"
        return self.typed(signature.result, value)

    def typed(self, declared: Type | None, value: object) -> str:
        if isinstance(declared, ListOf) and isinstance(value, list):
            return type_name(declared) + without_type(value)
        return without_type(value)

    def literal(self, value: object) -> str:
        declared, item = "", value
        while isinstance(item, list):
            declared, item = declared + "[]", item[0] if item else ""
        if declared:
            declared += {str: "string", int: "int"}.get(type(item), "any")
        return declared + without_type(value)


def card_slice(cards: list[str]) -> str:
    fields = (", ".join(constant(member) for _, member in CARD.members(card)) for card in cards)
    return "[]Card{" + ", ".join("{" + each + "}" for each in fields) + "}"


def without_type(value: object) -> str:
    if isinstance(value, list):
        return "{" + ", ".join(map(without_type, value)) + "}"
    if isinstance(value, str):
        return quoted(value, lambda character: f'"\\U{ord(character):08x}"')
    return "nil" if value is None else repr(value)
