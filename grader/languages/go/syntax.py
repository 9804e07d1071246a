"""Look at a candidate's Go without compiling it. A broken file is not an error here."""

import re
from functools import lru_cache
from typing import NamedTuple

from .. import braces

NOT_CODE = braces.not_code(r"`[^`]*`?")
PACKAGE = re.compile(r"\bpackage[ \t]+(\w+)")
FUNCTION = re.compile(r"\bfunc[ \t]+(\w+)\s*[(\[]")
METHOD = re.compile(r"^func[ \t]*\([^()]*\)[ \t]*(\w+)\(", re.MULTILINE)
STUB = re.compile(r'[^{]*\{\s*panic\("not written yet"\)')


class Declaration(NamedTuple):
    keyword: str  # func, var, const or type
    place: int


def only_code(text: str) -> str:
    return braces.blanked(NOT_CODE, text)


def fingerprint(text: str) -> str:
    return braces.squeezed(NOT_CODE, text)


def line_at(text: str, place: int) -> int:
    return text.count("\n", 0, place) + 1


def package_of(text: str) -> str:
    found = PACKAGE.search(only_code(text))
    return found[1] if found else ""


@lru_cache(maxsize=200)
def words_in(text: str) -> set[str]:
    """The names that are used. One that follows a dot starts with that dot."""
    return set(re.findall(r"(?:(?<!\.)\.)?\w+", only_code(text)))


@lru_cache(maxsize=200)
def methods_in(text: str) -> dict[str, int]:
    return {method[1]: method.start() for method in METHOD.finditer(only_code(text))}


@lru_cache(maxsize=200)
def imports_in(text: str) -> dict[str, int]:
    """The line of each imported package."""
    found: dict[str, int] = {}
    for clause in re.finditer(r"\bimport\b[ \t]*(\([^)]*|[^;\n]*)", only_code(text)):
        for path in NOT_CODE.finditer(text, clause.start(), clause.end()):
            if path[0][0] in '"`':
                found[path[0].strip('"`')] = line_at(text, path.start())
    return found


@lru_cache(maxsize=200)
def declared_in(text: str) -> dict[str, Declaration]:
    """The names that the file adds to its package."""
    code = only_code(text)
    found = {match[1]: Declaration("func", match.start()) for match in FUNCTION.finditer(code)}
    names = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)")
    depth, group = 0, ""
    for token in re.finditer(r"\b(var|const|type)\b(\s*\()?|[(){};\n]", code):
        keyword = ""
        if token[1] and depth == 0:
            keyword, group = token[1], token[1] if token[2] else ""
        elif token[0] in ";\n" and depth == 1:
            keyword = group
        if keyword and (listed := names.match(code, token.end())):
            for name in re.findall(r"\w+", listed[1]):
                found.setdefault(name, Declaration(keyword, listed.start(1)))
        depth += (token[0][-1] in "({") - (token[0] in ")}")
        group = group if depth else ""
    return {name: each for name, each in found.items() if name not in ("_", "init", "main")}


@lru_cache(maxsize=200)
def functions_in(text: str) -> dict[str, bool]:
    """For each function and variable, whether it has more code than a skeleton's."""
    declared = declared_in(text).items()
    places = {name: each.place for name, each in declared if each.keyword in ("func", "var")}
    return {name: has_code(text, place) for name, place in places.items()}


def has_code(text: str, place: int) -> bool:
    return not STUB.match(braces.without_comments(NOT_CODE, text[place : place + 2000]))


@lru_cache(maxsize=200)
def set_at_start(text: str) -> set[str]:
    """The variables that the file's `init` may set, and the functions that it calls for effect."""
    code, found = only_code(text), set()
    for init in re.finditer(r"\bfunc\s+init\s*\(\s*\)\s*\{", code):
        body = code[init.end() - 1 : braces.block_end(code, init.end())]
        found |= set(re.findall(r"[{;\n][ \t]*(\w+)[.(]", body))
        found |= set(re.findall(r"\b(\w+)(?:\[[^\]\n]*\]|\.\w+)*[ \t]*=(?!=)", code))
    return found


def body_of(text: str) -> str:
    """Without the lines at the top, which may differ in a copy."""
    return re.sub(r"(?ms)^(package \w+|import (\(.*?\)|\S+))", "", text)
