"""Look at a candidate's Java without compiling it. A broken file is not an error here."""

import re
from functools import lru_cache

from .. import braces

NOT_CODE = braces.not_code(r'""".*?(?:"""|\Z)')
TYPE = re.compile(r"\b(?:class|enum|interface|record)\s+(\w+)")
METHOD = re.compile(r"[\w>\]]\s+(\w+)\s*\(([^(){};]*)\)\s*(?:throws[\w\s,.]*)?\{")
STUB = re.compile(r"\s*throw\s+new\s+UnsupportedOperationException\b")


def only_code(text: str) -> str:
    return braces.blanked(NOT_CODE, text)


def fingerprint(text: str) -> str:
    return braces.squeezed(NOT_CODE, text)


def package_of(text: str) -> str:
    found = re.search(r"\bpackage\s+([\w.]+)\s*;", only_code(text))
    return found[1] if found else ""


def types_in(text: str) -> list[str]:
    """The names of the classes, enums, interfaces and records, the inner ones too."""
    return TYPE.findall(only_code(text))


def words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", only_code(text)))


@lru_cache(maxsize=200)
def methods_in(text: str) -> list[tuple[str, str, bool]]:
    """Each method's name, its parameters, and whether it has more code than a skeleton's."""
    code = only_code(text)
    return [(m[1], m[2], not STUB.match(code, m.end())) for m in METHOD.finditer(code)]


@lru_cache(maxsize=200)
def outer_types(text: str) -> dict[str, bool]:
    """The types that are not inside another, and whether each is public."""
    code, found, depth, start = only_code(text), {}, 0, 0
    for match in re.finditer(r"[{};]|" + TYPE.pattern, code):
        if match[1] and depth == 0:
            found[match[1]] = "public" in code[start : match.start()].split()
        elif not match[1]:
            depth += {"{": 1, "}": -1, ";": 0}[match[0]]
            start = match.end()
    return found
