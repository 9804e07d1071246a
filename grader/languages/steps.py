"""Show the method calls on a candidate's class, in a language that writes `object.method()`."""

from collections.abc import Callable

from ..model.signature import Choice, Class, Step


def show_steps(
    cls: Class, steps: list[Step], name: Callable[[str], str], declare: str, list_of: str
) -> str:
    """`declare` comes before a new variable. `list_of` has {} where a list's items go."""
    lines = []
    for step in steps:
        variable = "other" if step.target else cls.name.lower()
        if (create := f"{declare}{variable} = {cls.name}.{name(cls.factory.name)}()") not in lines:
            lines.append(create)
        arguments = ", ".join(list_of.format(" ".join(items)) for items in step.args)
        lines.append(f"{variable}.{name(step.method)}({arguments})")
    return "; ".join(lines)


def show_results(cls: Class, names: list[str]) -> str:
    enums = [method.result for method in cls.methods if isinstance(method.result, Choice)]
    members = {name: f"{enum.name}.{name}" for enum in enums for name in enum.members}
    return ", then ".join(members.get(name, name) for name in names)
