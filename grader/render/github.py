"""For the log of a GitHub Actions step: annotations, then the text report."""

import posixpath
import secrets

from ..common.text import one_line
from ..kata.stages import STAGES
from ..languages.registry import LANGUAGES
from ..model.report import Report
from . import text, words

MAX_ANNOTATIONS = 10  # of a level; GitHub drops the rest


def render(report: Report) -> str:
    errors = []
    for stage in report.stages:
        if not stage.passed and not stage.because:
            file, line = LANGUAGES[report.language].file_name(STAGES[stage.id]), 1
            if not LANGUAGES[report.language].suffixes:
                file = "kata.toml"  # a program has no file for each stage
            if stage.examples and (trace := stage.examples[0].trace):
                file, line = trace[-1].file, trace[-1].line
            errors.append(annotation("error", report, file, line, stage.id, words.sentence(stage)))
    warnings = [
        annotation("warning", report, f.file, f.line, f.kind, f.message) for f in report.flags
    ]
    token = secrets.token_hex()  # a candidate who could guess it could write commands
    lines = [*errors[:MAX_ANNOTATIONS], *warnings[:MAX_ANNOTATIONS], f"::stop-commands::{token}"]
    return "\n".join([*lines, f"{text.render(report)}::{token}::", ""])


def annotation(level: str, report: Report, file: str, line: int, title: str, message: str) -> str:
    def data(value: str) -> str:
        return one_line(value).replace("%", "%25")

    path = data(posixpath.join(report.folder, file)).replace(":", "%3A").replace(",", "%2C")
    return f"::{level} file={path},line={line},title={title}::{data(message)}"
