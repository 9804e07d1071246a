"""Evidence for a person. A false flag is an accusation, so each states only what is certain."""

import re

from ...common.folders import SOLUTIONS
from ...model.report import Flag
from ...model.submission import Submission
from ..braces import block_end
from ..evidence import changed_tests, copies
from .kit import example_name
from .layout import LANGUAGE
from .syntax import fingerprint, only_code, without_comments

TEST = re.compile(
    r"""(?<![\w.])(?:test|it)(?:\.only)?\(\s*["'`](.*?)["'`]\s*,"""
    r"\s*(?:async\s*)?(?:function\s*)?\(\w*\)\s*(?:=>\s*)?\{"
)
STOPS_EARLY = re.compile(r"\breturn\b|\.(skip|todo)\(")


def flags(submission: Submission) -> list[Flag]:
    paths = sorted((SOLUTIONS / LANGUAGE).glob("*.ts"))
    models = {path.name: model_answer(path.read_text(encoding="utf-8")) for path in paths}
    return [
        *changed_tests(submission, example_name, tests_in),
        *copies(submission, models, fingerprint),
    ]


def tests_in(text: str) -> dict[str, str]:
    """The statements of each test that runs, by its name."""
    text, found = without_comments(text), {}
    code = only_code(text)
    for test in TEST.finditer(text):
        end = block_end(code, test.end())
        if not STOPS_EARLY.search(code, test.end(), end):
            statements = re.split(r"(?=\bassert\.)", text[test.end() : end])
            found[test[1]] = ";".join(map(fingerprint, statements))
    return found


def model_answer(text: str) -> str:
    return fingerprint(re.sub(r"(?m)^import [^;]*;", "", text))  # the imports may differ
