"""Evidence for a person. A false flag is an accusation, so each states only what is certain."""

import re

from ...common.folders import SOLUTIONS
from ...kata.stages import CODING
from ...model.report import Flag
from ...model.submission import Submission
from ..braces import block_end
from ..evidence import changed_tests, copies
from .kit import example_name
from .notation import class_name
from .syntax import METHOD, fingerprint, only_code


def flags(submission: Submission) -> list[Flag]:
    names = [f"{class_name(stage)}.java" for stage in CODING]
    return [
        *changed_tests(submission, example_name, tests_in),
        *copies(submission, {name: model_answer(name) for name in names}, fingerprint),
    ]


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


def model_answer(name: str) -> str:
    model = fingerprint((SOLUTIONS / "java" / name).read_text(encoding="utf-8"))
    return model[model.index("{") :]  # the package and the imports may differ
