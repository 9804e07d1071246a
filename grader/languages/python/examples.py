"""The example tests that a kit provides, and what happened to them in a submission."""

import ast
from collections.abc import Iterator
from functools import cache

from ...common.folders import PARTS
from ...kata.stages import CODING
from ...model.stage import Stage
from ...model.submission import Submission
from .layout import test_files
from .syntax import fingerprint, parse


def example_file(stage: Stage) -> str:
    return f"test_example_{stage.id.replace('-', '_')}.py"


def functions_in(data: bytes) -> Iterator[ast.FunctionDef]:
    return (node for node in ast.walk(parse(data)) if isinstance(node, ast.FunctionDef))


@cache
def examples(stage: Stage) -> list[ast.FunctionDef]:
    """The provided tests of a stage, and their helpers."""
    return list(functions_in((PARTS / example_file(stage)).read_bytes()))


def statements(function: ast.FunctionDef) -> list[str]:
    body = function.body[1:] if ast.get_docstring(function) else function.body
    return [fingerprint(statement) for statement in body]


def own_tests(submission: Submission) -> dict[str, list[str]]:
    """The test files that hold more than provided tests, each with the provided ones' names."""
    provided = {line for s in CODING for test in examples(s) for line in statements(test)}
    found = {}
    for file in test_files(submission):
        tests = [f for f in functions_in(submission.files[file]) if f.name.startswith("test")]
        copies = [test.name for test in tests if provided.issuperset(statements(test))]
        if not tests or len(copies) < len(tests):
            found[file] = copies
    return found


def keeps(function: ast.FunctionDef, original: ast.FunctionDef) -> bool:
    """Whether the function still does all that the original did. It may do more."""
    lines = iter(statements(function))
    return all(line in lines for line in statements(original)) and not any(
        word in fingerprint(function) and word not in fingerprint(original)
        for word in ("Return(", "attr='skip", "attr='xfail")
    )
