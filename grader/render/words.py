"""The wording that several formats share."""

from collections.abc import Iterator
from dataclasses import replace

from ..common.shell import command_line
from ..common.text import one_line, printable
from ..kata.stages import TESTS
from ..languages.registry import DEFAULT
from ..model.report import DEFAULT_SEED, STANDARD_RULES, Example, Report, StageReport

MAX_VALUE = 2000
WINDOW = 150
WHERE_ALL_IS = "(all in `handkata grade --format json`)"
NEAREST = "The nearest call that works as it should:"
CODE_ROWS = ("call", "expected", "passes")  # they are not wrapped, so that they can be pasted
FLAGS = {
    "copy": "A file is a copy of a model answer.",
    "same_code": "Some code is the same as another candidate's.",
    "test_changed": "Provided tests were changed, switched off or removed.",
    "test_removed": "A file of provided tests is missing.",
    "reach": "The code imports or opens something outside the submission.",
}
SHORT_FLAGS = {
    "copy": "copy of a model answer",
    "same_code": "same code as another",
    "test_changed": "provided tests changed",
    "test_removed": "provided tests missing",
    "reach": "uses outside files",
}


def status(stage: StageReport) -> str:
    return stage.status.replace("_", " ")


def settings(report: Report) -> str:
    ids = [stage.id for stage in report.stages]
    parts = [f"{len(ids)} stages" if len(ids) > 1 else f"stage {ids[0]}", f"seed {report.seed}"]
    if report.language != DEFAULT:
        parts.insert(0, report.language)
    if report.rules != STANDARD_RULES:
        parts.append(f"rules {report.rules}")
    if report.exhaustive:
        parts.append("exhaustive")
    if report.time_scale != 1:
        parts.append(f"time scale {report.time_scale:g}")
    shown = ", ".join([*parts, f"sandbox: {report.sandbox}"])
    return f"{shown}. {one_line(report.sandbox_problem)}" if report.sandbox_problem else shown


def verdict(report: Report) -> str:
    measured = [stage for stage in report.stages if stage.status != "not_measured"]
    stages = f"{sum(stage.passed for stage in measured)} of {len(measured)} stages passed"
    return f"Score {report.score}/{report.max_score}, {stages}"


def summary(stage: StageReport) -> str:
    """How much was tried, in a few words."""
    if stage.status == "not_measured":
        return "not asked for in this language"
    if stage.tests:
        return f"{len(stage.tests.caught)} of {stage.cases} mistakes caught"
    parts = [f"{stage.cases:,} cases"] if stage.cases else []
    graded = [check for check in stage.checks if check.kind != "stretch"]
    if stage.because:
        parts = [f"because of {stage.because}"]
    elif graded and not stage.passed:
        parts.append(f"{sum(check.status == 'passed' for check in graded)} of {len(graded)} checks")
    elif len(graded) < len(stage.checks):
        done = all(check.status == "passed" for check in stage.checks)
        parts.append("bonus solved" if done else "bonus not solved")
    return ", ".join(parts)


def evidence(stages: tuple[StageReport, ...]) -> Iterator[tuple[str, str]]:
    """A heading and a line for each different reading."""
    for heading in ("Reuse", "Cost"):
        owners: dict[str, list[str]] = {}
        for stage in stages:
            reading = getattr(stage, heading.lower())
            if reading and reading.verdict != "not_measured":
                owners.setdefault(reading.text, []).append(stage.id)
        yield from ((heading, f"{text} ({', '.join(ids)})") for text, ids in owners.items())


def explained(report: Report) -> list[StageReport]:
    """The stages that have their own explanation. A shared cause is explained once."""
    found, causes = [], {stage.id for stage in report.stages}
    for stage in report.stages:
        if stage.diagnosis and stage.because not in causes:
            found.append(stage)
            causes.add(stage.because or stage.id)
    return found


def sections(stage: StageReport) -> list[tuple[str, tuple[Example, ...]]]:
    """A sentence for each finding, with its examples. Several findings are numbered."""
    if len(stage.findings) < 2:
        return [(sentence(stage), beyond(sentence(stage), stage.examples))]
    return [
        (f"{number}. {one_line(each.sentence)}.", (each.example,) if each.example else ())
        for number, each in enumerate(stage.findings, 1)
    ]


def beyond(said: str, examples: tuple[Example, ...]) -> tuple[Example, ...]:
    """Without what the sentence has said. That on a failed start has nearly all of its example."""
    found = []
    for example in examples:
        if not example.expected and f"{example.call} {example.actual}" in said:
            printed = "" if example.printed.strip() in said else example.printed
            example = replace(example, call="", actual="", printed=printed)
        if rows(example):
            found.append(example)
    return tuple(found)


def rows(example: Example) -> list[tuple[str, str]]:
    """The example's labelled lines. Only a huge value is cut, to where the two first differ."""
    pairs = enumerate(zip(example.expected, example.actual, strict=False))
    differ = next((at for at, (expected, given) in pairs if expected != given), 0)

    def cut(text: str, at: int) -> str:
        if len(text) <= MAX_VALUE:
            return text
        start = max(at - WINDOW, 0)
        before = "... " if start else ""
        return f"{before}{text[start : at + WINDOW]} ... {WHERE_ALL_IS}"

    found = [
        ("check", example.check),
        ("call", cut(example.call, 0)),
        ("expected", cut(example.expected, differ)),
        ("actual", cut(example.actual, differ)),
        ("rule", "" if example.rule == example.check else example.rule),
        ("why", example.why),
        ("passes", example.contrast and f"{NEAREST}\n{cut(example.contrast, 0)}"),
        ("printed", example.printed.rstrip("\n")),
        *(("at", f"{place}: {place.code}") for place in example.trace),
    ]
    return [(label, printable(text)) for label, text in found if text]


def rerun(report: Report, stage: StageReport) -> str:
    """The command that grades this stage again."""
    ids = [other.id for other in report.stages] if stage.id == TESTS.id else [stage.id]
    command = ["handkata", "grade", report.source, *(w for id in ids for w in ("--stage", id))]
    if report.language != DEFAULT:
        command += ["--language", report.language]
    command += rules_words(report.rules)
    if report.seed != DEFAULT_SEED:
        command += ["--seed", str(report.seed)]
    if report.exhaustive:
        command.append("--exhaustive")
    if report.time_scale != 1:
        command += ["--time-scale", f"{report.time_scale:g}"]
    return one_line(command_line(command))


def rules_words(spec: str) -> list[str]:
    """For a command."""
    return [] if spec == STANDARD_RULES else ["--rules", spec]


def sentence(stage: StageReport) -> str:
    return one_line(stage.diagnosis or status(stage)) + "."
