"""Markdown, sized for a GitHub step summary."""

import re
from collections.abc import Iterator

from ..common.text import one_line, printable
from ..model.report import Report, TestsReport
from . import bugs, changes, words

MAX_LISTED = 300
MARKUP = re.compile(r"[\\`*_\[\]<>&|~#!@$]|:(?=/)|(?<=www)\.")


def render(report: Report) -> str:
    return "\n".join(lines(report)) + "\n"


def escaped(text: str) -> str:
    """As character references, which no Markdown dialect takes for markup or a link."""
    return MARKUP.sub(lambda found: f"&#{ord(found[0])};", one_line(text))


def fenced(text: str) -> list[str]:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return [f"{fence}text", text, fence, ""]


def lines(report: Report) -> Iterator[str]:
    yield from (f"## {escaped(report.source)}: {'passed' if report.passed else 'not passed'}", "")
    yield from (f"**{words.verdict(report)}** ({words.settings(report)})", "")
    yield from ("| stage | status | points | |", "|---|---|--:|---|")
    for stage in report.stages:
        points = f"{stage.points}/{stage.max_points}"
        yield f"| {stage.id} | {words.status(stage)} | {points} | {words.summary(stage)} |"
    yield ""
    for stage in words.explained(report):
        yield from (f"### {stage.id}", "")
        for sentence, examples in words.sections(stage):
            yield from (escaped(sentence), "")
            for example in examples:
                rows = (
                    f"{label:<10}" + text.replace("\n", "\n" + " " * 10)
                    for label, text in words.rows(example)
                )
                yield from fenced("\n".join(rows))
        yield from fenced(words.rerun(report, stage))
    yield from section("Since the earlier work", changes.sentences(report))
    for heading, diff in changes.diffs(report):
        yield from (escaped(heading), "", *fenced(printable(diff)))
    yield from section("Evidence, not scored", list(map(": ".join, words.evidence(report.stages))))
    yield from section("Flags, for a person to judge", list(map(str, report.flags)))
    for stage in report.stages:
        if stage.tests:
            yield from test_sections(stage.tests)


def test_sections(tests: TestsReport) -> Iterator[str]:
    yield from section("Lines that check many answers at once", list(tests.notes))
    for verb, catches in [("let through", tests.missed), ("catch", tests.caught)]:
        yield from section(f"Bugs that the tests would {verb}", bugs.lines(catches))
    yield from section("Tests that are not counted", tests.not_counted())


def section(title: str, items: list[str]) -> Iterator[str]:
    if len(items) > MAX_LISTED:
        items = [*items[:MAX_LISTED], f"and {len(items) - MAX_LISTED} more"]
    if items:
        yield from (f"### {title}", "", *(f"- {escaped(item)}" for item in items), "")
