"""Calls and values as Python writes them."""

from typing import Any

from ...model.signature import Choice, Class, Step
from ...model.stage import Args, Function


class PythonNotation:
    verbs = ("raise", "raises", "raised")

    def name(self, function: Function) -> str:
        return function.name

    def error(self, function: Function) -> str:
        return function.error or "ValueError"

    def call(self, function: Function, args: Args) -> str:
        if isinstance(function.signature, Class):
            return show_steps(function.signature, args[0])
        return f"{function.name}({', '.join(map(repr, args))})"

    def value(self, function: Function, value: Any) -> str:
        if isinstance(function.signature, Class):
            return show_results(function.signature, value)
        return repr(value)


def show_steps(cls: Class, steps: list[Step]) -> str:
    lines = []
    for step in steps:
        variable = "other" if step.target else cls.name.lower()
        if (create := f"{variable} = {cls.name}.{cls.factory.name}()") not in lines:
            lines.append(create)
        arguments = ", ".join(f"[{' '.join(items)}]" for items in step.args)
        lines.append(f"{variable}.{step.method}({arguments})")
    return "; ".join(lines)


def show_results(cls: Class, names: list[str]) -> str:
    enums = [method.result for method in cls.methods if isinstance(method.result, Choice)]
    members = {name: f"{enum.name}.{name}" for enum in enums for name in enum.members}
    return ", then ".join(members.get(name, name) for name in names)
