"""Markdown, sized for a GitHub step summary."""

import re
from collections.abc import Iterator

from ..report import Report, TestsReport
from . import words

MAX_LISTED = 300


def render(report: Report) -> str:
    return "\n".join(lines(report)) + "\n"


def escaped(text: str) -> str:
    """As character references, which no Markdown dialect takes for markup or a link."""
    return re.sub(
        r"[\\`*_\[\]<>&|~#!@$]|:(?=/)|(?<=www)\.", lambda m: f"&#{ord(m[0])};", words.one_line(text)
    )


def fenced(text: str) -> list[str]:
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    return [f"{fence}text", text, fence, ""]


def lines(report: Report) -> Iterator[str]:
    yield from (f"## {escaped(report.source)}: {'passed' if report.passed else 'not passed'}", "")
    yield from (f"**{words.verdict(report)}** ({words.settings(report)})", "")
    yield from ("| stage | status | points | |", "|---|---|--:|---|")
    for stage in report.stages:
        points = f"{stage.points}/{stage.max_points}"
        yield f"| {stage.id} | {words.status(stage)} | {points} | {words.extent(stage)} |"
    yield ""
    for stage in words.explained(report):
        yield from (f"### {stage.id}", "", escaped(words.sentence(stage)), "")
        for example in stage.examples:
            rows = (
                f"{label:<10}" + text.replace("\n", "\n" + " " * 10)
                for label, text in words.rows(example)
            )
            yield from fenced("\n".join(rows))
        yield from fenced(words.rerun(report, stage))
    yield from section(
        "Evidence, not scored", [f"{a}: {b}" for a, b in words.evidence(report.stages)]
    )
    yield from section(
        "Flags, for a person to judge", [f"{f.file}: {f.message}" for f in report.flags]
    )
    for stage in report.stages:
        yield from test_sections(stage.tests) if stage.tests else ()


def test_sections(tests: TestsReport) -> Iterator[str]:
    for verb, catches in [("miss", tests.missed), ("catch", tests.caught)]:
        yield from section(
            f"Mistakes that the tests {verb}", [f"{c.stage}: {c.sentence}" for c in catches]
        )
    yield from section("Tests set aside", list(tests.set_aside))


def section(title: str, items: list[str]) -> Iterator[str]:
    if items:
        more = [f"and {len(items) - MAX_LISTED} more"] * (len(items) > MAX_LISTED)
        yield from (f"### {title}", "", *(f"- {escaped(i)}" for i in items[:MAX_LISTED] + more), "")
