"""For a terminal."""

from collections.abc import Iterator, Sequence

from click import style

from ..common.text import one_line, printable
from ..model.report import Report, StageReport, TestsReport
from . import bugs, changes, words
from .terminal import labelled, table

COLOURS = {"passed": "green", "not_started": "yellow", "not_measured": "bright_black"}
DIFF_COLOURS = {"+": "green", "-": "red"}
MAX_LISTED = 8
MAX_SIMILAR = 3


def render(report: Report) -> str:
    place = f"{report.source} ({report.folder}/)" if report.folder else report.source
    lines = [labelled("", f"{one_line(place)}: {words.settings(report)}"), ""]
    lines.append(stage_table(report.stages))
    for stage in report.stages:
        if stage in words.explained(report):
            # The command is not wrapped, so that it can be copied.
            lines += ["", failure(stage), f"  again     {words.rerun(report, stage)}"]
        if stage.tests:
            lines += test_lists(stage.tests)
    lines += [*changed_code(report), ""]
    notes = [*words.evidence(report.stages)]
    notes += [("Flag", one_line(str(flag))) for flag in report.flags]
    if notes:
        lines.append(table(notes, least=5))
    lines.append(style(words.verdict(report) + ".", bold=True))
    return "\n".join(lines) + "\n"


def stage_table(stages: Sequence[StageReport]) -> str:
    """The columns have a least width, so that tables of one row line up."""
    rows, width = [], max([11, *(len(words.status(stage)) for stage in stages)])
    for stage in stages:
        status = style(words.status(stage).ljust(width), fg=COLOURS.get(stage.status, "red"))
        points = f"{stage.points}/{stage.max_points}"
        rows.append(labelled(f"{stage.id:<11}  {status}  {points:>5} ", words.summary(stage), 2))
    return "\n".join(rows)


def failure(stage: StageReport) -> str:
    parts = []
    for sentence, examples in words.sections(stage):
        heading = style(labelled(f"{stage.id}:", sentence), bold=True)
        tables = [
            table(words.rows(each), least=8, indent=2, whole=words.CODE_ROWS) for each in examples
        ]
        parts.append("\n".join([heading, "\n\n".join(tables)]).rstrip())
    return "\n\n".join(parts)


def test_lists(tests: TestsReport) -> Iterator[str]:
    caught = tests.caught if tests.missed else ()  # else the table says it all
    for heading, count, items in [
        ("Bugs that your tests would catch", len(caught), bugs.lines(caught, MAX_SIMILAR)),
        (
            "Bugs that your tests would let through",
            len(tests.missed),
            bugs.lines(tests.missed, MAX_SIMILAR),
        ),
        ("Tests that are not counted", len(tests.set_aside), tests.not_counted()),
        ("Lines that check many answers at once", len(tests.notes), list(tests.notes)),
    ]:
        if items:
            yield f"\n{heading} ({count}):"
            yield from (labelled("-", one_line(item), indent=2) for item in items[:MAX_LISTED])
        if len(items) > MAX_LISTED:
            yield "  and more; `grade` with --format markdown lists all"


def changed_code(report: Report) -> Iterator[str]:
    if not report.since:
        return
    yield from ("", style(labelled("", f"Since {one_line(report.since.source)}:"), bold=True))
    yield from (labelled("-", sentence, indent=2) for sentence in changes.sentences(report))
    for heading, diff in changes.diffs(report):
        yield from ("", f"  {one_line(heading)}")
        for line in printable(diff).split("\n"):
            yield "    " + style(line, fg=DIFF_COLOURS.get(line[:1]))
