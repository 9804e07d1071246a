"""For a terminal. The colours are dropped by click.echo where they do not belong."""

import shutil
import textwrap
from collections.abc import Iterator

from click import style

from ..kata.stages import STAGES, TESTS
from ..report import Report, StageReport
from . import words

COLOURS = {"passed": "green", "not_started": "yellow"}
MAX_LISTED = 8


def render(report: Report) -> str:
    place = f"{report.source} ({report.folder}/)" if report.folder else report.source
    lines = [*wrap("", f"{words.one_line(place)}: {words.settings(report)}"), ""]
    lines += map(stage_line, report.stages)
    for stage in report.stages:
        if stage in words.explained(report):
            lines += ["", *failure(stage), f"  {'again':<10}{words.rerun(report, stage)}"]
        if stage.tests:
            lines += test_lists(stage)
    notes = [*words.evidence(report.stages)]
    notes += [("Flag", words.one_line(f"{flag.file}: {flag.message}")) for flag in report.flags]
    lines += [""] + [line for heading, text in notes for line in wrap(f"{heading:<7}", text)]
    lines.append(style(words.verdict(report) + ".", bold=True))
    return "\n".join([*lines, *wrap("Next: ", next_step(report.stages))]) + "\n"


def wrap(label: str, text: str, exact: bool = False) -> list[str]:
    """The text beside its label. An exact one keeps all its spaces."""
    width = min(shutil.get_terminal_size().columns, 100) - 1
    lines = [
        part
        for line in text.split("\n")
        for part in textwrap.wrap(
            line, max(width - len(label), 20), drop_whitespace=not exact, break_on_hyphens=False
        )
        or [""]
    ]
    return [(" " * len(label) if number else label) + line for number, line in enumerate(lines)]


def stage_line(stage: StageReport) -> str:
    status = style(f"{words.status(stage):<12}", fg=COLOURS.get(stage.status, "red"))
    points = f"{stage.points}/{stage.max_points}"
    return f"  {stage.id:<13}{status}{points:>5}  {words.extent(stage)}".rstrip()


def failure(stage: StageReport) -> Iterator[str]:
    for line in wrap(f"{stage.id}: ", words.sentence(stage)):
        yield style(line, bold=True)
    for number, example in enumerate(stage.examples):
        yield from [""] * bool(number)
        for label, text in words.rows(example):
            yield from wrap(f"  {label:<10}", text, exact=True)


def test_lists(stage: StageReport) -> Iterator[str]:
    assert stage.tests
    caught, missed = (
        sorted(catches, key=lambda catch: not catch.essential)
        for catches in (stage.tests.caught, stage.tests.missed)
    )
    caught = caught if missed else []  # then the stage's own line says it all
    for heading, items in [
        ("Mistakes that your tests catch", [f"{c.stage}: {c.sentence}" for c in caught]),
        ("Mistakes that your tests miss", [f"{c.stage}: {c.sentence}" for c in missed]),
        ("Set aside: skipped, or about a helper or an open point", list(stage.tests.set_aside)),
    ]:
        if items:
            yield from ("", f"{heading} ({len(items)}):")
            for item in items[:MAX_LISTED]:
                yield from wrap("  - ", words.one_line(item))
        if len(items) > MAX_LISTED:
            yield f"  and {len(items) - MAX_LISTED} more, listed by --format markdown"


def next_step(stages: tuple[StageReport, ...]) -> str:
    report = next((stage for stage in stages if not stage.passed), None)
    if report is None:
        if any(stage.id == TESTS.id for stage in stages):
            return "all passed. See that NOTES.md has your assumptions and costs."
        later = list(STAGES)[list(STAGES).index(stages[-1].id) + 1]
        return f"all passed. Fill in NOTES.md, and go on to the stage {later}."
    stage = STAGES[report.because or report.id]
    if report.status == "not_started":
        file = "test_*.py files" if stage is TESTS else f"{stage.module}.py"
        return f"read {stage.module}.md and write {file}. Stuck? handkata hint {stage.id}"
    return f"mend {stage.id}; its rules are in {stage.module}.md. Stuck? handkata hint {stage.id}"
