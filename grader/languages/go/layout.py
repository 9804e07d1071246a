"""Find the Go work in a source: its packages, and each stage's file."""

import posixpath
import re

from ...common.errors import UserError
from ...common.text import decode_code
from ...kata.stages import CODING
from ...model.signature import Class
from ...model.stage import Stage
from ...model.submission import Submission
from ...source.files import Files
from ...source.reading import Source
from ..roots import submission_of
from ..spelling import pascal_case, signatures
from . import SUFFIXES, syntax
from .notation import file_name

LANGUAGE = "go"
MODULE = "go.mod"
KIT_FILES = ["extremes.go", "cards.go", *map(file_name, CODING)]  # the given ones first
NOT_BUILT = r"(^|/)(vendor/|testdata/|[_.][^/]*$)|_test\.go$"
NEEDS_A_TAG = r"(?m)^//go:build +(?!go1\.|linux|unix)\w+\s*$"  # such as `ignore`


def find(source: Source) -> Submission:
    if source.only_file and source.only_file.endswith(SUFFIXES):
        source = source._replace(files=with_files_beside(source))
    return submission_of(source, LANGUAGE, SUFFIXES, [MODULE])


def with_files_beside(source: Source) -> Files:
    """One file, and the files of a kit beside it that have names which it uses."""
    files = source.beside("go", ".mod") | source.files
    files = {name: data for name, data in files.items() if "/" not in name}
    for name in reversed(KIT_FILES):
        texts = [decode_code(data) for data in files.values()]
        unknown = set[str]().union(*map(syntax.words_in, texts))
        unknown = unknown.difference(*map(syntax.declared_in, texts))
        data = source.beside(name.removesuffix(".go"), ".go").get(name, b"")
        if not unknown.isdisjoint(syntax.declared_in(decode_code(data))):
            files[name] = data
    return files


def main_code(submission: Submission) -> dict[str, str]:
    """The files that `go build` takes. Of two that clash, the compiler blames the later one."""
    order = {name: place for place, name in enumerate(KIT_FILES)}
    names = sorted(submission.code, key=lambda name: order.get(posixpath.basename(name), -1))
    return {
        name: submission.code[name]
        for name in names
        if not re.search(NOT_BUILT, name) and not re.search(NEEDS_A_TAG, submission.code[name])
    }


def module_of(submission: Submission, folder: str) -> tuple[str, str]:
    """The folder and the text of the go.mod that holds for a folder."""
    while folder and posixpath.join(folder, MODULE) not in submission.files:
        folder = posixpath.dirname(folder)
    return folder, decode_code(submission.files.get(posixpath.join(folder, MODULE), b""))


def names_of(stage: Stage) -> list[str]:
    """What the driver calls by name: the stage's functions, or what makes its object."""
    return [
        f"New{each.name}" if isinstance(each.signature, Class) else pascal_case(each.name)
        for each in stage.functions
    ]


def defined(text: str, stage: Stage) -> list[bool]:
    """For each of the stage's functions in the file, whether it has more than a skeleton."""
    functions = syntax.functions_in(text)
    found = [functions[name] for name in names_of(stage) if name in functions]
    if found and isinstance(stage.functions[0].signature, Class):
        methods = syntax.methods_in(text)
        names = [pascal_case(method.name) for method in signatures(stage)]
        found += [syntax.has_code(text, methods[name]) for name in names if name in methods]
    return found


def file_of(submission: Submission, stage: Stage) -> str | None:
    """The file with the stage's functions, or else the one of its name.

    A helper package may have a function of the same name, so an outer folder goes first.
    """
    scores = {}
    for name, text in main_code(submission).items():
        found, is_named = defined(text, stage), posixpath.basename(name) == file_name(stage)
        if found or is_named:
            scores[name] = (any(found), bool(found), -name.count("/"), is_named, len(found))
    best = [name for name in scores if scores[name] == max(scores.values())]
    if len(set(map(posixpath.dirname, best))) > 1:
        raise UserError(
            f"{submission.source} has the stage {stage.id} in several files: {', '.join(best)}. "
            "Grade the folder that counts, or use `handkata batch` if they are different people's."
        )
    return best[0] if best else None


def has_work(submission: Submission) -> bool | None:
    files = {stage: file_of(submission, stage) for stage in CODING}
    functions = [defined(submission.code[file], stage) for stage, file in files.items() if file]
    return any(not found or any(found) for found in functions) if functions else None
