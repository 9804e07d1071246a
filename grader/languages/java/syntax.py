"""Look at a candidate's Java without compiling it. A broken file is not an error here."""

import re
from functools import lru_cache

# Comments, text blocks, strings and characters. One that is not closed runs to the end.
NOT_CODE = re.compile(
    r'//[^\n]*|/\*.*?(?:\*/|\Z)|""".*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*"?|\'(?:\\.|[^\'\\\n])*\'?', re.S
)
TYPE = re.compile(r"\b(?:class|enum|interface|record)\s+(\w+)")
METHOD = re.compile(r"[\w>\]]\s+(\w+)\s*\(([^(){};]*)\)\s*(?:throws[\w\s,.]*)?\{")
STUB = re.compile(r"\s*throw\s+new\s+UnsupportedOperationException\b")


@lru_cache(maxsize=200)
def only_code(text: str) -> str:
    """The text with spaces in place of comments and strings. Every place stays the same."""
    return NOT_CODE.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)


def fingerprint(text: str) -> str:
    """Equal for code that differs only in layout and comments."""
    without_comments = NOT_CODE.sub(lambda found: "" if found[0][0] == "/" else found[0], text)
    return "".join(without_comments.split())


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


def block_end(code: str, start: int) -> int:
    """The place of the brace that closes the block in which `start` is."""
    depth = 1
    for brace in re.compile("[{}]").finditer(code, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return len(code)
