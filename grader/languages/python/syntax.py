"""Look at a candidate's Python without running it. A broken file is not an error here."""

import ast
import re
import warnings

MAX_PARSED = 2**19  # a syntax tree takes a few hundred times the memory of its text


def parse(data: bytes | str) -> ast.Module:
    """The file's syntax tree, or an empty one."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(data if len(data) <= MAX_PARSED else "")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return ast.parse("")


def top_names(text: str) -> dict[str, bool]:
    """The names that the file defines, and whether each has more code than a skeleton's."""
    written = written_names(text)
    found = {name: name in written for name in re.findall(r"(?m)^(?:def|class) +(\w+)", text)}
    return found | dict.fromkeys(re.findall(r"(?m)^(\w+) *=", text), True)


def imported_words(text: str) -> set[str]:
    """The names on the file's import lines."""
    lines = re.findall(r"^[ \t]*(?:from|import) (.*)", text, re.MULTILINE)
    return set(re.findall(r"\w+", " ".join(lines)))


def fingerprint(node: ast.AST) -> str:
    """Equal for code that differs only in layout, quotes and comments."""
    try:
        return re.sub(r"(\s|\\n)+", " ", ast.dump(node))
    except RecursionError:
        return ""


def plain_layout(text: str) -> str:
    """The code as Python itself would write it, or as it is if that cannot be done."""
    try:
        return ast.unparse(parse(text)) or text
    except RecursionError:
        return text


def written_names(text: str) -> set[str]:
    """The functions and classes at the top of the file that have more code than a skeleton's."""
    found = set()
    for name, body in re.findall(r"(?m)^(?:def|class) +(\w+)(.*(?:\n(?![A-Za-z_@]).*)*)", text):
        lines = re.sub(r'(?s)""".*?"""', "", body).split("\n")
        code = [line.strip() for line in lines[1:] if not re.match(r"\s*($|#|@|def |\))", line)]
        if set(code) != {"raise NotImplementedError"}:
            found.add(name)
    return found


def local_names(definition: ast.stmt) -> set[str]:
    """Its parameters, and the names that it assigns to."""
    found = set()
    for node in ast.walk(definition):
        match node:
            case ast.arg(name) | ast.Name(name, ast.Store()):
                found.add(name)
    return found
