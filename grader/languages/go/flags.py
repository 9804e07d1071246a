"""Evidence for a person. A false flag is an accusation, so each states only what is certain."""

import re

from ...common.folders import SOLUTIONS
from ...kata.stages import CODING
from ...model.report import Flag
from ...model.submission import Submission
from .. import braces
from ..evidence import changed_tests, copies
from .kit import example_name
from .layout import NEEDS_A_TAG
from .notation import file_name
from .syntax import NOT_CODE, fingerprint, only_code

TEST = r"\bfunc\s+(Test\w*)\s*\(\s*\w+\s+\*\s*testing\.T\s*\)\s*\{"


def flags(submission: Submission) -> list[Flag]:
    models = {name: model_answer(name) for name in map(file_name, CODING)}
    return [
        *changed_tests(submission, example_name, tests_in),
        *copies(submission, models, fingerprint),
    ]


def tests_in(text: str) -> dict[str, str]:
    """The statements of each test that runs, by its name."""
    code, found = only_code(text), {}
    if re.search(NEEDS_A_TAG, text):
        return {}
    for test in re.finditer(TEST, code):
        end = braces.block_end(code, test.end())
        if not re.search(r"\breturn\b|\.Skip", code[test.end() : end]):
            lines = braces.without_comments(NOT_CODE, text[test.end() : end]).splitlines()
            found[test[1]] = re.sub(r"([,({]);+", r"\1", ";".join(map(fingerprint, lines)))
            found[test[1]] = re.sub(r",(?=[)}])", "", found[test[1]])  # after a broken line
    return found


def model_answer(name: str) -> str:
    """Without the package and the imports, which may differ."""
    text = (SOLUTIONS / "go" / name).read_text(encoding="utf-8")
    return fingerprint(re.sub(r"(?ms)^(package \w+|import (\(.*?\)|\S+))", "", text))
