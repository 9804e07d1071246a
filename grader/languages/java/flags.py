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
from .syntax import fingerprint

TEST = re.compile(r"@Test(?:@\w+(?:\(.*?\))?|public)*void(\w+)\(\)[\w,]*\{(.*?)\}(?=@Test|\}?$)")
SWITCHED_OFF = re.compile(r"@(org\.junit\.jupiter\.api\.)?Disabled|assume(True|False)\(|return;")
LONG_ENOUGH = 700  # characters of code that two people do not write alike by chance


def flags(submission: Submission) -> list[Flag]:
    return [*changed_tests(submission), *copies(submission)]


def changed_tests(submission: Submission) -> Iterator[Flag]:
    places = {posixpath.basename(file): file for file in submission.files}
    kit = [s for s in CODING if f"{s.module}.md" in places or example_name(s) in places]
    code = {file: fingerprint(text) for file, text in submission.code.items()}
    for stage in kit:  # someone who sends only their own files has removed nothing
        name = example_name(stage)
        provided = TEST.findall(fingerprint((PARTS / "java" / name).read_text(encoding="utf-8")))
        lost = [test for test, body in provided if not any(keeps(c, body) for c in code.values())]
        if lost and name in places:
            message = f"provided tests were changed or removed: {', '.join(lost)}"
            yield Flag("test_changed", message, places[name])
        elif lost:
            yield Flag("test_removed", "this file of provided tests is missing", name)
        elif name in places and SWITCHED_OFF.search(code[places[name]].partition("class")[0]):
            yield Flag("test_changed", "the provided tests are switched off", places[name])


def keeps(code: str, body: str) -> bool:
    """Whether one test in the code still runs all the statements of the body. It may do more."""
    for test in re.split(r"(?=@(?:Disabled[^@]*@)?Test(?!\w*\())", code)[1:]:
        if all(line in test for line in body.split(";")) and not SWITCHED_OFF.search(test):
            return True
    return False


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
