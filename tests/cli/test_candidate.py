"""start, watch, hint and answer, and what all commands have in common."""

import os
import re
import subprocess
import sys
import zipfile
from contextlib import closing, suppress

import click
import pytest

from grader.cli import COMMANDS, watch
from grader.common.folders import GRADER, PARTS, SOLUTIONS
from grader.grading import background
from grader.grading.options import Options
from grader.kata.interview import HINTS
from grader.kata.stages import CODING, STAGES
from grader.languages.registry import LANGUAGES, SANDBOX_TRIAL, open_submission
from grader.model.report import Report, StageReport
from grader.render.screen import Screen
from grader.runner.sandbox import choose
from tests.helpers import (
    eventually,
    flat,
    grade,
    launch,
    run,
    shown_answers,
    snapshot,
    solution,
    statuses,
    write,
    zipped,
)
from tests.in_process import RULEBOOK
from tools.parts import generated


def examples(folder):
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-q"], cwd=folder, capture_output=True, text=True
    ).stdout


def test_a_kit_gives_nothing_away(tmp_path):
    run("start", tmp_path)
    text = flat(b"\n".join(snapshot(tmp_path).values()).decode()).lower()
    secrets = [hint for texts in HINTS.values() for hint in texts["hints"]]
    secrets += [mistake.sentence for mistake in RULEBOOK.catalogue.values()]
    for file in [*SOLUTIONS.glob("[!t]*.py"), *GRADER.glob("kata/oracle/*.py")]:
        secrets += re.findall(r"(?m)^ +((?:return|yield) .{12,})", file.read_text(encoding="utf-8"))
    assert len(secrets) > 300
    assert [secret for secret in [*secrets, "handkata"] if flat(secret).lower() in text] == []


def test_the_examples_fail_on_skeletons_and_pass_on_answers(tmp_path):
    kit = tmp_path / "any name"
    run("start", kit)
    assert re.search(r"^\d+ failed in", examples(kit), re.MULTILINE)
    answers, names = shown_answers("python"), [f"{stage.module}.py" for stage in CODING]
    write(kit, {name: answers[name].replace("from .", "from ") for name in names})
    assert re.search(r"^\d+ passed in", examples(kit), re.MULTILINE)


def test_the_skeletons_follow_from_the_signatures():
    for name, text in generated().items():
        assert (PARTS / name).read_text(encoding="utf-8") == text, "run python -m tools.parts"


def test_holdem_alone(tmp_path):
    result = run("start", tmp_path, "--stage", "holdem", "--stage", "showdown")
    assert "holdem.md" in result.output and not list(tmp_path.glob("*part*"))
    assert statuses(grade(tmp_path)) == {"holdem": "not_started", "showdown": "not_started"}


def test_starting_again_adds_stages_and_overwrites_nothing(tmp_path):
    run("start", tmp_path, "--stage", "part1")
    mine = {
        "part1.py": b"mine",
        "NOTES.md": b"mine",
        "kata.toml": b"# mine\nstages = [\n'part1']\n",
    }
    run("start", write(tmp_path, mine), "--stage", "opponent")
    files = snapshot(tmp_path)
    assert (files["part1.py"], files["NOTES.md"]) == (b"mine", b"mine")
    assert files["kata.toml"] == b'# mine\nstages = ["part1", "opponent"]\n'
    assert b"| part2 (not graded" in files["README.md"]
    write(tmp_path, {"README.md": "mine"})
    run("start", tmp_path, "--stage", "tests")
    assert snapshot(tmp_path)["README.md"] == b"mine"
    assert "has all these stages" in flat(run("start", tmp_path, "--stage", "tests").output)


def test_tests_alone_make_no_kit(tmp_path):
    assert (run("start", tmp_path, "--stage", "tests").exit_code, snapshot(tmp_path)) == (2, {})


@pytest.mark.parametrize("options", [[], ["--poll"]])
def test_watch_follows_a_candidate_from_stage_to_stage(options, tmp_path):
    kit, log = tmp_path / "kit", tmp_path / "log"
    run("start", kit, "--through", "part2")

    def after(files, *phrases):
        seen = len(log.read_bytes())
        write(kit, files)
        said = lambda: flat(log.read_bytes()[seen * bool(files) :].decode())  # noqa: E731
        eventually(
            lambda: (
                all(phrase in said() for phrase in phrases) and said().endswith(("this.", "save."))
            )
        )
        return said()

    with log.open("wb") as stream:
        process = launch("watch", *options, cwd=kit, stdout=stream)
    try:
        after({}, "0 of 2 stages passed", "read part1.md")
        after({"part1.py": "def hand_type("}, "SyntaxError")
        after({"kata.toml": "stages = ["}, "kata.toml cannot be used")
        after(
            {"kata.toml": 'stages = ["part1", "part2"]', "part1.py": solution("part1")},
            "1 of 2",
            "read part2.md",
        )
        after({"part2.py": solution("part2")}, "30/30, 2 of 2 stages passed", "answer part2")
    finally:
        process.terminate()
        assert b"Traceback" not in process.communicate()[1]


def test_a_save_stops_a_slow_grade_and_the_saved_stage_comes_first(tmp_path, scratch):
    def screen_when(condition):
        eventually(lambda: loop.listen() or condition(loop.screen))
        return loop.screen

    sleeper = "import time\ntime.sleep(9999)"
    write(tmp_path, {"part1.py": sleeper, "part2.py": ""})
    options = Options(choose("off", SANDBOX_TRIAL), time_scale=1000)
    with closing(watch.Loop(str(tmp_path), CODING[:2], options)) as loop:
        loop.look()
        screen_when(lambda screen: screen.doing == "Grading part1" and any(scratch.iterdir()))
        write(tmp_path, {"part2.py": "1 / 0"})
        loop.look()
        screen = screen_when(lambda screen: screen.stages and screen.doing == "Grading part1")
        assert screen.lines(7)[0] == "[#.] Grading part1 (7 s)"
        assert "ZeroDivisionError" in "".join(screen.lines())
        write(tmp_path, {"part2.py": "import part1", "part1.py": "1 / 0"})
        loop.look()
        screen = screen_when(lambda screen: screen.finished)
        assert [stage.because for stage in screen.report.stages] == [None, "part1"]
        write(tmp_path, {"notes.txt": "No code."})
        loop.look()
        assert loop.screen is screen


def test_the_early_stage_still_points_to_an_earlier_one(tmp_path):
    news, files = [], {"part1.py": "1 / 0", "part2.py": "import part1"}
    work, options = (
        open_submission(str(write(tmp_path, files))),
        Options(choose("off", SANDBOX_TRIAL)),
    )
    background.grade(news.append, work, options, ["part1", "part2"], "part2")
    assert (news[0], news[1].because, news[-1].stages[1].because) == (
        "Grading part2",
        None,
        "part1",
    )


@pytest.mark.parametrize("height", [60, 30, 20, 15, 3])
def test_watch_fits_the_window_with_the_verdict_in_view(height, monkeypatch):
    def failure(stage):
        example = ["  call      f()", "  expected  1", "  actual    2", "  why       because"]
        sentences = [click.style(f"cause {n}\n  goes on", bold=True) for n in range(4)]
        return "\n\n".join("\n".join([sentence, *example]) for sentence in sentences)

    monkeypatch.setattr("grader.render.text.failure", failure)
    monkeypatch.setenv("COLUMNS", "100")
    stages = {id: StageReport(id, "passed", 1, 1) for id in STAGES}
    stages["jokers"] = StageReport("jokers", "failed", 0, 1, diagnosis="four causes")
    report = Report("kit", "", "python", 1, False, 1, "basic", (*stages.values(),), (), "", {})
    lines = Screen("kit", list(STAGES), "part1", "", stages, report).lines(0, height)
    shown = click.unstyle("\n".join(lines))
    assert len(lines) <= height
    assert shown.startswith("Score 10/11, 10 of 11 stages passed.\nNext: fix jokers")
    counts = {60: (4, 4), 30: (4, 2), 20: (4, 1), 15: (3, 0), 3: (0, 0)}
    assert (shown.count("cause "), shown.count("  call ")) == counts[height]
    assert ("handkata grade kit" in shown) is (3 < height < 60)


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
def test_watch_draws_again_in_a_smaller_window(tmp_path):
    import termios

    ours, theirs = os.openpty()
    os.set_blocking(ours, False)

    def wait_for(text):
        shown = bytearray()

        def arrived():
            with suppress(BlockingIOError):
                shown.extend(os.read(ours, 2**16))
            return text in shown

        eventually(arrived)

    termios.tcsetwinsize(ours, (30, 100))
    env = {"TERM": "xterm", "COLUMNS": "", "LINES": ""}
    process = launch(
        "watch", write(tmp_path, {"part1.py": ""}), env=env, stdin=theirs, stdout=theirs
    )
    try:
        wait_for(b"Score 0/100")
        termios.tcsetwinsize(ours, (10, 100))
        wait_for(b"not started: part1, part2")
    finally:
        process.terminate()
        wait_for(b"\x1b[?1049l")  # the terminal gets its old screen back
        assert b"Traceback" not in process.communicate()[1]
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize("name", [name for name in LANGUAGES if name != "other"])
def test_every_coding_stage_has_an_answer(name):
    language = LANGUAGES[name]
    files = shown_answers(language.name)
    for stage in CODING:
        shown = run("answer", stage.id, "--language", language.name).output
        assert files[os.path.basename(language.file_name(stage))] in shown


def test_an_answer_brings_its_helpers_and_nothing_else():
    assert run("answer", "part2").output == shown_answers("python")["part2.py"]
    shown = run("answer", "holdem", "--language", "java").output
    helpers = sorted(name for name in shown_answers("java") if not (PARTS / "java" / name).exists())
    assert helpers and re.findall("==> (.*) <==", shown) == ["Game.java", *helpers]
    assert (SOLUTIONS / "test_holdem.py").read_text("utf-8") in run("answer", "tests").output
    assert "==> HoldemTest.java <==" in run("answer", "tests", "--language", "java").output
    assert "no stage tests in other" in run("answer", "tests", "--language", "other").stderr
    assert run("answer", "part3").exit_code == 2


def test_only_practice_mentions_the_answer(tmp_path):
    files = {"followup_ranking.py": solution("followup_ranking"), "part1.py": solution("part1")}
    folder, saved = write(tmp_path / "kit", files), tmp_path / "saved.txt"
    shown = run("grade", folder, "--stage", "part2", "--stage", "ranking", "--also", saved).output
    assert "handkata answer ranking" in shown and "handkata answer" not in saved.read_text()
    handed_in = run("grade", zipped(tmp_path / "a.zip", files), "--stage", "ranking").output
    assert "1 of 1 stages passed" in handed_in and "handkata answer" not in handed_in


def test_watch_polls_when_file_events_fail(monkeypatch):
    def events(folder, force_polling, **_):
        if not force_polling:
            raise OSError("too many watches")
        yield "polled"

    monkeypatch.setattr("watchfiles.watch", events)
    assert list(watch.saves(".", poll=False)) == [None, "polled"]


@pytest.mark.parametrize("stage", STAGES.values(), ids=STAGES)
def test_every_stage_has_hints_in_order(stage):
    hints = HINTS[stage.id]["hints"]
    assert 2 <= len(hints) <= 3
    assert hints[0] in flat(run("hint", stage.id).output)
    assert hints[-1] in flat(run("hint", stage.id, len(hints)).output)
    assert [run("hint", stage.id, number).exit_code for number in (0, 4)] == [2, 2]


@pytest.mark.parametrize("command", ["", *sorted(COMMANDS)])
def test_help_has_examples_and_fits_80_columns(command):
    output = run(*command.split(), "--help").output
    assert "Examples:" in output and max(map(len, output.splitlines())) <= 80


def test_the_version_and_an_unknown_command():
    assert re.fullmatch(r"handkata, version \d+\.\d+\.\d+\n", run("--version").output)
    assert run("grad").exit_code == 2


def test_clean_output_in_a_pipe_that_is_not_utf8(tmp_path):
    write(tmp_path, {"part1.py": "print('♥ ' * 90); raise KeyError('♠')"})
    env = {"PYTHONIOENCODING": "latin-1", "COLUMNS": "80"}
    output, errors = launch("grade", ".", "--stage", "part1", env=env, cwd=tmp_path).communicate()
    assert b"\x1b" not in output and errors == b""
    assert "KeyError: '\\u2660'" in output.decode("latin-1")


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="needs a terminal")
@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal_unless_no_color(no_color, coloured, tmp_path):
    ours, theirs = os.openpty()
    launch(
        "grade", tmp_path, "--stage", "part1", env={"NO_COLOR": no_color}, stdout=theirs
    ).communicate()
    assert (b"\x1b[" in os.read(ours, 10_000)) is coloured
    os.close(ours)
    os.close(theirs)


def test_the_kit_says_what_counts(tmp_path):
    def readme(*options):
        assert run("start", tmp_path, "--stage", "part1", *options).exit_code == 0
        return flat((tmp_path / "README.md").read_text())

    assert "handed in sooner ranks higher" in readme() and "time limit" not in readme()
    assert "The time limit is 1 hour 30 minutes" in readme("--time-limit", "90m")
    text = readme("--rank-by", "score", "--stage", "part2")
    assert "Handing in early earns nothing" in text and "1 hour 30 minutes" in text
    assert "The time limit is 2 days*" in readme("--time-limit", "2d")
    assert statuses(grade(tmp_path)) == {"part1": "not_started", "part2": "not_started"}
    write(tmp_path, {"README.md": "mine"})
    said = run("start", tmp_path, "--stage", "part1", "--time-limit", "1h").output
    assert "was edited, so it stays" in flat(said) and readme() == "mine"


@pytest.mark.parametrize("arguments", [["kit", "--zip"], ["kit.zip"]])
def test_the_zip_holds_a_new_kit_and_no_work(arguments, tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"kit/part1.py": solution("part1"), "kit/mine.txt": ""}))
    command = ["start", *arguments, "--stage", "part1", "--time-limit", "3h"]
    assert "kit.zip" in "".join(run(*command).output.split())
    with zipfile.ZipFile("kit.zip") as archive:
        assert b"3 hours" in archive.read("kit/README.md")
        assert "kit/mine.txt" not in archive.namelist()
    report, before = grade("kit.zip"), snapshot(tmp_path)
    assert (statuses(report), report["flags"]) == ({"part1": "not_started"}, [])
    assert (run(*command).exit_code, snapshot(tmp_path)) == (2, before)


def test_a_zip_that_exists_is_named_and_kept(tmp_path):
    (tmp_path / "kit.zip").write_bytes(b"mine")
    result = run("start", tmp_path / "kit.zip")
    assert result.exit_code == 2 and "is a file that exists" in result.output
    assert (tmp_path / "kit.zip").read_bytes() == b"mine"
