"""The exhaustive checks confirm a pass, and fail only what is wrong."""

import json

import pytest

from tests.helpers import run, solution, table, write

VALIDATES = "    validate_partial(partial)\n    best"
COUNTS = "CALLS.append(partial)\n    if len(CALLS) > 25_000:"  # more than the other checks make


def graded(folder, lines, *options):
    """The row and the stage's report, for a Part 2 that begins with these lines."""
    code = solution("part2", {VALIDATES: f"    {lines}\n{VALIDATES}"})
    files = {"part1.py": solution("part1"), "part2.py": f"{code}\nimport os\nCALLS = []\n"}
    write(folder / "in/ann", files)
    out = folder / "round"
    assert run("plan", out, "part2", "--sandbox", "off", *options).exit_code == 0
    assert run("batch", folder / "in", "--out", out).exit_code == 0
    return table(out)[0], json.loads((out / "ann.json").read_text())["stages"][0]


def exhaustive(stage):
    return [check["status"] for check in stage["checks"] if check["kind"] == "exhaustive"]


@pytest.mark.parametrize(
    ("action", "status"),
    [
        ('return with_types("54322", "54326")', "failed"),
        ("raise KeyError", "failed"),
        ("os._exit(1)", "error"),
    ],
)
def test_one_wrong_hand_fails(tmp_path, action, status):
    row, stage = graded(tmp_path, f'if partial == "5432?": {action}')
    assert (row["verdict"], stage["status"]) == ("failed", status)
    assert "5432?" in stage["examples"][0]["call"] and stage["points"] < 15


def test_it_can_be_turned_off(tmp_path):
    row, stage = graded(tmp_path, 'if partial == "5432?": raise KeyError', "--no-exhaustive")
    assert (row["verdict"], exhaustive(stage)) == ("passed", [])


def test_right_work_is_confirmed(tmp_path):
    row, stage = graded(tmp_path, "pass")
    assert (row["score"], row["remark"], exhaustive(stage)) == ("15", "", ["passed"])


def test_work_that_fails_the_other_checks_gets_no_more(tmp_path):
    row, stage = graded(tmp_path, 'if partial == "?????": raise KeyError')
    assert (row["verdict"], exhaustive(stage)) == ("failed", [])


@pytest.mark.parametrize("action", ["raise MemoryError", "os._exit(1)"])
def test_work_that_only_cannot_bear_so_many_calls_still_passes(tmp_path, action):
    row, stage = graded(tmp_path, f"{COUNTS} {action}")
    assert (row["verdict"], row["score"], exhaustive(stage)) == ("passed", "15", ["not_run"])
    assert "its exhaustive checks did not finish" in row["remark"]
