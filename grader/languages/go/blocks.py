"""Find the bodies of functions and loops in a candidate's Go."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .. import braces
from .syntax import only_code

DECLARED = r"\bfunc(?:[ \t]*\(([^()]*)\)[ \t]*(?!func\b)(?=\w+\()|[ \t]+)(\w+)(?=\s*[(\[])"
TOKEN = re.compile(r"\b(?:struct|interface)\s*\{|[(\[{}\]),;=:\n]")


class Function(NamedTuple):
    """A function or a method that has a name and a body. The numbers are places in its file."""

    name: str
    receiver: str  # such as `g *Game`
    start: int
    name_end: int
    body: int  # just after its brace
    end: int  # just after the brace that closes it

    @property
    def owner(self) -> str:
        """The type whose method it is."""
        words = re.findall(r"\w+", self.receiver.partition("[")[0])
        return words[-1] if words else ""


def functions_in(text: str) -> Iterator[Function]:
    code = only_code(text)
    for found in re.finditer(DECLARED, code):
        if body := body_after(code, found.end()):
            end = braces.block_end(code, body) + 1
            yield Function(found[2], found[1] or "", found.start(), found.end(), body, end)


def function_bodies(text: str) -> set[int]:
    """Where each starts, also of a function without a name. `[]func(){` starts a list."""
    code = only_code(text)
    found = {body_after(code, each.end()) for each in re.finditer(r"(?<!\])\bfunc\b", code)}
    return found - {0}


def loop_bodies(text: str) -> Iterator[int]:
    """More of its line follows a block in a loop's head, as in `range []int{1, 2} {`."""
    code = only_code(text)
    for loop in re.finditer(r"\bfor\b", code):
        for token in outermost(code, loop.end()):
            if token[0] == "{":
                after = braces.block_end(code, token.end()) + 1
                if re.match(r"[ \t\r]*[\n;}]", code[after : after + 1000]):
                    yield token.end()
                    break


def body_after(code: str, start: int) -> int:
    """Where the body starts that follows a function's head. 0 if that is only a type."""
    for token in outermost(code, start):
        if token[0] == "{":
            return token.end()
        if token[0] in ",;=:\n":
            break
    return 0


def outermost(code: str, start: int) -> Iterator[re.Match[str]]:
    """The brackets that open and the separators, up to the end of the brackets around `start`."""
    depth = 0
    for token in TOKEN.finditer(code, start):
        if token[0] in ")]}":
            depth -= 1
            if depth < 0:
                return
        elif depth == 0:
            yield token
        if token[0][-1] in "([{":
            depth += 1
