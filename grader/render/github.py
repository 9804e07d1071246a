"""For the log of a GitHub Actions step: annotations, then the text report."""

import posixpath
import secrets

from ..kata.stages import STAGES
from ..report import Report
from . import text, words

MAX_ANNOTATIONS = 10  # of a level; GitHub drops the rest


def render(report: Report) -> str:
    errors = []
    for stage in report.stages:
        if not stage.passed and not stage.because:
            trace = stage.examples[0].trace if stage.examples else ()
            file, line = (
                (trace[-1].file, trace[-1].line) if trace else (f"{STAGES[stage.id].module}.py", 1)
            )
            errors.append(annotation("error", report, file, line, stage.id, words.sentence(stage)))
    warnings = [
        annotation("warning", report, f.file, f.line, f.kind, f.message) for f in report.flags
    ]
    token = secrets.token_hex()  # a candidate who could guess it could write commands
    lines = [*errors[:MAX_ANNOTATIONS], *warnings[:MAX_ANNOTATIONS], f"::stop-commands::{token}"]
    return "\n".join([*lines, f"{text.render(report)}::{token}::", ""])


def annotation(level: str, report: Report, file: str, line: int, title: str, message: str) -> str:
    def data(value: str) -> str:
        return words.one_line(value).replace("%", "%25")

    path = data(posixpath.join(report.folder, file)).replace(":", "%3A").replace(",", "%2C")
    return f"::{level} file={path},line={line},title={title}::{data(message)}"
