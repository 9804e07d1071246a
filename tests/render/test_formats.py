"""Every format tells the same story, and keeps a candidate's markup as text."""

import json
import re
import shutil
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from grader.grading.grader import Grader, build
from grader.grading.options import Options
from grader.kata import interview
from grader.kata.stages import select
from grader.languages.registry import open_submission
from grader.model.report import Example, Reading
from grader.render import FORMATS, render, words
from grader.runner.sandbox import Sandbox
from tests.helpers import SWAP, flat, run, solution, solutions, write

NASTY = "</pre><script>document.title='owned'</script>```\x1b[2J\x00]]>|[a](b)\n::error::forged"


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    files = solutions("part2") | {
        "part1.py": solution("part1", SWAP),
        "followup_ranking.py": f"print({NASTY!r})\nraise KeyError({NASTY!r})  # <b>",
        "test_mine.py": "from part1 import *\ndef test_it():\n    assert "
        "compare('22345', '23456') == 1\ndef test_idle(): pass",
        "NOTES.md": NASTY,
        "long.py": "#" * 70_000,
    }
    submission = open_submission(str(write(tmp_path_factory.mktemp("work"), files)))
    stages = select(["part1", "part2", "ranking", "holdem", "tests"])
    options = Options(Sandbox())
    report = Grader(build(submission, options), options).report(stages)
    return replace(report, source="<i>alex</i>\x07")


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_has_the_diagnosis_the_evidence_and_the_flags(report, format):
    text = re.sub(r"\x1b\[\d+m", "", render(report, format))
    for phrase in [
        "full house and four of a kind are swapped",
        "runs Part 1",
        "lines for 0 to 5",
        "one pair and two pair are swapped",
        "exact copy",
    ]:
        assert phrase in flat(text)
    assert text.replace("\n", "").isprintable()


def test_json_has_the_fixed_fields(report):
    found = json.loads(render(report, "json"))
    assert (found["schema"], found["score"], found["max_score"]) == (1, report.score, 68)
    assert found["flags"][0]["kind"] == "copy"
    assert (
        found["stages"][3].items()
        >= {"id": "holdem", "status": "not_started", "cases": 0, "diagnosis": None}.items()
    )


def test_junit_is_well_formed_and_counts_every_stage(report):
    suite = ElementTree.fromstring(render(report, "junit"))[0]
    assert [suite.get(name) for name in ("tests", "failures", "errors")] == ["5", "4", "1"]
    assert "<script>" in suite.find("testcase[@name='ranking']/error").text


def test_markdown_has_markup_only_inside_fences(report):
    outside = re.sub(r"(?ms)^(`{3,})text\n.*?^\1$", "", render(report, "markdown"))
    assert not re.search(r"[<`\[]", outside)


def test_github_gets_annotations_and_no_commands_of_the_candidate(report):
    before, token, inside = re.split(r"::stop-commands::(\w+)\n", render(report, "github"))
    assert "::error file=followup_ranking.py,line=2,title=ranking::" in before
    assert [line.split()[0] for line in before.splitlines()] == ["::error"] * 4 + ["::warning"]
    assert inside.endswith(f"\n::{token}::\n")


def test_a_huge_value_is_shown_where_it_differs():
    rows = dict(words.rows(Example("", "f()", "a" * 5000 + "RIGHT", "a" * 5000 + "WRONG")))
    assert "RIGHT" in rows["expected"] and "WRONG" in rows["actual"] and len(rows["actual"]) < 400


def test_only_code_that_skips_completions_is_asked_why_it_may(report):
    for verdict, is_asked in {"pruned": True, "brute_force": False, "unknown": False}.items():
        part2 = replace(report.stages[1], status="passed", cost=Reading(verdict, ""))
        assert ("that you skip" in interview.question_on(part2)) == is_asked


def test_questions_come_from_the_results(report):
    part2 = replace(
        report.stages[1],
        status="passed",
        cost=Reading("brute_force", ""),
        reuse=Reading("copied", ""),
    )
    questions = " ".join(interview.questions(replace(report, stages=(report.stages[0], part2))))
    for phrase in [
        "compare('22223', '22233')",
        "In part2, a `?` multiplies the work",
        "edit in part2",
        "part2: How many completions",
    ]:
        assert phrase in questions


@pytest.mark.parametrize(
    ("name", "start"), [("a.html", "<!doctype"), ("a.xml", "<?xml"), ("a.txt", "work:")]
)
def test_the_output_file_chooses_the_format(name, start, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"work/a": ""}))
    result = run("grade", "work", "--output", name, "--also", "b.json")
    assert json.loads((tmp_path / "b.json").read_text())["score"] == 0
    assert (result.exit_code, result.stdout) == (1, "")
    assert (tmp_path / name).read_text().startswith(start) and "\x1b" not in (
        tmp_path / name
    ).read_text()


@pytest.mark.browser
def test_the_scorecard_in_a_browser(report, tmp_path, need):
    from playwright.sync_api import sync_playwright

    program = shutil.which("chromium") or shutil.which("google-chrome")
    need(program, "chromium")
    file = write(tmp_path, {"card.html": render(report, "html")}) / "card.html"
    requests = []
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page(
            viewport={"width": 360, "height": 700}
        )
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())
        assert page.title() == "<i>alex</i>\\x07: scorecard"
        assert "not passed" in page.inner_text("#verdict")
        assert page.locator("script, i, b").count() == 0
        assert page.locator(".grid .wrong").count() == 2
        assert "<script>" in page.inner_text("body")
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        page.emulate_media(media="print")
        assert page.locator(".highlight").first.is_visible()
    assert requests == [file.as_uri()]
