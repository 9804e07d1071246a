"""The example tests that a kit provides, and what happened to them in a submission."""

import ast
import posixpath
from collections.abc import Iterator
from functools import cache, lru_cache

from ...kata.stages import CODING
from ...model.stage import Stage
from ...model.submission import Submission
from ..evidence import provided_text
from .layout import is_test_file, test_files
from .syntax import fingerprint, parse


def example_file(stage: Stage) -> str:
    return f"test_example_{stage.id.replace('-', '_')}.py"


def functions_in(data: bytes) -> Iterator[ast.FunctionDef]:
    return (node for node in ast.walk(parse(data)) if isinstance(node, ast.FunctionDef))


def examples(submission: Submission, stage: Stage) -> list[ast.FunctionDef]:
    """The provided tests of a stage, and their helpers."""
    return provided_functions(provided_text(submission, example_file(stage)))


@cache
def provided_functions(text: str) -> list[ast.FunctionDef]:
    return list(functions_in(text.encode()))


def statements(function: ast.FunctionDef) -> list[str]:
    body = function.body[1:] if ast.get_docstring(function) else function.body
    return [fingerprint(statement) for statement in body]


kept_statements = lru_cache(500)(statements)  # each function is compared with each provided test


def tests_in(submission: Submission, file: str) -> list[ast.FunctionDef]:
    return [test for test in functions_in(submission.files[file]) if test.name.startswith("test")]


def originals_of(submission: Submission, file: str) -> list[ast.FunctionDef]:
    """The tests that the kit's file of this name has."""
    stages = [stage for stage in CODING if example_file(stage) == posixpath.basename(file)]
    found = [test for stage in stages for test in examples(submission, stage)]
    return [test for test in found if test.name.startswith("test")]


def provided_tests(submission: Submission, file: str) -> list[str]:
    """The names of the tests that came with this file, changed or not."""
    names = []
    for original in originals_of(submission, file):
        tests = tests_in(submission, file)
        same_name = [test.name for test in tests if test.name == original.name]
        names += same_name or [test.name for test in tests if keeps(test, original)][:1]
    return names


def untouched_files(submission: Submission) -> list[str]:
    """The files of provided tests to which nothing was added."""
    found = []
    for file in submission.code:
        if originals := list(map(statements, originals_of(submission, file))):
            tests = tests_in(submission, file)
            provided = [test for test in tests if statements(test) in originals]
            if tests and len(tests) == len(provided) == len(provided_tests(submission, file)):
                found.append(file)
    return found


def written_tests(submission: Submission) -> list[str]:
    """The id of each test that the candidate wrote, twice if two have the same."""
    named = [f for f in submission.code if is_test_file(f) or f.endswith("_test.py")]
    found = []
    for file in sorted({*named, *test_files(submission)}):
        provided = provided_tests(submission, file)
        ids = test_ids(parse(submission.files[file]), file)
        found += [id for id in ids if id.rpartition("::")[2] not in provided]
    return found


def test_ids(node: ast.AST, prefix: str) -> Iterator[str]:
    for child in getattr(node, "body", ()):
        if isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            id = f"{prefix}::{child.name}"
            is_fixture = any("fixture" in fingerprint(line) for line in child.decorator_list)
            if child.name.startswith("test") and not is_fixture:
                yield id
            yield from test_ids(child, id)


def keeps(function: ast.FunctionDef, original: ast.FunctionDef) -> bool:
    """Whether the function still does all that the original did. It may do more."""
    lines = iter(kept_statements(function))
    return all(line in lines for line in kept_statements(original)) and not any(
        word in fingerprint(function) and word not in fingerprint(original)
        for word in ("Return(", "attr='skip", "attr='xfail")
    )
