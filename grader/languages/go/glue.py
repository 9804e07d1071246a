"""The Go code that joins a candidate's package to the driver."""

import re
from collections.abc import Iterable, Mapping

from ...kata.functions import GAME, HAND, KIND, SUIT
from ...kata.reading import normalised
from ...kata.rules import GROUPS
from ...kata.stages import FUNCTIONS
from ...model.signature import Basic, Class, ListOf
from ...model.stage import Function
from ..spelling import pascal_case
from . import syntax
from .layout import NEW_GAME

HEADER = """package {}
import handkataDriver "{}"
func handkataExit[F any](name string, exit F) F {{ return handkataDriver.InPlaceOf(name, exit) }}
"""
DRIVER = "handkata/driver"
EXIT = re.compile(r"(?<![\w.])(os\.Exit|log\.Fatal(?:f|ln)?)(?=\()")
WORDS = [*KIND.members, *SUIT.members, *HAND.members, *GROUPS, "win", "lose", "tie", "undecided"]
NUMBERS = (Basic.INTEGER, Basic.BIG_INTEGER, ListOf(Basic.INTEGER))


def prepared(text: str, is_main: bool) -> str:
    """The candidate's file as it is compiled. Every line keeps its number.

    A call that would end the program fails only that call, and the driver has the only `main`.
    """
    changes = [(EXIT, r'handkataExit("\1", \1)')]
    if is_main:
        changes += [(syntax.PACKAGE, "package main"), (re.compile(r"\bfunc +main\b"), "func _")]
    return changed(text, changes)


def changed(text: str, changes: Iterable[tuple[re.Pattern[str], str]]) -> str:
    """Replace what each pattern finds outside comments and strings."""
    for pattern, new in changes:
        for found in reversed(list(pattern.finditer(syntax.only_code(text)))):
            text = text[: found.start()] + found.expand(new) + text[found.end() :]
    return text


def glue(package: str, code: Mapping[str, str]) -> str:
    """One more file for the package. In `main`, it hands the functions to the driver."""
    if package != "main":
        return HEADER.format(package, DRIVER)
    functions = {pascal_case(name): function for name, function in FUNCTIONS.items()}
    functions[NEW_GAME] = functions.pop(GAME.name)
    lines = [HEADER.format(package, DRIVER), "func main() {"]
    for path, text in code.items():
        for name, (keyword, place) in syntax.declared_in(text).items():
            blame = f"//line {path}:{syntax.line_at(text, place)}"  # for an error in the next line
            if name in functions and keyword in ("func", "var"):
                lines += [blame, offer(name, functions[name])]
            elif keyword == "const" and (word := word_of(name)):
                lines += [blame, f'handkataDriver.Constant("{word}", {name})']
    return "\n".join([*lines, "//line glue.go:1", "handkataDriver.Serve() }"])


def offer(name: str, function: Function) -> str:
    numbers = not isinstance(function.signature, Class) and function.signature.result in NUMBERS
    options = f"{numbers}, {function.returns_new_list}".lower()
    return f'handkataDriver.Offer("{function.name}", {name}, {options})'


def word_of(name: str) -> str | None:
    """The word of the kata that a constant stands for: TWO_PAIRS for `TwoPairs`, `HandTwoPairs`."""
    plain = re.sub("^(kind|rank|suit|handtype|hand|type|outcome)", "", normalised(name))
    return next((word for word in WORDS if normalised(word) == plain), None)
