"""The child's own code. Started with site-packages and left to end, it reports its coverage."""

import os
import sys

import pytest

from grader.languages.python.child import probes
from grader.runner import launch
from grader.runner.sandbox import Sandbox

from .helpers import CHECKOUT, SUBMISSIONS, grade, solution, solutions, statuses, write


@pytest.fixture
def measured(monkeypatch):
    def words(sandbox, command, scratch):
        *_, boot, _, memory, file_size = command.words
        boot = boot[boot.index("from _handkata") :].replace("_handkata", "grader")
        return [sys.executable, "-P", "-c", f"import sys; {boot}", "", memory, file_size]

    monkeypatch.setattr(Sandbox, "words", words)
    monkeypatch.setattr(
        Sandbox, "environment", lambda *_: os.environ | {"PYTHONPATH": str(CHECKOUT)}
    )
    monkeypatch.setattr(launch, "kill_tree", lambda child, _: child.wait(60))
    return lambda source, *stages: grade(
        source, *stages, options=["--sandbox=off", "--time-scale=5"]
    )


def test_own_types_and_packages(measured):
    assert (
        measured(SUBMISSIONS / "enums", "opponent", "tests")["opponent"]["reuse"]["verdict"]
        == "reused"
    )


def test_one_file_with_a_dotted_name_and_prints(measured, tmp_path):
    text = (
        (SUBMISSIONS / "one_file.py")
        .read_text()
        .replace("    return NAMES", "    print(hand)\n    return NAMES")
    )
    assert measured(write(tmp_path, {"a.b.py": text}) / "a.b.py", "part1", "tests")["passed"]


def test_games_under_test(measured, tmp_path):
    private = (
        "from holdem import Game\ndef test_it():\n    game = Game.create()\n    "
        "game.add([])\n    assert game._cards == []"
    )
    write(
        tmp_path,
        solutions("holdem", "holdem_showdown", "test_holdem") | {"test_private.py": private},
    )
    stage = measured(tmp_path, "holdem", "tests")["tests"]
    assert (stage["points"], stage["tests"]["set_aside"]) == (20, ["test_private.py::test_it"])


@pytest.mark.parametrize("file", ["conftest.py", "test_more.py"])
def test_errors_and_code_from_outside(measured, tmp_path, file):
    outside = write(tmp_path, {"outside.py": solution("part1")}) / "outside.py"
    files = {
        "part1.py": f"exec(open({str(outside)!r}).read())",
        "test_it.py": "def test_it(): 1",
        file: "1 / 0",
    }
    report = measured(write(tmp_path / "work", files), "part1", "tests")
    assert statuses(report) == {"part1": "error", "tests": "error"}
    assert "outside.py is outside the submission" in report["part1"]["diagnosis"]


def test_steps_are_counted_up_to_a_limit(monkeypatch):
    def count_to(limit):
        for _ in range(limit):
            pass

    monkeypatch.setattr(probes, "MAX_STEPS", 100)
    assert [probes.count_steps(count_to, [limit]) for limit in (10, 20, 1000)] == [21, 41, None]


def test_the_functions_of_an_order_are_told_by_their_results():
    samples = [("a", "low"), ("b", "low"), ("c", "high")]
    keys, kinds = (
        {(text,): value for text, value in zip("abc", values, strict=True)}
        for values in ([3, 2, 1], [0, 0, 1])
    )
    assert [probes.sorts(seen, list("abc")) for seen in (keys, kinds, {})] == [True, False, False]
    assert [probes.classifies(seen, samples) for seen in (keys, kinds, {})] == [False, True, False]
    assert probes.compares({("a", "b"): -1, ("b", "a"): 1}) and not probes.compares(keys)
    assert [probes.as_text(value) for value in ("ab", ["a", "b"], ["ab"], 1)] == [
        "ab",
        "ab",
        "",
        "",
    ]
