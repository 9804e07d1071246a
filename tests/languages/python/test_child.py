"""The child's own code."""

import os

import pytest

from grader.kata.stages import PART2
from grader.languages.python.child import probes
from grader.languages.python.layout import PythonLayout
from grader.languages.python.measure import measure
from grader.languages.python.program import PythonProgram
from grader.languages.registry import SANDBOX_TRIAL
from grader.runner.sandbox import choose
from tests.helpers import SUBMISSIONS, solution, solutions, statuses, write
from tests.in_process import submission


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


def test_lines_are_counted_up_to_a_limit(monkeypatch):
    def count_to(limit):
        with watcher.watching() as seen:
            loop(limit)
        return seen["steps"]

    monkeypatch.setattr(probes, "MAX_STEPS", 100)
    monkeypatch.setattr(probes.threading, "settrace", lambda trace: None)
    monkeypatch.setattr(probes.gc, "freeze", lambda: None)
    names, watcher = {}, probes.Watcher("work")
    code = "def loop(limit):\n    for _ in range(limit):\n        pass"
    exec(compile(code, os.path.join("work", "a.py"), "exec"), names)
    loop = names["loop"]
    assert [count_to(limit) for limit in (10, 20, 1000)] == [21, 41, None]


PART1 = """
RANKS = "23456789TJQKA"
NAMES = {5: "high card", 7: "one pair", 9: "two pair", 11: "three of a kind", 13: "full house"}
def pairs(hand):
    return sum(hand.count(card) for card in hand)
def hand_type(hand):
    return NAMES.get(pairs(hand), "four of a kind")
def key(hand):
    return pairs(hand), [RANKS.index(card) for card in hand if card != "?"]
def compare(hand1, hand2):
    return (key(hand1) > key(hand2)) - (key(hand1) < key(hand2))
"""
IMPORT = "from part1 import *\n"
POOL = "import concurrent.futures as f\npool = f.ThreadPoolExecutor(1)\npool.submit(int).result()\n"
RUNS = "runs Part 1's key, pairs"


def part2(work):
    return f"def best_and_worst(partial):\n    {work}\n"


def readings_of(files):
    """Part 2 is measured without its checks, so it need not be right."""
    work = submission({name: text.encode() for name, text in files.items()})
    program = PythonProgram(PythonLayout(work), choose("off", SANDBOX_TRIAL), 5)
    with program.start(PART2) as session:
        session.wait_until_loaded()
        return measure(session, PART2, [], program)


@pytest.mark.parametrize(
    ("files", "verdict", "text"),
    [
        ({"part2.py": IMPORT + POOL + part2("pool.submit(key, partial).result()")}, "reused", RUNS),
        ({"part2.py": IMPORT + part2("key(list(partial))")}, "reused", RUNS),
        (
            {"part2.py": IMPORT + part2("hand_type(partial)")},
            "calls_part1",
            "runs Part 1's hand_type, pairs",
        ),
        (
            {
                "part2.py": PART1.replace("hand)", "h)").replace("in hand", "in h")
                + part2("key(partial)")
            },
            "copied",
            "repeats code of Part 1's compare, key in part2.py",
        ),
        ({"part1.py": PART1 + part2("key(partial)"), "part2.py": IMPORT}, "reused", RUNS),
        (
            {
                "cards.py": PART1,
                "part1.py": "from cards import *",
                "part2.py": "import cards\n" + part2("cards.key(partial)"),
            },
            "reused",
            RUNS,
        ),
        (
            {"part2.py": IMPORT + "KEY = key('23456')\n" + part2("KEY")},
            "unknown",
            "could not tell: no function of Part 1 was seen to run",
        ),
    ],
    ids=["thread", "parsed", "types only", "pasted", "one file", "helper", "table"],
)
def test_reuse_says_what_ran_and_what_stands_twice(measured, files, verdict, text):
    reuse, _ = readings_of({"part1.py": PART1} | files)
    assert (reuse.verdict, reuse.text[: len(text)]) == (verdict, text)


@pytest.mark.parametrize(
    ("top", "work", "verdict", "text"),
    [
        ("", "for _ in range(partial.count('?')): pass", "pruned", "1, 2, 3, 4, 5, 6 lines"),
        ("", "for _ in range(13 ** partial.count('?')): pass", "brute_force", "2, 14, 170, 2198 "),
        ("", "sum(range(30 ** partial.count('?')))", "unknown", "the standard library"),
        ("import multiprocessing", "pass", "unknown", "other processes"),
        ("TABLE = list(range(2000))", "pass", "unknown", "a table"),
    ],
)
def test_cost_is_counted_only_where_all_work_is_seen(top, work, verdict, text):
    _, cost = readings_of({"part2.py": f"{top}\n{part2(work)}"})
    assert cost.verdict == verdict and text in cost.text
