"""The flag on submissions with the same code."""

import ast
import re

import pytest

from grader.kata.stages import CODING
from grader.languages.registry import LANGUAGES, open_submission
from grader.rounds.standings import same_code
from tests.helpers import model_files, run, solution, solutions, table, write

PART1 = solution("part1")
SHORT = {"followup_ranking.py": solution("followup_ranking")}
SHIM = {"part1.py": "from cards import *"}


def shared(tmp_path, first, second):
    """The first one's files that are flagged. Nothing is compiled."""
    prints = {}
    for name, files in {"a": first, "b": second}.items():
        work = open_submission(str(write(tmp_path / name, files)))
        prints[name] = same_code.fingerprints(LANGUAGES[work.language].layout(work))
    return sorted(same_code.twins(prints).get("a", {}).get("b", []))


@pytest.mark.parametrize(
    ("first", "second", "files"),
    [
        ({"part1.py": PART1}, {"part1.py": ast.unparse(ast.parse(PART1))}, ["part1.py"]),
        ({"part1.py": PART1}, {"part1.py": re.sub('(?s)""".*?"""', "# x", PART1)}, ["part1.py"]),
        (solutions("part1", "part2"), {"part1.py": PART1, "part2.py": "x = 1"}, ["part1.py"]),
        (SHIM | {"cards.py": PART1}, SHIM | {"cards.py": PART1}, ["cards.py", "part1.py"]),
        ({"part1.py": PART1}, {"part1.py": PART1.replace("versus", "sign")}, []),
        (SHORT, SHORT, []),
        (SHORT | {"old/tool.py": PART1}, SHORT | {"old/tool.py": PART1}, []),
    ],
)
def test_only_the_same_long_code_counts(first, second, files, tmp_path):
    assert shared(tmp_path, first, second) == files


@pytest.mark.parametrize("name", LANGUAGES)
def test_a_kit_is_never_flagged(name, tmp_path):
    kit = LANGUAGES[name].kit(CODING)
    if name == "other":
        kit["kata.toml"] = 'run = "python3 main.py"'
    assert shared(tmp_path, kit, {file: text + "\n" for file, text in kit.items()}) == []


@pytest.mark.parametrize(
    ("name", "file", "comment"),
    [
        ("java", "Part1.java", "//"),
        ("typescript", "part1.ts", "//"),
        ("go", "part1.go", "//"),
        ("other", "part1.rkt", ";"),
    ],
)
def test_layout_and_comments_hide_nothing_in_any_language(name, file, comment, tmp_path):
    files = model_files(name)
    changed = f"{comment} mine\n" + files[file].replace("\n\n", "\n").replace("  ", "\t")
    assert file in shared(tmp_path, files, files | {file: changed})


def test_many_with_the_same_code_name_only_a_few():
    twins = same_code.twins({name: {"x": ("a.py",)} for name in "abcdefghij"})
    assert same_code.sentences(twins["b"].items()) == [
        "The code in a.py is the same as that of a, c, d, e, f and others, "
        "apart from layout and comments."
    ]


def test_each_row_names_the_other_even_if_it_came_later(tmp_path):
    def batch(*options):
        options = ["--stage", "part1", "--sandbox", "off", *options]
        return run("batch", tmp_path / "in", "--out", tmp_path / "round", *options).output

    write(tmp_path, {"in/first/part1.py": PART1})
    batch()
    write(tmp_path, {"in/second/part1.py": "# mine\n" + PART1})
    assert "now ranked by score" in batch("--rank-by", "score")
    first, second = table(tmp_path / "round")
    assert "same_code" in first["flags"] and "same as that of second" in first["remark"]
    assert "same_code" in second["flags"] and "same as that of first" in second["remark"]
    assert "same as that of second" in (tmp_path / "round/first.html").read_text()
    assert "ranked by score" in (tmp_path / "round/index.html").read_text()
