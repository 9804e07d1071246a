"""Put a counter into each method and loop. driver/switches/Steps.java is behind it."""

import json
import re
from collections.abc import Iterator

from .. import probing
from .methods import methods_of, with_insertions
from .syntax import only_code

LOOP = re.compile(r"\b(?:for|while)\s*\(")
DO = re.compile(r"\bdo\b")
ORDER = re.compile(r"\bstatic\b[\w\s.]*\bComparator\s*<[^;=(){}]*>\s*(\w+)\s*=")
CALLS_A_CONSTRUCTOR = re.compile(r"\s*(this|super)\s*\(")  # nothing may stand before that
EMPTY = re.compile(r"\s*;")  # which is also how a `do` loop ends


def with_counters(name: str, text: str) -> str:
    """`name` is what the driver will call the file."""
    return with_insertions(text, list(counters(name, text)))


def counters(name: str, text: str) -> Iterator[tuple[int, str]]:
    code, methods = only_code(text), methods_of(text)

    def place(member: str) -> str:
        return json.dumps(f"{name}\t{member}")

    def before_body(at: int) -> tuple[int, str]:
        """The loop's own body follows, with or without braces."""
        around = "".join(method.name for method in methods if method.body <= at < method.end)
        return at, f" if (handkata.Steps.loop({place(around + probing.LOOP)})) throw null; else "

    for method in methods:
        if not CALLS_A_CONSTRUCTOR.match(code, method.body):
            yield method.body, f" handkata.Steps.enter({place(method.name)});"
    for loop in LOOP.finditer(code):
        body = end_of(code, loop.end(), ")") + 1
        if not EMPTY.match(code, body):
            yield before_body(body)
    for loop in DO.finditer(code):
        yield before_body(loop.end())
    for order in ORDER.finditer(code):
        yield order.end(), f" handkata.Steps.counted({place(order[1])},"
        yield end_of(code, order.end(), ";"), ")"


def end_of(code: str, start: int, last: str) -> int:
    """The place of the first such character that is in no further brackets."""
    at, depth = start, 0
    while at < len(code) and (depth or code[at] != last):
        depth += (code[at] in "({") - (code[at] in ")}")
        at += 1
    return at
