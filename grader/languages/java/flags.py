"""Evidence for a person. A false flag is an accusation, so each states only what is certain."""

import posixpath
import re
from collections.abc import Iterator

from ...common.folders import PARTS, SOLUTIONS
from ...kata.stages import CODING
from ...model.report import Flag
from ...model.submission import Submission
from .kit import example_name
from .notation import class_name
from .syntax import METHOD, block_end, fingerprint, only_code

LONG_ENOUGH = 700  # characters of code that two people do not write alike by chance


def flags(submission: Submission) -> list[Flag]:
    return [*changed_tests(submission), *copies(submission)]


def changed_tests(submission: Submission) -> Iterator[Flag]:
    places = {posixpath.basename(file): file for file in submission.files}
    kit = [s for s in CODING if f"{s.module}.md" in places or example_name(s) in places]
    present = [body for text in submission.code.values() for body in tests_in(text).values()]
    for stage in kit:  # someone who sends only their own files has removed nothing
        name = example_name(stage)
        provided = tests_in((PARTS / "java" / name).read_text(encoding="utf-8"))
        lost = [
            test for test in provided if not any(keeps(body, provided[test]) for body in present)
        ]
        if lost and name in places:
            message = f"provided tests were changed, switched off or removed: {', '.join(lost)}"
            yield Flag("test_changed", message, places[name])
        elif lost:
            yield Flag("test_removed", "this file of provided tests is missing", name)


def tests_in(text: str) -> dict[str, str]:
    """The fingerprint of the body of each test that runs, by its name."""
    code, found = only_code(text), {}
    if "Test" not in code or re.search(r"Disabled\b[^{;]*\bclass\b", code):
        return {}
    for method in METHOD.finditer(code):
        start = max(code.rfind(mark, 0, method.start()) for mark in "{};")
        annotations, end = code[start : method.start()], block_end(code, method.end())
        stops_early = re.search(r"\breturn\b|\bassume[A-Z]", code[method.end() : end])
        if (
            re.search(r"\bTest\b", annotations)
            and "Disabled" not in annotations
            and not stops_early
        ):
            found[method[1]] = fingerprint(text[method.end() : end])
    return found


def keeps(body: str, original: str) -> bool:
    """Whether the test still has all the statements of the original. It may have more."""
    return all(statement in body for statement in original.split(";"))


def copies(submission: Submission) -> Iterator[Flag]:
    for stage in CODING:
        name = f"{class_name(stage)}.java"
        model = fingerprint((SOLUTIONS / "java" / name).read_text(encoding="utf-8"))
        model = model[model.index("{") :]  # the package and the imports may differ
        for file, text in submission.code.items():
            if (
                len(model) > LONG_ENOUGH
                and class_name(stage) in text
                and model in fingerprint(text)
            ):
                yield Flag("copy", f"is an exact copy of the model answer {name}", file)
