"""Find code that stands twice, apart from layout, comments and the names of local variables."""

import ast
import re
from collections.abc import Iterator
from functools import lru_cache

from .syntax import fingerprint, local_names, parse

# In statements and expressions. `return (a > b) - (a < b)` has 8, and anyone may write it twice.
LONG_ENOUGH = 15
VARIABLE = re.compile(r"(?:(?<=Name\(id=')|(?<=arg\(arg='))\w+")


@lru_cache(maxsize=20)
def pieces(data: bytes) -> dict[str, set[str]]:
    """For each function, method and table in the file, its long enough runs of statements."""
    return {name: set(runs_in(node)) for name, node in definitions(parse(data).body)}


def definitions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, ast.stmt]]:
    for node in body:
        match node:
            case ast.ClassDef(name):
                yield from definitions(node.body, f"{prefix}{name}.")
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]):
                yield prefix + name, node
            case ast.AnnAssign(ast.Name(name)):
                yield prefix + name, node


def runs_in(definition: ast.stmt) -> Iterator[str]:
    """From each statement on, the shortest run that is long enough."""
    nodes, local = ast.walk(definition), local_names(definition)
    blocks = [getattr(node, part, None) for node in nodes for part in ("body", "orelse")]
    for block in blocks if isinstance(definition, ast.FunctionDef) else [[definition]]:
        run: list[tuple[str, int]] = []
        for statement in reversed(block) if isinstance(block, list) else ():
            if not is_docstring(statement) and (text := fingerprint(statement)):
                run.insert(0, (text, size(statement)))
            while sum(size for _, size in run[:-1]) >= LONG_ENOUGH:
                run.pop()
            if sum(size for _, size in run) >= LONG_ENOUGH:
                yield numbered(" ".join(text for text, _ in run), local)


def is_docstring(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def size(statement: ast.stmt) -> int:
    return sum(isinstance(node, ast.stmt | ast.expr) for node in ast.walk(statement))


def numbered(text: str, local: set[str]) -> str:
    """The text with a number for each local variable, in the order in which they appear."""
    names = dict.fromkeys(name for name in VARIABLE.findall(text) if name in local)
    numbers = {name: str(number) for number, name in enumerate(names)}
    return VARIABLE.sub(lambda found: numbers.get(found[0], found[0]), text)
