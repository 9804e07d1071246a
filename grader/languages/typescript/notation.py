"""Names, types, calls and values as TypeScript writes them."""

from typing import Any

from ...model.signature import Basic, ListOf, Pairs, Signature, Type
from ...model.stage import Function, Stage
from ..dotted import DottedNotation
from ..spelling import camel_case, quoted


def module_name(stage: Stage) -> str:
    return camel_case(stage.id.replace("-", "_"))


def type_name(declared: Type | None) -> str:
    if declared is None:
        return "void"
    if isinstance(declared, Basic):
        return "string" if declared is Basic.TEXT else "number"
    if isinstance(declared, ListOf):
        return f"{type_name(declared.item)}[]"
    return declared.name


def declaration(signature: Signature) -> str:
    parameters = ", ".join(f"{name}: {type_name(t)}" for name, t in signature.parameters.items())
    return f"{camel_case(signature.name)}({parameters}): {type_name(signature.result)}"


def field_names(pairs: Pairs) -> list[str]:
    return [camel_case(name) for pair in pairs.fields for name in pair]


class TypeScriptNotation(DottedNotation):
    verbs = ("throw", "throws", "threw")
    declare, new = "const ", "new "
    must_reject = "assert.throws(() => {method}(), {error})"

    def name(self, name: str) -> str:
        return camel_case(name)

    def error(self, function: Function) -> str:
        return function.error or "RangeError"

    def pairs(self, declared: Pairs, value: Any) -> str:
        texts = [self.literal(text) for pair in value for text in pair]
        fields = zip(field_names(declared), texts, strict=True)
        return "{ " + ", ".join(f"{name}: {text}" for name, text in fields) + " }"

    def literal(self, value: object) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(self.literal, value))}]"
        if isinstance(value, str):
            return quoted(value)
        return "undefined" if value is None else repr(value)
