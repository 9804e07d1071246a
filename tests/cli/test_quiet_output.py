"""A report prints what its reader needs, and says each thing once."""

import html
import os
import re
from contextlib import suppress

import pytest
from click import unstyle

from grader.common.folders import SOLUTIONS
from grader.model.report import Reading, Report, StageReport
from grader.render import advice, render
from tests.helpers import SWAP, flat, launch, part, repository, run, solution, write, zipped

WRONG = {"part1.py": solution("part1", SWAP)}
HUMAN_FORMATS = ("text", "markdown", "html", "github")
ADVICE = re.compile("Next:|Stuck|NOTES.md|handkata hint|handkata answer")
needs_unix = pytest.mark.skipif(os.name != "posix", reason="needs sh and a terminal")


def report_of(*stages, language="python", notes=""):
    return Report("kit", "", language, 1, False, 1, "basic", stages, (), notes, {})


def graded(source, *options):
    result = run("grade", source, "--stage", "part1", *options)
    assert result.exit_code in (0, 1), result.output
    return result.stdout


# Advice


def test_a_candidate_is_told_what_to_do_next(tmp_path):
    assert graded(write(tmp_path, WRONG)).splitlines()[-2:] == [
        "Next: fix part1; its rules are in part1.md.",
        "Stuck? handkata hint part1",
    ]


def test_the_model_answers_end_with_their_score():
    assert graded(SOLUTIONS).endswith("Score 15/15, 1 of 1 stages passed.\n")


def test_an_interviewer_gets_no_advice(tmp_path):
    folder, archive = write(tmp_path / "work", WRONG), zipped(tmp_path / "alex.zip", WRONG)
    url, saved = repository(tmp_path / "repository", WRONG), tmp_path / "saved.txt"
    reports = [graded(archive), graded(url), graded(folder, "--since", archive)]
    reports += [graded(folder, "--format", "github", "--also", saved), saved.read_text()]
    for report in reports:
        assert "Score" in report and not ADVICE.search(report)


def test_a_kit_to_send_comes_without_advice(tmp_path):
    assert "Next:" in run("start", tmp_path / "mine", "--stage", "part1").output
    assert "Next:" not in run("start", tmp_path / "theirs", "--stage", "part1", "--zip").output


@pytest.mark.parametrize(
    ("last", "language", "notes", "step"),
    [
        ("tests", "python", part("NOTES.md"), "Next: fill in NOTES.md."),
        ("part1", "python", "My notes", "Next: go on to part2, if your kit has it."),
        ("showdown", "python", "", "Next: go on to tests, if your kit has it."),
        ("showdown", "other", "", None),
    ],
    ids=["empty notes", "written notes", "no notes", "nothing left"],
)
def test_after_a_pass_only_what_is_left_is_advised(last, language, notes, step):
    report = report_of(StageReport(last, "passed", 1, 1), language=language, notes=notes)
    *steps, _model_answer = advice.lines(report)
    assert steps == ([step] if step else [])


def test_no_hint_is_offered_for_code_that_does_not_start(tmp_path):
    shown = graded(write(tmp_path, {"part1.py": "def ("}))
    assert shown.endswith("Next: fix what keeps part1 from starting.\n")


# What is not measured


@pytest.mark.parametrize("format", [*HUMAN_FORMATS, "junit"])
def test_reuse_and_cost_are_left_out_where_they_are_not_measured(format):
    reading = Reading("not_measured", "not measured")
    stage = StageReport("part2", "passed", 1, 1, reuse=reading, cost=reading)
    shown = render(report_of(stage, language="go"), format)
    assert "not measured" not in shown
    assert ("in a language with skeletons" in shown) is (format == "html")


def test_a_stage_that_is_not_measured_says_why():
    report = report_of(StageReport("tests", "not_measured", 0, 0), language="go")
    assert "tests not measured 0/0 not asked for in this language" in flat(
        unstyle(render(report, "text"))
    )


# One error that stops several stages


def errors_shown(folder, error, *stages):
    """How often the error is in each format, without GitHub's annotations."""
    options = [word for stage in stages for word in ("--stage", stage)]
    for format in HUMAN_FORMATS:
        shown = run("grade", folder, *options, "--format", format).stdout
        yield flat(html.unescape(re.sub("(?m)^::error.*", "", shown))).count(error)


@needs_unix
@pytest.mark.parametrize("commands", ["build = 'sh fail.sh'\nrun = 'true'", "run = 'sh fail.sh'"])
def test_an_error_without_a_line_is_printed_once(commands, tmp_path):
    write(tmp_path, {"kata.toml": commands, "fail.sh": "echo cannot 'link' >&2; exit 1"})
    assert set(errors_shown(tmp_path, "cannot link", "part1", "part2", "ranking")) == {1}


def test_an_error_in_a_stage_that_is_not_shown_is_printed_once(tmp_path):
    later = {"part2.py": solution("part2"), "followup_ranking.py": solution("followup_ranking")}
    write(tmp_path, later | {"part1.py": "def hand_type(hand): return 1\nraise KeyError(6 * 7)"})
    assert set(errors_shown(tmp_path, "KeyError: 42", "part2", "ranking", "tests")) == {1}


@needs_unix
def test_all_that_a_build_wrote_is_kept(tmp_path):
    script = "echo error: no main >&2; echo declare one >&2; exit 1"
    write(tmp_path, {"kata.toml": "build = 'sh fail.sh'\nrun = 'true'", "fail.sh": script})
    assert "printed error: no main declare one" in flat(graded(tmp_path))


# Rounds


def test_batch_says_why_a_row_is_flagged_or_not_graded(tmp_path):
    copy = {"part1.py": solution("part1")}
    write(tmp_path / "in", {"Eve.zip": "no zip"})
    for name in ("Alex", "Bea"):
        write(tmp_path / "in" / name, copy)
    shown = flat(run("batch", tmp_path / "in", "--out", tmp_path / "out", "--stage=part1").stdout)
    assert "Flagged: - Alex, Bea: A file is a copy of a model answer." in shown
    assert "- Alex, Bea: Some code is the same as another candidate's." in shown
    assert re.search("Not graded: - Eve: .* cannot be read as a zip", shown)
    assert "A file is a copy of a model answer." in (tmp_path / "out/index.html").read_text()


def test_a_reason_holds_no_control_characters(tmp_path):
    write(tmp_path, {"roster.csv": "name,source\nE\x1b[2Jve,gone\x1b[2J.zip\n"})
    result = run("batch", tmp_path / "roster.csv", "--out", tmp_path / "out", color=True)
    assert "- E\\x1b[2Jve: " in result.stdout and "\x1b" not in result.stdout


@needs_unix
def test_no_message_runs_into_the_progress_bar(tmp_path):
    write(tmp_path / "in" / "Alex", WRONG)
    ours, theirs = os.openpty()
    words = ["batch", "in", "--out", "out", "--stage", "part1"]
    process = launch(*words, env={"TERM": "xterm"}, cwd=tmp_path, stdout=theirs, stderr=theirs)
    os.close(theirs)
    shown = b""
    with suppress(OSError), open(ours, "rb", 0) as terminal:  # Linux ends with an error
        while chunk := terminal.read(2**16):
            shown += chunk
    erase_line = b"\x1b[2K"
    assert process.wait() == 0
    assert b"Grading" in shown and erase_line + b"Graded now: 1." in shown


def test_help_groups_the_commands_by_who_uses_them():
    sections = run("--help").output.split("\n\n")[-4:]
    groups = {text.split(":")[0]: re.findall(r"(?m)^  (\w+)", text) for text in sections}
    assert {"start", "grade", "watch", "hint"} <= {*groups["For candidates"]}
    assert {"start", "grade", "batch", "twist"} <= {*groups["For interviewers"]}
    assert groups["To check the grader"] == ["languages", "selftest"]
