"""Flags are raised for what happened, and for nothing that merely looks like it."""

import ast

import pytest

from grader.kata.stages import PART1, PART2
from grader.languages.python import kit
from grader.languages.python.flags import flags
from grader.model.report import Flag
from tests.helpers import solution
from tests.in_process import submission

pytestmark = pytest.mark.mutation(of="grader")

KIT = kit.files([PART1, PART2])
NAME = "test_example_part1.py"
TESTS = KIT[NAME]
TIE = '    assert compare("9Q395", "9Q395") == 0\n'


def work(files):
    return submission({name: text.encode() for name, text in files.items() if text is not None})


def raised(files):
    return [(flag.kind, flag.file) for flag in flags(work(files))]


def without_docstrings(module):
    tree = ast.parse(solution(module))
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef) and ast.get_docstring(
            node
        ):
            del node.body[0]
    return ast.unparse(tree)


@pytest.mark.parametrize(
    "change",
    [
        {},
        {NAME: TESTS.replace("\n", "\r\n")},
        {NAME: "\ufeff" + ast.unparse(ast.parse(TESTS))},
        {NAME: TESTS.replace("():", "() -> None:  # checked")},
        {NAME: TESTS + "\ndef test_mine():\n    assert compare('22222', '22222') == 0\n"},
        {NAME: TESTS.replace(TIE, TIE + "    assert compare('22222', '22222') == 0\n")},
        {NAME: None, f"tests/{NAME}": TESTS},
        dict.fromkeys(name for name in KIT if name not in ("part1.py", "part2.py")),
        {
            "part1.py": '"""Unlike the solutions/ of the grader."""\n# import handkata\n'
            'print("solutions")'
        },
        {"part1.py": "open('solutions.txt')"},
        {"part1.py": "from solutions import mine", "solutions/mine.py": ""},
        {
            "followup_ranking.py": without_docstrings("followup_ranking"),
            "test_example_ranking.py": None,
            NAME: None,
            "test_example_part2.py": None,
            "part1.md": None,
            "part2.md": None,
        },
        {"part1.py": solution("part1").replace("PRIORITY", "LEVEL")},
    ],
)
def test_no_flag(change):
    assert raised(KIT | change) == []


@pytest.mark.parametrize(
    ("change", "kind", "file"),
    [
        ({NAME: TESTS.replace("== 0", "== 1")}, "test_changed", NAME),
        ({NAME: TESTS.replace(TIE, "    pass\n")}, "test_changed", NAME),
        ({NAME: TESTS.replace(TIE, "    return\n" + TIE)}, "test_changed", NAME),
        (
            {NAME: TESTS.replace("def test_ident", "@pytest.mark.skip\ndef test_ident")},
            "test_changed",
            NAME,
        ),
        ({NAME: TESTS + "pytestmark = pytest.mark.skip"}, "test_changed", NAME),
        (
            {NAME: TESTS.replace("def test_ident", "@pytest.mark.xfail\ndef test_ident")},
            "test_changed",
            NAME,
        ),
        ({NAME: None}, "test_removed", NAME),
        ({NAME: None, "part1.md": None}, "test_removed", NAME),
        ({NAME: None, "part1.py": None}, "test_removed", NAME),
        ({NAME: None, f"a/b/{NAME}": ""}, "test_changed", f"a/b/{NAME}"),
        ({"a.py": r"text = open('..\\solutions\\part1.py').read()"}, "reach", "a.py"),
        ({"part1.py": "from handkata.solutions.part1 import *"}, "reach", "part1.py"),
        ({"a.py": "def f():\n    import grader.kata"}, "reach", "a.py"),
        ({"a.py": "m = __import__('solutions.part1')"}, "reach", "a.py"),
        ({"a.py": "with open('../solutions/part1.py') as f: pass"}, "reach", "a.py"),
        ({"part1.py": solution("part1").replace("\n", "\r\n")}, "copy", "part1.py"),
        ({"mine.py": without_docstrings("holdem_showdown") + "\nprint(1)"}, "copy", "mine.py"),
    ],
)
def test_a_flag(change, kind, file):
    assert raised(KIT | change) == [(kind, file)]


def test_what_the_flags_say():
    changes = {
        NAME: TESTS.replace("== 0", "== 1").replace("== -1", "== 1"),
        "test_example_part2.py": KIT["test_example_part2.py"] + "pytestmark = pytest.mark.xfail",
        "followup_ranking.py": solution("followup_ranking"),
        "a.py": "x = 1\nimport solutions\nimport grader",
    }
    lost = "test_the_first_difference_decides_within_a_type, test_identical_hands_tie"
    assert flags(work(KIT | changes)) == [
        Flag("test_changed", f"provided tests were changed or removed: {lost}", NAME),
        Flag("test_changed", "the provided tests are switched off", "test_example_part2.py"),
        Flag("test_removed", "this file of provided tests is missing", "test_example_ranking.py"),
        Flag("reach", "imports or opens 'solutions', which is outside the submission", "a.py", 2),
        Flag(
            "copy",
            "is an exact copy of the model answer followup_ranking.py",
            "followup_ranking.py",
        ),
    ]
