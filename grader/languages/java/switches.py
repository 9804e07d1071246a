"""Put a switch at the start of each named method. driver/switches/Switch.java is behind it."""

import re

from ...kata.stages import CODING
from ...model.signature import Basic, Class, Signature
from ...model.stage import Function, Stage
from ..spelling import camel_case
from . import syntax
from .layout import JavaLayout
from .methods import Method, methods_of, with_insertions
from .notation import class_name

TAKES_TEXT = re.compile(r"\b(String|CharSequence|Object)\s+[\w$]+$")
TAKES_LIST = re.compile(r"\b(List|ArrayList|Collection|Iterable)\s+[\w$]+$")


def with_switches(layout: JavaLayout, file: str, text: str) -> str:
    insertions = []
    for stage in CODING:
        if is_home(layout, file, stage):
            for function in stage.functions:
                for signature in signatures_of(function):
                    if method := named_method(text, stage, signature):
                        insertions.append((method.body, switch(function, signature, method)))
    return with_insertions(text, insertions)


def is_home(layout: JavaLayout, file: str, stage: Stage) -> bool:
    """The stage's file. `Game` may be an interface, with its code in another."""
    declared = stage.functions[0].signature
    if file == layout.file_of(stage):
        return True
    inherits = rf"\b(extends|implements)\s+{declared.name}\b"
    code = syntax.only_code(layout.sources[file])
    return isinstance(declared, Class) and bool(re.search(inherits, code))


def signatures_of(function: Function) -> list[Signature]:
    declared = function.signature
    return [declared.factory, *declared.methods] if isinstance(declared, Class) else [declared]


def named_method(text: str, stage: Stage, signature: Signature) -> Method | None:
    """The one that the coding stage calls. Others of its name are helpers."""
    found = [method for method in methods_of(text) if fits(method, signature)]
    found.sort(key=lambda method: (method.owners[-1:] != (class_name(stage),), len(method.owners)))
    return found[0] if found else None


def fits(method: Method, signature: Signature) -> bool:
    wanted = [TAKES_TEXT if t is Basic.TEXT else TAKES_LIST for t in signature.parameters.values()]
    if method.name != camel_case(signature.name) or len(method.parameters) != len(wanted):
        return False
    return all(map(re.search, wanted, method.parameters))


def switch(function: Function, signature: Signature, method: Method) -> str:
    step = signature.name if isinstance(function.signature, Class) else ""
    arguments = [f'"{function.name}"', f'"{step}"', "null" if "static" in method.words else "this"]
    arguments += [parameter.split()[-1] for parameter in method.parameters]
    call = f"handkata.Switch.call({', '.join(arguments)});"
    action = f"{call} return;" if "void" in method.words else f"return {call}"
    return f' if (handkata.Switch.isOn("{function.name}")) {{ {action} }}'
