"""Put switches and counters into a candidate's Go. Every line keeps its number."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from ...kata.functions import GAME
from . import blocks, syntax
from .glue import HEADER, word_of

SWITCHES = "handkata/driver/switches"
METHODS = {"Add": "add", "ShowHand": "show_hand"}
OWN = "handkataOwn"  # before the name of the code behind a switch
HELPERS = """func handkataSwitch[F any](name string, own F) F {
    return handkataDriver.Function(name, own) }
func handkataFactory[F any](own F) F { return handkataDriver.Factory(own) }
func handkataMethod[F any](name string, game any, own F) F {
    return handkataDriver.Method(name, game, own) }
func handkataStep() { handkataDriver.Step() }
func handkataEnter(fields string) { handkataDriver.Enter(fields) }"""
HEAD = re.compile(r"\s*\(([^()]*)\)(.*)\{", re.DOTALL)  # after the function's name
NAMED = re.compile(r"\w+(\s+\S|\[\]|\*|\.\.\.)")  # a parameter, unless it is only a type


class Insertion(NamedTuple):
    place: int
    text: str


def inserted(text: str, insertions: Iterable[Insertion]) -> str:
    for place, new in sorted(insertions, reverse=True):
        text = text[:place] + new + text[place:]
    return text


def counters(text: str, file: str) -> Iterator[Insertion]:
    """`file` is the name that the driver gives it."""
    named = {each.body: each for each in blocks.functions_in(text)}
    for body, function in named.items():
        name = f"{function.owner}.{function.name}".lstrip(".")
        yield Insertion(body, f'handkataEnter("{file}\\t{name}");')
    loops = set(blocks.loop_bodies(text))
    for body in (blocks.function_bodies(text) | loops) - named.keys():
        around = [f for f in named.values() if f.body <= body < f.end and not f.owner]
        if body in loops and around:
            yield Insertion(body, f'handkataEnter("{file}\\t{around[0].name}*");')
        else:
            yield Insertion(body, "handkataStep();")


def game_types(texts: Iterable[str]) -> set[str]:
    """The types of a package that have the methods of a game."""
    methods = {(f.owner, f.name) for text in texts for f in blocks.functions_in(text)}
    return {owner for owner, _ in methods if owner and all((owner, m) in methods for m in METHODS)}


def switches(text: str, names: Mapping[str, str], games: Collection[str]) -> Iterator[Insertion]:
    """Rename their code, and put a switch before it. `names` has the kata's name for each."""
    code = syntax.only_code(text)
    for function in blocks.functions_in(text):
        own = OWN + function.name
        if function.owner in games and function.name in METHODS:
            switch = f'handkataMethod("{METHODS[function.name]}", handkata, handkata.{own})'
        elif not function.owner and function.name in names:
            switch = switch_for(names[function.name], own)
        else:
            continue
        if head := HEAD.fullmatch(code, function.name_end, function.body):
            yield Insertion(function.start, caller_of(switch, function, head[1], head[2]))
            yield Insertion(function.name_end - len(function.name), OWN)
    for name, (keyword, place) in syntax.declared_in(text).items():
        if name in names and keyword == "var":
            yield Insertion(code.index(name, place), OWN)
    for game in games:  # without a field, all games would have one address
        for empty in re.finditer(rf"\b{game}\s+struct\s*\{{(?=\s*\}})", code):
            yield Insertion(empty.end(), "_ byte")


def switch_for(name: str, own: str) -> str:
    return f"handkataFactory({own})" if name == GAME.name else f'handkataSwitch("{name}", {own})'


def caller_of(switch: str, function: blocks.Function, parameters: str, results: str) -> str:
    """One line with a function like this one, which passes its arguments to the switch."""
    types = types_of(parameters)
    declared = ", ".join(f"handkata{at} {each}" for at, each in enumerate(types))
    passed = ", ".join(f"handkata{at}" for at in range(len(types)))
    dots = "..." if "..." in parameters else ""
    receiver = f"(handkata {types_of(function.receiver)[0]})" if function.owner else ""
    verb = "return" if results.strip("() \t") else ""
    line = f"func {receiver} {function.name}({declared}) {results}"
    return " ".join(f"{line} {{ {verb} {switch}({passed}{dots}) }};".split())


def types_of(parameters: str) -> list[str]:
    """The type of each parameter. In `a, b string`, the first has that of the second."""
    parts = [part.strip() for part in parameters.split(",") if part.strip()]
    if not any(map(NAMED.match, parts)):
        return parts
    types: list[str] = []
    for part in reversed(parts):
        types.insert(0, re.sub(r"^\w+", "", part) or types[0])
    return types


def glue(package: str, code: Mapping[str, str], names: Mapping[str, str]) -> str:
    """One more file for a package, given the text of its files as the candidate wrote them."""
    variables, known = [], []
    for path, text in code.items():
        for name, (keyword, place) in syntax.declared_in(text).items():
            blame = f"//line {path}:{syntax.line_at(text, place)}"  # for an error in the next line
            if name in names and keyword == "var":
                variables += [blame, f"var {name} = {switch_for(names[name], OWN + name)}"]
            if name in names and keyword in ("func", "var"):
                known += [blame, f'handkataDriver.Offer("{names[name]}", {name})']
            elif keyword == "const" and (word := word_of(name)):
                known += [blame, f'handkataDriver.Constant("{word}", {name})']
    header = HEADER.format(package, SWITCHES)
    return "\n".join([header, HELPERS, *variables, "func init() {", *known, "}"])
