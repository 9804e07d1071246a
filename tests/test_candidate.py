"""start, watch and hint, and what all commands have in common."""

import os
import re
import subprocess
import sys

import pytest

from grader.cli import COMMANDS, watch
from grader.common.folders import GRADER, PARTS, SOLUTIONS
from grader.kata.interview import HINTS
from grader.kata.stages import CODING, STAGES
from tools.parts import generated

from .helpers import SWAP, eventually, flat, grade, launch, run, snapshot, solution, statuses, write
from .judging.tools import RULEBOOK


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
    write(kit, {f"{s.module}.py": solution(s.module).replace("from .", "from ") for s in CODING})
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
        after({"part2.py": solution("part2")}, "[##] 2 of 2 stages passed")
        said = after({"part1.py": solution("part1", SWAP)}, "are swapped", "fix part1")
        assert said.index("part2 failed") < said.index("part1 failed")
    finally:
        process.terminate()
        assert b"Traceback" not in process.communicate()[1]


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


@pytest.mark.parametrize("command", ["", *COMMANDS])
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
