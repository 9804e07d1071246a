"""Find the Java work in a source, and each stage's file in it. Any package or layout will do."""

import posixpath
import re
from collections.abc import Mapping

from ...common.errors import UserError
from ...common.text import decode_code
from ...kata.stages import CODING
from ...model.signature import Class, ListOf
from ...model.stage import Stage
from ...model.submission import Submission
from ...source.files import Files
from ...source.reading import Source
from ..roots import submission_of
from ..spelling import camel_case, signatures
from . import SUFFIXES, syntax
from .notation import class_name

LANGUAGE = "java"
PROJECT_FILES = ("pom.xml", "build.gradle", "build.gradle.kts")
TEST = re.compile(r"\bimport\s+(static\s+)?(org\.junit|junit\.|org\.testng)")


def find(source: Source) -> Submission:
    is_java = source.only_file and source.only_file.endswith(SUFFIXES)
    if is_java:
        source = source._replace(files=with_classes_beside(source))
    return submission_of(source, LANGUAGE, SUFFIXES, PROJECT_FILES)


def with_classes_beside(source: Source) -> Files:
    """One file, and the files beside it whose classes it uses but does not have."""
    files, waiting, seen = dict(source.files), list(source.files), set[str]()
    while waiting:
        text = decode_code(files[waiting.pop()])
        seen |= set(syntax.types_in(text))
        for word in sorted(word for word in syntax.words_in(text) - seen if word[0].isupper()):
            seen.add(word)
            new = {
                name: data
                for name, data in source.beside(word, ".java").items()
                if name not in files
            }
            files |= new
            waiting += new
    return files


def main_code(submission: Submission) -> dict[str, str]:
    """The code without the tests, which need JUnit, and without a module's declaration."""
    return {
        name: text
        for name, text in submission.code.items()
        if "/src/test/" not in f"/{name}"
        and not name.endswith("module-info.java")
        and not (name.endswith(("Test.java", "Tests.java")) and TEST.search(text))
    }


def defined(text: str, stage: Stage) -> list[bool]:
    """For each of the stage's methods that the file has, whether it has more than a skeleton."""
    found = []
    for name, parameters, has_code in syntax.methods_in(text):
        for signature in signatures(stage):
            types = signature.parameters.values()
            wanted = ["List" if isinstance(each, ListOf) else "String" for each in types]
            if name == camel_case(signature.name) and all(word in parameters for word in wanted):
                found.append(has_code)
    return found


def file_of(submission: Submission, stage: Stage) -> str | None:
    """The file with the stage's class, or else the one that has most of its methods."""
    needs_class = isinstance(stage.functions[0].signature, Class)
    scores = {}
    for name, text in main_code(submission).items():
        has_class = class_name(stage) in [*syntax.types_in(text), posixpath.basename(name)[:-5]]
        count = len(defined(text, stage))
        if has_class or (count and not needs_class):
            scores[name] = (count > 0, has_class, 0 if has_class else count)
    best = [name for name in scores if scores[name] == max(scores.values())]
    if len(best) > 1:
        raise UserError(
            f"{submission.source} has the stage {stage.id} in several files: {', '.join(best)}. "
            "Grade the folder that counts, or use `handkata batch` if they are different people's."
        )
    return best[0] if best else None


def has_work(submission: Submission) -> bool | None:
    files = {stage: file_of(submission, stage) for stage in CODING}
    methods = [defined(submission.code[file], stage) for stage, file in files.items() if file]
    return any(not found or any(found) for found in methods) if methods else None


def files_used(code: Mapping[str, str], file: str) -> list[str]:
    """The file, and the files whose classes it names, directly or not."""
    used = [file]
    for name in used:
        words = syntax.words_in(code[name]) - set(syntax.types_in(code[name]))
        for other, text in code.items():
            if other not in used and not words.isdisjoint(syntax.outer_types(text)):
                used.append(other)
    return used
