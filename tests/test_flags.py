"""Flags are raised for what happened, and for nothing that merely looks like it."""

import ast

import pytest

from grader.kata.stages import PART1, PART2
from grader.kit import contents
from grader.source.flags import flags
from grader.source.submission import Submission

from .helpers import solution

KIT = contents([PART1, PART2])
NAME = "test_example_part1.py"
TESTS = KIT[NAME]
TIE = '    assert compare("9Q395", "9Q395") == 0\n'


def raised(files):
    content = {name: text.encode() for name, text in files.items() if text is not None}
    return [(flag.kind, flag.file) for flag in flags(Submission("work", content))]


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
        ({NAME: None}, "test_removed", NAME),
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
