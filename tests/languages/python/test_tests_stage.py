"""The stage that grades a candidate's own tests."""

import hashlib
import re

import pytest

from grader.common.folders import SOLUTIONS
from grader.languages.python.tests_stage import run as tests_stage
from grader.runner import limits
from tests.helpers import SUBMISSIONS, SWAP, flat, grade, part, run, solution, solutions, write
from tests.in_process import RULEBOOK

HEAD = "import pytest, unittest\nfrom part1 import compare, hand_type\n"
BOUNDARIES = """
def test_boundaries():
    rising = ["AKQJT", "KKQJT", "QQJJT", "JJJT9", "TTT99", "99998", "88888"]
    for weaker, stronger in zip(rising, rising[1:]):
        assert compare(stronger, weaker) == 1
"""
LADDER = 'L = ["AKQJT", "KKQJT", "QQJJT", "JJJT9", "TTT99", "99998", "88888"]\n'
SHALLOW = "def test_one():\n    assert compare('22345', '23456') == 1\n"


def trial(folder, tests, files=(), stages=("part1", "tests"), grade=grade):
    write(folder, solutions("part1") | {"test_mine.py": HEAD + tests} | dict(files))
    return grade(folder, *stages)["tests"]


@pytest.mark.full
def test_the_model_tests_catch_the_whole_catalogue():
    stage = grade(SOLUTIONS, "tests")["tests"]
    assert (stage["points"], stage["tests"]["missed"], stage["tests"]["set_aside"]) == (20, [], [])
    assert len(stage["tests"]["caught"]) == len(RULEBOOK.catalogue)
    assert stage["tests"]["notes"] == []


def test_the_six_boundaries_pass_and_points_follow_the_share(tmp_path, sandbox):
    write(tmp_path, solutions("part1") | {"tests/test_mine.py": HEAD + BOUNDARIES})
    stage = grade(tmp_path, "tests", options=["--sandbox", sandbox])["tests"]
    assert (stage["status"], stage["cases"]) == ("passed", len(RULEBOOK.mistakes("part1")))
    assert 0 < stage["points"] == 20 * len(stage["tests"]["caught"]) // stage["cases"] < 20


def test_shallow_tests_are_told_what_they_miss(tmp_path):
    write(tmp_path, solutions("part1") | {"test_mine.py": HEAD + SHALLOW})
    text = flat(run("grade", tmp_path, "--stage", "part1", "--stage", "tests").output)
    assert "no test notices when one pair and two pair are swapped" in text
    assert "would catch (10): - part1: high card and one pair are swapped" in text
    assert "would let through (66): - part1: two types are swapped: one pair and two pair; " in text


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


EXAMPLES = part("test_example_part1.py")
AS_AN_EXAMPLE = "def test_mine():\n    assert compare('2AAAA', '33332') == -1\n"


def catchers(stage):
    return {catch["test"] for catch in stage["tests"]["caught"]}


def reasons(stage):
    return stage["tests"]["reasons"]


@pytest.mark.parametrize(
    "copy",
    [
        EXAMPLES.replace("def test_", "def test_my_").replace("():\n", "():\n    pass\n"),
        re.sub(r"assert (.*) == (.*)", r"got = \1; assert \2 == got", EXAMPLES).replace(
            "def test_", "def test_my_"
        ),
        EXAMPLES.partition("def test_identical")[0],
    ],
    ids=["renamed, with pass", "rewritten", "most of them"],
)
def test_copies_of_the_examples_earn_nothing_and_are_listed(copy, tmp_path, measured):
    stage = trial(tmp_path, copy, grade=measured)
    assert (stage["status"], stage["points"], stage["tests"]["counted"]) == ("failed", 0, 0)
    assert len(reasons(stage)) == copy.count("def test_")
    assert all("provided examples" in reason for reason in reasons(stage).values())


def test_in_a_copy_only_the_added_calls_earn(tmp_path):
    added = "():\n    assert compare('22345', '23456') == 1\n"
    padded = trial(tmp_path / "a", EXAMPLES.replace("():\n", added))["tests"]["caught"]
    alone = trial(tmp_path / "b", SHALLOW)["tests"]["caught"]
    assert [catch["id"] for catch in padded] == [catch["id"] for catch in alone]


def test_the_provided_file_is_not_the_candidates_work(tmp_path):
    edited = {"test_example_part1.py": EXAMPLES.replace("():\n", "():\n    pass\n")}
    assert trial(tmp_path, "", edited)["status"] == "not_started"


@pytest.mark.parametrize("file", ["test_mine.py", "test_example_part1.py"])
def test_a_test_that_happens_to_equal_an_example_counts(file, tmp_path):
    files = {"test_example_part1.py": EXAMPLES, "test_mine.py": HEAD}
    files[file] += AS_AN_EXAMPLE
    stage = trial(tmp_path, "", files)
    assert (catchers(stage), reasons(stage)) == ({f"{file}::test_mine"}, {})


STATEFUL = """
import builtins, os, random, sys, tempfile
from pathlib import Path
import part1
from data import SEEN
L = ["AKQJT", "KKQJT", "QQJJT", "JJJT9", "TTT99", "99998", "88888"]
PAIRS = zip(L, L[1:])

def test_boundaries(from_conftest, mutable, tmp_path, default=[]):
    for seen in (SEEN, from_conftest, mutable, default, vars(part1).setdefault("SEEN", [])):
        assert seen == []
        seen.append(1)
    for path in (Path("runs"), Path(tempfile.gettempdir(), "runs"), tmp_path / "runs"):
        path.touch(exist_ok=False)
    assert Path("given.txt").read_text() == "0"
    Path("given.txt").write_text("1")
    for place in (os.environ, vars(builtins), vars(sys), vars(compare)):
        assert "RAN" not in place
        place["RAN"] = "1"
    os.chdir(tmp_path)
    for weaker, stronger in PAIRS:
        assert compare(stronger, weaker) == 1
"""
CONFTEST = """
import pytest
SEEN = []
@pytest.fixture(scope="session")
def from_conftest():
    return SEEN
@pytest.fixture(params=[[]])
def mutable(request):
    return request.param
"""


def test_every_run_starts_fresh(tmp_path, measured):
    files = {"data.py": "SEEN = []", "given.txt": "0", "conftest.py": CONFTEST}
    stage = trial(tmp_path, STATEFUL, files, grade=measured)
    assert (stage["status"], reasons(stage)) == ("passed", {})


def test_code_that_holds_tests_starts_fresh_too(tmp_path, measured):
    tests = LADDER + "PAIRS = zip(L, L[1:])\n"
    tests += "def test_it():\n    assert all(compare(b, a) == 1 for a, b in PAIRS)\n"
    assert (
        trial(tmp_path, "", {"part1.py": solution("part1") + tests}, grade=measured)["status"]
        == "passed"
    )


def test_a_file_that_is_slow_to_import_is_not_imported_for_each_run(tmp_path, measured):
    slow = """
import math, time
math.imports = getattr(math, "imports", 0) + 1
end = time.thread_time() + 0.2
while time.thread_time() < end: pass
assert math.imports <= 2
"""
    assert trial(tmp_path, slow + BOUNDARIES, grade=measured)["status"] == "passed"


CALLS = """
import math
L = ["AKQJT", "KKQJT", "QQJJT", "JJJT9", "TTT99", "99998", "88888"]
def test_it():
    [compare(a, b) for a in L for b in L if a != b]
    math.runs = getattr(math, "runs", 0) + 1
"""


@pytest.mark.parametrize(
    "check", ["L.reverse(); assert L[0] == '88888'", "assert math.runs % 2", "assert math.runs % 5"]
)
def test_a_failure_that_no_wrong_answer_caused_is_no_catch(check, tmp_path, measured):
    stage = trial(tmp_path, f"{CALLS}    {check}", grade=measured)
    assert (stage["points"], stage["tests"]["caught"]) == (0, [])
    if check.endswith("% 2"):
        assert "passes and fails" in reasons(stage)["test_mine.py::test_it"]


def test_answers_kept_from_the_import_are_no_yardstick(tmp_path):
    answers = "[compare(a, b) for a in L for b in L]"
    assert (
        trial(tmp_path, f"{CALLS}    assert {answers} == FIRST\nFIRST = {answers}")["points"] == 0
    )


ANSWERS = "[compare(b, a) for a, b in zip(L, L[1:])]"
HONEST = {
    "after an earlier test": f"""
HANDS = []
def test_fill():
    HANDS.extend(L)
def test_it():
    L = HANDS
    assert set({ANSWERS}) <= {{1}}
""",
    "calls in a shared fixture": f"""
@pytest.fixture(scope="module")
def answers():
    return {ANSWERS}
@pytest.mark.parametrize("at", range(6))
def test_it(answers, at):
    assert answers[at] == 1
""",
    "calls in setUpClass": f"""
class Order(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.answers = {ANSWERS}
    def test_length(self):
        self.assertEqual(len(self.answers), 6)
    def test_values(self):
        self.assertEqual(self.answers, [1] * 6)
""",
    "calls at import": f"""
@pytest.mark.parametrize("answer", {ANSWERS})
def test_it(answer):
    assert answer == 1
""",
    "a loop that some mistakes never end": f"""
def test_it():
    assert {ANSWERS} == [1] * 6
    while compare("23456", "23456") != 0:
        pass
""",
    "random hands without a seed": """
import random
@pytest.mark.parametrize("at", range(6), ids=lambda _: str(object()))
def test_it(at):
    weaker, stronger = ("".join(random.Random().sample(hand, 5)) for hand in L[at : at + 2])
    assert compare(stronger, weaker) == 1
""",
    "the built-in fixtures": f"""
import logging, warnings
def test_it(caplog, capsys, tmp_path, monkeypatch, recwarn, record_property, cache, subtests):
    monkeypatch.chdir(tmp_path)
    logging.warning("logged")
    warnings.warn("warned")
    print({ANSWERS})
    record_property("key", cache.get("a/b", 1))
    assert (caplog.messages, len(recwarn)) == (["logged"], 1)
    with subtests.test():
        assert capsys.readouterr().out == str([1] * 6) + "\\n"
""",
}


@pytest.mark.parametrize("name", HONEST)
def test_honest_tests_pass(name, tmp_path, measured):
    stage = trial(tmp_path, LADDER + HONEST[name], grade=measured)
    assert stage["status"] == "passed", stage


OWN_NAMES = HEAD + "from ladder import L\n" + f"def check_it(rung):\n    assert {ANSWERS} == rung"
SETTINGS = """
testpaths = spec
pythonpath = lib
python_files = check_*.py
python_functions = check_*
required_plugins = pytest-cov
filterwarnings = error
addopts = -x --pdb --strict-markers --strict-config --cov lib -n auto -p rungs -m "not slow"
timeout = 5
"""
AS_TOML = re.sub(r"= (.*)", r"= '\1'", SETTINGS)


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("pytest.ini", "[pytest]" + SETTINGS),
        ("setup.cfg", "[tool:pytest]" + SETTINGS),
        ("pyproject.toml", "[tool.pytest.ini_options]" + AS_TOML),
    ],
    ids=["pytest.ini", "setup.cfg", "pyproject.toml"],
)
def test_the_candidates_settings_hold(file, text, tmp_path, measured):
    files = {
        file: text,
        "spec/check_order.py": OWN_NAMES + "\n@pytest.mark.slow\ndef check_slow(): assert False",
        "lib/ladder.py": LADDER,
        "lib/rungs.py": "import pytest\n@pytest.fixture\ndef rung(): return [1] * 6",
    }
    stage = measured(write(tmp_path, solutions("part1") | files), "part1", "tests")["tests"]
    assert stage["status"] == "passed", stage
    assert list(reasons(stage)) == ["spec/check_order.py::check_slow"]


def test_settings_that_cannot_work_here_are_left_out(tmp_path, measured):
    files = {"tox.ini": "[pytest]\naddopts = -p not_installed"}
    assert trial(tmp_path, BOUNDARIES, files, grade=measured)["status"] == "passed"


def test_a_src_layout_with_nested_tests(tmp_path):
    files = {
        "part1.py": "from cards.core import compare, hand_type",
        "src/cards/__init__.py": "",
        "src/cards/core.py": solution("part1"),
        "pyproject.toml": '[tool.pytest.ini_options]\npythonpath = ["src"]',
        "tests/unit/conftest.py": "from rungs import *",
        "tests/unit/rungs.py": f"import pytest\n{LADDER}@pytest.fixture\ndef ladder(): return L",
        "tests/unit/order_test.py": "from cards.core import compare\n"
        f"def test_it(ladder):\n    L = ladder\n    assert {ANSWERS} == [1] * 6",
    }
    stage = grade(write(tmp_path, files), "part1", "tests")["tests"]
    assert (stage["status"], catchers(stage)) == ("passed", {"tests/unit/order_test.py::test_it"})


def test_no_test_vanishes(tmp_path, measured):
    tests = """
def test_twice(): assert compare("22345", "23456") == 1
def test_twice(): assert compare("23456", "22345") == -1
@pytest.mark.skip(reason="later")
def test_skipped(): pass
@pytest.mark.xfail
def test_expected(): assert compare("22345", "23456") == 0
def test_no_call(): pass
class Order:
    def test_in_a_plain_class(self): pass
class Base:
    def test_inherited(self): assert hand_type("22345") == "one pair"
class TestIt(Base): pass
"""
    files = {
        "test_off.py": "import pytest\npytest.importorskip('numpy')\ndef test_it(): pass",
        "test_marked.py": "import pytest\npytestmark = pytest.mark.skip\ndef test_it(): 1 / 0",
        "test_old.py": "def test_it(): assert False",
        "old/test_broken.py": "import gone",
        "conftest.py": "collect_ignore = ['test_old.py']",
    }
    stage = trial(tmp_path, BOUNDARIES + tests, files, grade=measured)
    assert (stage["status"], stage["tests"]["counted"]) == ("passed", 3)
    expected = {
        "test_mine.py::test_twice (the earlier one)": "same name",
        "test_mine.py::test_skipped": "skipped (later)",
        "test_mine.py::test_expected": "expected to fail",
        "test_mine.py::test_no_call": "calls no function",
        "test_mine.py::Order::test_in_a_plain_class": "does not collect",
        "test_off.py": "numpy",
        "test_marked.py::test_it": "skipped",
        "test_old.py::test_it": "leave its file out",
        "old/test_broken.py": "No module named 'gone'",
    }
    assert reasons(stage).keys() == expected.keys()
    assert all(expected[name] in reason for name, reason in reasons(stage).items())


def test_a_hash_counts_and_is_shown_for_what_it_is(tmp_path):
    digest = hashlib.sha256(str([(a > b) - (a < b) for a in range(7) for b in range(7)]).encode())
    tests = f"""import hashlib
def test_it():
    text = str([compare(a, b) for a in L for b in L])
    assert hashlib.sha256(text.encode()).hexdigest() == "{digest.hexdigest()}"
"""
    stage = trial(tmp_path, LADDER + tests)
    (note,) = stage["tests"]["notes"]
    assert stage["status"] == "passed"
    assert note.startswith("test_mine.py::test_it makes 49 calls and compares a hash.")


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
