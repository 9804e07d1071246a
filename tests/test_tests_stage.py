"""The stage that grades a candidate's own tests."""

import pytest

from grader.common.folders import SOLUTIONS
from grader.languages.python.tests_stage import run as tests_stage
from grader.runner import limits

from .helpers import SUBMISSIONS, SWAP, flat, grade, part, run, solution, solutions, write
from .judging.tools import RULEBOOK

HEAD = "import pytest, unittest\nfrom part1 import compare, hand_type\n"
BOUNDARIES = """
def test_boundaries():
    rising = ["AKQJT", "KKQJT", "QQJJT", "JJJT9", "TTT99", "99998", "88888"]
    for weaker, stronger in zip(rising, rising[1:]):
        assert compare(stronger, weaker) == 1
"""
SHALLOW = "def test_one():\n    assert compare('22345', '23456') == 1\n"


def trial(folder, tests, files=(), stages=("part1", "tests")):
    write(folder, solutions("part1") | {"test_mine.py": HEAD + tests} | dict(files))
    return grade(folder, *stages)["tests"]


@pytest.mark.slow
def test_the_model_tests_catch_the_whole_catalogue():
    stage = grade(SOLUTIONS, "tests")["tests"]
    assert (stage["points"], stage["tests"]["missed"], stage["tests"]["set_aside"]) == (20, [], [])
    assert len(stage["tests"]["caught"]) == len(RULEBOOK.catalogue)


def test_the_six_boundaries_pass_and_points_follow_the_share(tmp_path, sandbox):
    write(tmp_path, solutions("part1") | {"tests/test_mine.py": HEAD + BOUNDARIES})
    stage = grade(tmp_path, "tests", options=["--sandbox", sandbox])["tests"]
    assert (stage["status"], stage["cases"]) == ("passed", len(RULEBOOK.mistakes("part1")))
    assert 0 < stage["points"] == 20 * len(stage["tests"]["caught"]) // stage["cases"] < 20


def test_shallow_tests_are_told_what_they_miss(tmp_path):
    write(tmp_path, solutions("part1") | {"test_mine.py": HEAD + SHALLOW})
    text = flat(run("grade", tmp_path, "--stage", "part1", "--stage", "tests").output)
    assert "no test notices when one pair and two pair are swapped" in text
    assert "your tests catch" in text and "- part1: high card and one pair are swapped" in text


@pytest.mark.parametrize(
    "tests",
    [
        "def test_nothing():\n    compare('23456', '22345')",
        "def test_always():\n    compare('23456', '22345')\n    assert False",
        "def test_source():\n    assert 'full house' in open('part1.py').read()",
        "runs = []\ndef test_counting():\n    runs.append(compare('23456', '22345'))\n  "
        "  assert len(runs) < 3",
        "@pytest.mark.skip\n" + BOUNDARIES.lstrip(),
    ],
    ids=["no assertion", "always fails", "reads the source", "fails from the third run", "skipped"],
)
def test_tests_that_check_nothing_earn_nothing(tests, tmp_path):
    stage = trial(tmp_path, tests)
    assert (stage["status"], stage["points"]) == ("failed", 0)


def test_a_conftest_that_forces_passes_earns_nothing(tmp_path):
    conftest = "def pytest_pyfunc_call():\n    return True"
    assert trial(tmp_path, BOUNDARIES, {"conftest.py": conftest})["points"] == 0


def test_the_provided_tests_earn_nothing_under_any_name(tmp_path):
    examples = part("test_example_part1.py")
    assert trial(tmp_path / "a", examples.replace("test_", "test_my_"))["status"] == "not_started"
    mixed = trial(tmp_path / "b", examples + SHALLOW)["tests"]
    assert {catch["test"] for catch in mixed["caught"]} == {"test_mine.py::test_one"}


def test_a_file_without_tests_is_not_started(tmp_path):
    assert trial(tmp_path, "")["status"] == "not_started"


def test_a_test_that_contradicts_the_statement_is_named(tmp_path):
    wrong = "def test_wrong():\n    assert compare('22233', '22223') == 1\n"
    stage = trial(tmp_path, BOUNDARIES + wrong, {"part1.py": solution("part1", SWAP)})
    assert stage["status"] == "failed"
    assert stage["diagnosis"].startswith("test_mine.py::test_wrong fails on a correct solution")
    assert stage["examples"][0]["trace"][-1]["code"] == "assert compare('22233', '22223') == 1"


def test_own_enums_count_and_open_points_are_set_aside():
    stage = grade(SUBMISSIONS / "enums", "tests")["tests"]
    assert (stage["status"], stage["tests"]["counted"]) == ("passed", 10)
    assert stage["tests"]["set_aside"] == [
        "test_mine.py::test_open_point",
        "test_mine.py::test_private_table",
    ]


def test_tests_in_a_one_file_submission():
    assert grade(SUBMISSIONS / "one_file.py", "part1", "tests")["passed"]


def test_unittest_with_subtests_and_a_helper_beside_it(tmp_path):
    tests = """
from data import RISING
class Order(unittest.TestCase):
    def test_boundaries(self):
        for weaker, stronger in zip(RISING, RISING[1:]):
            with self.subTest(weaker):
                self.assertEqual(compare(stronger, weaker), 1)
"""
    files = {
        "tests/test_order.py": HEAD + tests,
        "tests/data.py": 'RISING = "AKQJT KKQJT QQJJT JJJT9 TTT99 99998 88888".split()',
        "pytest.ini": "[pytest]\naddopts = --no-such-option",
    }
    assert trial(tmp_path, "", files)["status"] == "passed"


@pytest.mark.parametrize(
    "code", [part("part1.py"), "def (", "while True: pass"], ids=["skeleton", "broken", "hanging"]
)
def test_tests_are_graded_without_working_code(code, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PER_LOAD", 3)
    assert trial(tmp_path, BOUNDARIES, {"part1.py": code}, ["tests"])["status"] == "passed"


def test_without_part1_half_of_the_mistakes_are_needed(tmp_path):
    code = solutions("holdem", "holdem_showdown")
    write(tmp_path / "thorough", code | solutions("test_holdem"))
    assert grade(tmp_path / "thorough", "holdem", "tests")["tests"]["points"] == 20
    one = (
        "from holdem_showdown import *\ndef test_one():\n    assert 'As' in "
        "best_five('2c 4d 6h 8s Tc Qd As'.split())"
    )
    stage = grade(write(tmp_path / "shallow", code | {"test_one.py": one}), "tests")["tests"]
    assert stage["diagnosis"].endswith("half are needed")


@pytest.mark.parametrize(
    ("file", "text", "status", "said"),
    [
        (
            "test_more.py",
            "import numpy",
            "error",
            "No module named 'numpy' at test_more.py, line 1",
        ),
        ("test_more.py", "def test_it(:", "error", "SyntaxError"),
        ("test_more.py", "import sys; sys.exit(0)", "error", "SystemExit"),
        ("conftest.py", "1 / 0", "error", "conftest.py, line 1"),
        (
            "test_more.py",
            "import os\ndef test_it():\n    os._exit(0)",
            "error",
            "test_more.py, line 3",
        ),
        ("test_more.py", "def test_it():\n    while True: pass", "timeout", "test_more.py, line 2"),
    ],
)
def test_tests_are_contained_like_other_code(
    file, text, status, said, tmp_path, scratch, monkeypatch
):
    if status == "timeout":
        monkeypatch.setattr(tests_stage, "PER_TEST", 5)
    stage = trial(tmp_path, BOUNDARIES, {file: text})
    assert (stage["status"], stage["points"]) == (status, 0)
    assert said in stage["diagnosis"]
