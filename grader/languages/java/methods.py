"""Find where each method of a named class begins and ends, in order to edit the file."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .. import braces
from .syntax import TYPE, only_code

MARK = re.compile(r"[(){;]")
ANNOTATION = re.compile(r"@(?!interface\b)([\w.]+)(?:\s*\((?:[^()]|\([^()]*\))*\))?")
HEADING = re.compile(r"([^=()]*[\w>\]])\s+([\w$]+)\s*\(([^()]*)\)[\w\s,.]*")


class Method(NamedTuple):
    owners: tuple[str, ...]  # the classes around it, the outermost first
    annotations: list[str]
    words: list[str]  # its modifiers and its type
    name: str
    parameters: list[str]  # each with its type, without type arguments
    start: int  # the place before its annotations
    body: int  # after its opening brace
    end: int  # after its closing brace


def methods_of(text: str) -> list[Method]:
    return list(methods_between(only_code(text), 0, len(text), ()))


def methods_between(code: str, start: int, end: int, owners: tuple[str, ...]) -> Iterator[Method]:
    for before, body, after in blocks(code, start, end):
        written = code[before : body - 1]
        heading = ANNOTATION.sub(" ", written)
        if found := TYPE.search(heading):
            yield from methods_between(code, body, after - 1, (*owners, found[1]))
        elif found := HEADING.fullmatch(heading):
            annotations, words = ANNOTATION.findall(written), found[1].split()
            parameters = parameters_in(found[3])
            yield Method(owners, annotations, words, found[2], parameters, before, body, after)


def blocks(code: str, start: int, end: int) -> Iterator[tuple[int, int, int]]:
    """Where each member with braces starts, opens and ends. An annotation may have braces too."""
    at, brackets = start, 0
    while mark := MARK.search(code, at, end):
        at = mark.end()
        if mark[0] in "()":
            brackets += 1 if mark[0] == "(" else -1
        elif mark[0] == ";" and not brackets:
            start = at
        elif not brackets:
            after = braces.block_end(code, at) + 1
            yield start, at, after
            start = at = after


def parameters_in(text: str) -> list[str]:
    while (plain := re.sub(r"<[^<>]*>", " ", text)) != text:
        text = plain
    return [each.strip() for each in text.split(",") if each.strip()]


def with_insertions(text: str, insertions: list[tuple[int, str]]) -> str:
    """None may have a line end, so that every line keeps its number."""
    for place, inserted in sorted(insertions, reverse=True):
        text = text[:place] + inserted + text[place:]
    return text
