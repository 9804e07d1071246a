"""Telling the provided tests from the candidate's own, in the source."""

import pytest

from grader.languages.python.examples import provided_tests, untouched_files, written_tests
from tests.helpers import part
from tests.in_process import submission

pytestmark = pytest.mark.mutation(of="grader")

NAME = "test_example_ranking.py"
GIVEN = part(NAME)
NAMES = [line[4:-3] for line in GIVEN.split("\n") if line.startswith("def test")]
FIRST_LINE = GIVEN.split("():\n")[1].split("\n")[0]


def work(files):
    return submission({name: text.encode() for name, text in files.items()})


def test_a_file_is_untouched_if_only_names_and_comments_differ():
    files = {
        NAME: GIVEN,
        f"renamed/{NAME}": GIVEN.replace("def test_", "# Mine\ndef test_x"),
        f"edited/{NAME}": GIVEN.replace("():\n", "():\n    pass\n", 1),
        f"added/{NAME}": f"{GIVEN}def test_mine():\n{FIRST_LINE}",
        f"empty/{NAME}": "",
        "test_mine.py": GIVEN,
        "test_example_holdem.py": part("test_example_holdem.py"),
    }
    assert untouched_files(work(files)) == [f"renamed/{NAME}", "test_example_holdem.py", NAME]


def test_a_provided_test_is_known_by_its_name_or_its_statements():
    def provided(text, file=NAME):
        return provided_tests(work({file: text}), file)

    assert provided(GIVEN.replace("rank_hands(", "sorted(")) == NAMES
    assert provided(f"def test_other(): 1\ndef test_a():\n{FIRST_LINE}\n" * 2) == ["test_a"]
    assert provided(GIVEN, "test_mine.py") == []


def test_written_tests_are_found_at_any_depth():
    mine = """
def test_a():
    async def test_inner(): pass
def test_a(): pass
@pytest.fixture
def test_data(): pass
class Order:
    @pytest.mark.slow
    def test_b(self): pass
    def helper(self): pass
"""
    one = "def test_it(): pass"
    files = {"code.py": mine, "a/b_test.py": one, "a/test_b.py": one, "a/b.py": one}
    assert written_tests(work(files | {NAME: GIVEN + one})) == [
        "a/b_test.py::test_it",
        "a/test_b.py::test_it",
        "code.py::test_a",
        "code.py::test_a::test_inner",
        "code.py::test_a",
        "code.py::Order::test_b",
        f"{NAME}::test_it",
    ]
