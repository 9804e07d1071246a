"""For a terminal."""

from collections.abc import Iterator, Sequence

from click import style

from ..common.shell import command_line
from ..common.text import one_line, printable
from ..kata.stages import STAGES, TESTS
from ..languages.registry import DEFAULT, LANGUAGES
from ..model.answers import BROKE_PROTOCOL
from ..model.report import STANDARD_RULES, Report, StageReport, TestsReport
from . import bugs, words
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
    return "\n".join([*lines, next_step(report)]) + "\n"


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
        tables = [table(words.rows(each), least=8, indent=2) for each in examples]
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
            yield "  and more, in `handkata grade --format markdown`"


def changed_code(report: Report) -> Iterator[str]:
    if not report.since:
        return
    from . import changes  # most grades have no need for it

    yield from ("", style(labelled("", f"Since {one_line(report.since.source)}:"), bold=True))
    yield from (labelled("-", sentence, indent=2) for sentence in changes.sentences(report))
    for heading, diff in changes.diffs(report):
        yield from ("", f"  {one_line(heading)}")
        for line in printable(diff).split("\n"):
            yield "    " + style(line, fg=DIFF_COLOURS.get(line[:1]))


def next_step(report: Report) -> str:
    first = next((stage for stage in report.stages if not stage.passed), None)
    if first is None:
        return labelled("Next:", after_a_pass(report))
    stage = STAGES[first.because or first.id]
    if BROKE_PROTOCOL in (first.diagnosis or ""):
        return labelled("Next:", f"fix the reply in {stage.id}; PROTOCOL.md describes each one.")
    advice = f"fix {stage.id}; its rules are in {stage.module}.md."
    if first.status == "not_started":
        advice = f"read {stage.module}.md and write {LANGUAGES[report.language].file_name(stage)}."
    hint = command_line(["handkata", "hint", stage.id, *words.rules_words(report.rules)])
    if report.rules == STANDARD_RULES:
        return labelled("Next:", f"{advice} Stuck? {hint}")
    return f"{labelled('Next:', advice)}\n      Stuck? {hint}"  # a wrapped SPEC is hard to copy


def after_a_pass(report: Report) -> str:
    later = list(STAGES)[list(STAGES).index(report.stages[-1].id) + 1 :]
    if not later or (later == [TESTS.id] and not LANGUAGES[report.language].grades_tests):
        return "all passed. Check that NOTES.md has your assumptions and costs."
    return f"all passed. Fill in NOTES.md, and go on to {later[0]}, if you have it."


def model_answer(report: Report) -> Iterator[str]:
    """A line on the last stage that passed. It is for practice, and in no report that is kept."""
    passed = [stage.id for stage in report.stages if stage.status == "passed"]
    if passed and report.rules == STANDARD_RULES:
        language = "" if report.language == DEFAULT else f" --language {report.language}"
        yield labelled("", f"To see a model answer: handkata answer {passed[-1]}{language}")
