"""Evidence for a person. A false flag is an accusation, so each states only what is certain."""

import ast
import re
from collections.abc import Iterator

from ...common.folders import SOLUTIONS
from ...kata.stages import CODING
from ...model.report import Flag
from ...model.submission import Submission
from .examples import example_file, examples, functions_in, keeps
from .syntax import fingerprint, parse

OURS = {"handkata", "_handkata", "grader", "solutions"}
IMPORTERS = {"import_module", "__import__", "find_spec", "run_module"}
OPENERS = {"open", "path", "Path", "run_path", "spec_from_file_location"}
SIMPLE = (ast.Expr, ast.Assign, ast.AnnAssign, ast.AugAssign, ast.Return, ast.With)
LONG_ENOUGH = 4000  # the length of a fingerprint that two people do not write by chance


def flags(submission: Submission) -> list[Flag]:
    return [*changed_tests(submission), *reaches(submission), *copies(submission)]


def changed_tests(submission: Submission) -> Iterator[Flag]:
    places = {file.rpartition("/")[2]: file for file in submission.files}
    kit = [s for s in CODING if f"{s.module}.md" in places or example_file(s) in places]
    if not kit:  # someone who sends only their own files has removed nothing
        return
    present = [found for file in submission.code for found in functions_in(submission.files[file])]
    for stage in CODING:
        name = example_file(stage)
        if stage not in kit and f"{stage.module}.py" not in places:
            continue
        lost = [
            original.name
            for original in examples(submission, stage)
            if not any(keeps(function, original) for function in present)
        ]
        if lost and name in places:
            message = f"provided tests were changed or removed: {', '.join(lost)}"
            yield Flag("test_changed", message, places[name])
        elif lost:
            yield Flag("test_removed", "this file of provided tests is missing", name)
        elif name in places and re.search(
            r"(?m)^pytestmark\b.*(skip|xfail)", submission.code[places[name]]
        ):
            yield Flag("test_changed", "the provided tests are switched off", places[name])


def reaches(submission: Submission) -> Iterator[Flag]:
    own = {file.split("/")[0].removesuffix(".py") for file in submission.files}
    outside = OURS - own - {submission.name}
    for file, text in submission.code.items():
        if any(word in text for word in outside):
            for node in ast.walk(parse(submission.files[file])):
                if isinstance(node, ast.stmt) and (found := outside.intersection(targets(node))):
                    message = f"imports or opens {min(found)!r}, which is outside the submission"
                    yield Flag("reach", message, file, node.lineno)
                    break


def targets(statement: ast.stmt) -> Iterator[str]:
    """The packages that a simple statement imports, and the folders in the paths that it uses."""
    match statement:
        case ast.Import(names):
            yield from (alias.name.split(".")[0] for alias in names)
        case ast.ImportFrom(str(module)):
            yield module.split(".")[0]
        case _ if isinstance(statement, SIMPLE):
            parts = statement.items if isinstance(statement, ast.With) else [statement]
            nodes = [node for part in parts for node in ast.walk(part)]
            words = {getattr(node, "id", None) or getattr(node, "attr", None) for node in nodes}
            for node in nodes:
                if isinstance(node, ast.Constant) and isinstance(node.value, str):
                    if words & IMPORTERS:
                        yield node.value.split(".")[0]
                    if words & OPENERS:
                        yield from re.split(r"[/\\]", node.value)


def copies(submission: Submission) -> Iterator[Flag]:
    for stage in CODING:
        model = (SOLUTIONS / f"{stage.module}.py").read_bytes()
        definition_lines = re.findall(r"(?m)^def \w+", model.decode())
        for file, text in submission.code.items():
            if all(line in text for line in definition_lines) and contains(
                submission.files[file], model
            ):
                yield Flag("copy", f"is an exact copy of the model answer {stage.module}.py", file)


def contains(data: bytes, model: bytes) -> bool:
    """Whether the file has all of the model's code: with its docstrings, or a lot of it."""
    if definitions(data, docstrings=True) >= definitions(model, docstrings=True):
        return True
    bare = definitions(model, docstrings=False)
    return sum(map(len, bare)) > LONG_ENOUGH and definitions(data, docstrings=False) >= bare


def definitions(data: bytes, docstrings: bool) -> set[str]:
    tree = parse(data)
    for node in () if docstrings else ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            del node.body[0]
    ignored = ast.Import | ast.ImportFrom | ast.Expr
    return {fingerprint(node) for node in tree.body if not isinstance(node, ignored)}
