"""Names, types, calls and values as Java writes them."""

from typing import Any

from ...kata.stages import STAGE_OF
from ...model.signature import Basic, Class, ListOf, Pairs, Signature, Type
from ...model.stage import Args, Function, Stage
from ..dotted import DottedNotation
from ..spelling import camel_case, pascal_case, quoted

TYPES = {Basic.TEXT: "String", Basic.INTEGER: "int", Basic.BIG_INTEGER: "long"}


def class_name(stage: Stage) -> str:
    signature = stage.functions[0].signature
    return signature.name if isinstance(signature, Class) else pascal_case(stage.id)


def type_name(declared: Type | None) -> str:
    if declared is None:
        return "void"
    if isinstance(declared, Basic):
        return TYPES[declared]
    if isinstance(declared, ListOf):
        return (
            "List<Integer>"
            if declared.item is Basic.INTEGER
            else f"List<{type_name(declared.item)}>"
        )
    return declared.name


def declaration(signature: Signature) -> str:
    parameters = ", ".join(f"{type_name(t)} {name}" for name, t in signature.parameters.items())
    return f"{type_name(signature.result)} {camel_case(signature.name)}({parameters})"


class JavaNotation(DottedNotation):
    verbs = ("throw", "throws", "threw")
    declare, new, list_of = "var ", "new ", "List.of({})"
    must_reject = "assertThrows({error}.class, () -> {method}())"

    def name(self, name: str) -> str:
        return camel_case(name)

    def error(self, function: Function) -> str:
        return function.error or "IllegalArgumentException"

    def call(self, function: Function, args: Args) -> str:
        call = super().call(function, args)
        if isinstance(function.signature, Class):
            return call
        return f"{class_name(STAGE_OF[function.name])}.{call}"

    def pairs(self, declared: Pairs, value: Any) -> str:
        fields = [self.literal(text) for pair in value for text in pair]
        return f"new {declared.name}({', '.join(fields)})"

    def literal(self, value: object) -> str:
        if isinstance(value, list):
            return f"List.of({', '.join(map(self.literal, value))})"
        if isinstance(value, int):
            return f"{value}L" if abs(value) >= 2**31 else str(value)
        if isinstance(value, str):
            return quoted(value)
        return "null" if value is None else repr(value)
