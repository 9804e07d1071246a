"""The wording that several formats share."""

import shlex
import subprocess
import sys
from collections.abc import Iterator

from ..kata.stages import TESTS
from ..report import DEFAULT_SEED, Example, Report, StageReport

MAX_VALUE = 2000
WINDOW = 150


def printable(text: str) -> str:
    """The text with control characters, other than the line end, spelt out."""
    return "\n".join(
        line
        if line.isprintable()
        else "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
        for line in text.split("\n")
    )


def one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n")


def status(stage: StageReport) -> str:
    return stage.status.replace("_", " ")


def settings(report: Report) -> str:
    ids = [stage.id for stage in report.stages]
    parts = [f"{len(ids)} stages" if len(ids) > 1 else f"stage {ids[0]}", f"seed {report.seed}"]
    parts += ["exhaustive"] * report.exhaustive
    parts += [f"time scale {report.time_scale:g}"] * (report.time_scale != 1)
    return ", ".join([*parts, f"sandbox: {report.sandbox}"])


def verdict(report: Report) -> str:
    passed = sum(stage.passed for stage in report.stages)
    return (
        f"Score {report.score}/{report.max_score}, {passed} of {len(report.stages)} stages passed"
    )


def extent(stage: StageReport) -> str:
    """How much was tried, in a few words."""
    if stage.tests:
        return f"{len(stage.tests.caught)} of {stage.cases} mistakes caught"
    parts = [f"{stage.cases:,} cases"] * bool(stage.cases)
    graded = [check for check in stage.checks if check.kind != "stretch"]
    if stage.because:
        parts = [f"because of {stage.because}"]
    elif graded and not stage.passed:
        parts.append(f"{sum(check.status == 'passed' for check in graded)} of {len(graded)} checks")
    elif len(graded) < len(stage.checks):
        done = all(check.status == "passed" for check in stage.checks)
        parts.append("stretch passed" if done else "stretch open")
    return ", ".join(parts)


def evidence(stages: tuple[StageReport, ...]) -> Iterator[tuple[str, str]]:
    """A heading and a line for each different reading."""
    for heading in ("Reuse", "Cost"):
        owners: dict[str, list[str]] = {}
        for stage in stages:
            if reading := getattr(stage, heading.lower()):
                owners.setdefault(reading.text, []).append(stage.id)
        yield from ((heading, f"{text} ({', '.join(ids)})") for text, ids in owners.items())


def explained(report: Report) -> list[StageReport]:
    """The stages with something of their own to say. A shared cause is told once."""
    ids = {stage.id for stage in report.stages}
    return [stage for stage in report.stages if stage.diagnosis and stage.because not in ids]


def rows(example: Example) -> list[tuple[str, str]]:
    """The example's labelled lines. Only a huge value is cut, to where the two first differ."""
    pairs = enumerate(zip(example.expected, example.actual, strict=False))
    differ = next((at for at, (due, given) in pairs if due != given), 0)

    def cut(text: str, at: int) -> str:
        if len(text) <= MAX_VALUE:
            return text
        start = max(at - WINDOW, 0)
        return f"{'... ' * bool(start)}{text[start : at + WINDOW]} ... (whole in --format json)"

    found = [
        ("check", example.check),
        ("call", cut(example.call, 0)),
        ("expected", cut(example.expected, differ)),
        ("actual", cut(example.actual, differ)),
        ("printed", example.printed.rstrip("\n")),
        *(("at", f"{place}: {place.code}") for place in example.trace),
    ]
    return [(label, printable(text)) for label, text in found if text]


def rerun(report: Report, stage: StageReport) -> str:
    """The command that grades this stage again."""
    ids = [other.id for other in report.stages] if stage.id == TESTS.id else [stage.id]
    command = ["handkata", "grade", report.source, *(w for id in ids for w in ("--stage", id))]
    command += ["--seed", str(report.seed)] * (report.seed != DEFAULT_SEED)
    command += ["--exhaustive"] * report.exhaustive
    command += ["--time-scale", f"{report.time_scale:g}"] * (report.time_scale != 1)
    return one_line((subprocess.list2cmdline if sys.platform == "win32" else shlex.join)(command))


def sentence(stage: StageReport) -> str:
    return one_line(stage.diagnosis or status(stage)) + "."
