"""Python projects that keep their code in src/, or in another folder that their settings name."""

import pytest

from grader.kata.stages import PART1, PART2
from grader.languages.python.child.roots import import_roots
from grader.languages.python.layout import PythonLayout
from grader.languages.registry import open_submission
from tests.helpers import grade, part, run, solution, write

SHIM = "from cards.core import compare, hand_type"
CONFTEST = "import sys, pathlib\nsys.path.insert(0, str(pathlib.Path(__file__).parents[{}] / {}))"


@pytest.mark.parametrize(
    ("name", "text", "roots"),
    [
        ("README.md", "pythonpath = lib", []),
        ("pyproject.toml", '[tool.pytest.ini_options]\npythonpath=["lib"]\nx = "old"', ["lib"]),
        ("pytest.toml", '[pytest]\npythonpath = [\n"./lib/",\n# "old",\n"a"\n]', ["lib", "a"]),
        ("pytest.ini", "[pytest]\npythonpath = . old lib\ntestpaths = a", ["old", "lib"]),
        ("setup.cfg", "[tool:pytest]\r\npythonpath =\r\n  src\r\n  lib\r\n", ["src", "lib"]),
        ("tox.ini", "[pytest]\npythonpath: a/b", ["a", "a/b"]),
        ("conftest.py", CONFTEST.format(0, "'lib'"), ["lib"]),
        ("tests/conftest.py", CONFTEST.format(1, '"a" / "b"'), ["a", "a/b"]),
        ("conftest.py", "collect_ignore = ['old']", []),
    ],
)
def test_the_folders_to_import_from(name, text, roots):
    files = dict.fromkeys(["src/x.py", "lib/cards/x.py", "old/x.py", "a/b/x.py"], b"")
    files[name] = text.encode()
    assert import_roots(files, files.get) == list(dict.fromkeys([*roots, "src"]))


@pytest.mark.parametrize(
    "files",
    [
        {"part1.py": SHIM, "src/cards/core.py": solution("part1"), "cards/notes.txt": ""},
        {
            "pytest.ini": "[pytest]\npythonpath = lib",
            "part1.py": SHIM,
            "lib/cards/core.py": solution("part1"),
            "src/cards/core.py": "1 / 0",
        },
        {
            "conftest.py": CONFTEST.format(0, "'lib'"),
            "src/part1.py": SHIM,
            "lib/cards/core.py": solution("part1"),
        },
        {
            "src/cards/part1.py": f"import src.cards.core as same, cards.core\n{SHIM}\n"
            "assert same is cards.core",
            "src/cards/core.py": solution("part1"),
        },
    ],
    ids=["no setting", "the named folder first", "stages in src", "stages in a package"],
)
def test_a_package_in_another_folder_is_imported(files, tmp_path):
    assert grade(write(tmp_path / "cards", files), "part1")["passed"]


@pytest.mark.parametrize("left", [{}, {"part1.py": part("part1.py")}])
def test_one_stage_has_moved_to_src(left, tmp_path):
    files = {"src/part1.py": solution("part1"), "part2.py": solution("part2")} | left
    work = open_submission(str(write(tmp_path, files)))
    assert [*map(PythonLayout(work).file_of, (PART1, PART2))] == ["src/part1.py", "part2.py"]


@pytest.mark.parametrize("folder", ["src", "src/cards", "lib"])
def test_the_tests_and_settings_around_the_stages_belong_to_them(folder, tmp_path):
    around = {"test_a.py": "", "conftest.py": "", "pytest.ini": "[pytest]\npythonpath = lib"}
    work = open_submission(str(write(tmp_path, around | {f"{folder}/part1.py": "", "x.py": ""})))
    assert (work.folder, set(work.files)) == (folder, {*around, "part1.py"})


def test_a_folder_that_nothing_names_is_not_searched(tmp_path):
    files = {"part1.py": SHIM, "lib/cards/core.py": solution("part1")}
    diagnosis = grade(write(tmp_path, files), "part1")["part1"]["diagnosis"]
    assert "No module named 'cards'" in diagnosis and "pytest's `pythonpath`" in diagnosis


def test_work_that_lacks_a_data_file_from_outside_its_folder_is_not_graded(tmp_path):
    reads = {'"23456789TJQKA"': 'open("data/ranks.txt").read()'}
    files = {"src/cards/part1.py": solution("part1", reads), "data/ranks.txt": "23456789TJQKA"}
    result = run("grade", write(tmp_path, files), "--stage", "part1")
    assert result.exit_code == 2 and "The code reads data/ranks.txt" in result.output
    (tmp_path / "data/ranks.txt").unlink()
    assert grade(tmp_path, "part1")["part1"]["status"] == "error"
