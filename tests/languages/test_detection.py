"""Which language a submission is in, and what is said when no work is found."""

import json

import pytest

from grader.common.errors import UserError
from grader.common.folders import SOLUTIONS
from grader.kata.stages import CODING, PART1
from grader.languages.registry import LANGUAGES, open_submission
from tests.helpers import (
    CHECKOUT,
    grade,
    model_files,
    part,
    run,
    snapshot,
    solution,
    solutions,
    write,
    zipped,
)

JAVA = {"Part1.java": model_files("java")["Part1.java"]}
JAVA_KIT, PYTHON_KIT = LANGUAGES["java"].kit(CODING), LANGUAGES["python"].kit(CODING)
RANKING = solution("followup_ranking", {"from .part1": "from part1"})


def language_of(folder, files, language=None):
    return open_submission(str(write(folder, files)), language).language


@pytest.mark.parametrize(
    ("files", "language"),
    [
        ({}, "python"),
        (JAVA_KIT | {"mvnw": "x", "input.txt": "x"}, "java"),
        (PYTHON_KIT | {"requirements.txt": "pytest"}, "python"),
        (PYTHON_KIT | JAVA, "java"),
        (JAVA_KIT | solutions("part1"), "python"),
        (JAVA | {"make_input.py": "print(1)"}, "java"),
        (
            solutions("part1") | {"Main.java": "class Main { int compare(int a, int b) { } }"},
            "python",
        ),
        (snapshot(SOLUTIONS), "python"),
    ],
    ids=range(8),
)
def test_the_language_with_work_is_chosen(files, language, tmp_path):
    assert language_of(tmp_path, files) == language


def test_work_in_two_languages_needs_the_option(tmp_path):
    with pytest.raises(UserError, match="--language python or --language java"):
        language_of(tmp_path, JAVA | solutions("part1"))
    assert [language_of(tmp_path, {}, name) for name in ("python", "java")] == ["python", "java"]


def test_a_copy_of_this_project_is_graded_on_its_parts(tmp_path):
    for folder in ("parts", "solutions", "grader"):
        write(tmp_path / folder, snapshot(CHECKOUT / folder))
    assert open_submission(str(tmp_path)).folder == "parts"
    found = open_submission(str(write(tmp_path / "parts/java", JAVA).parent.parent))
    assert (found.language, "java/Part1.java" in found.files) == ("java", True)


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"answer.cpp": "int main;", "README.md": "Hello"}, "Found: answer.cpp."),
        ({"main.py": "print(6440)"}, "Found: main.py."),
        ({"part1.ipynb": "{"}, "Found: part1.ipynb."),
        (PYTHON_KIT | {"answer.pdf": "x"}, "Found: answer.pdf."),
        (PYTHON_KIT | {"part1.py.txt": "x"}, "Found: part1.py.txt."),
        ({f"{number}.rs": "x" for number in range(10)}, "7.rs and 2 more."),
    ],
    ids=range(6),
)
def test_files_that_were_not_read_are_never_called_not_started(files, said, tmp_path):
    with pytest.raises(UserError, match=said):
        language_of(tmp_path, files)


def test_work_in_another_language_than_the_one_named(tmp_path):
    with pytest.raises(UserError, match="work in java, but none in python"):
        language_of(tmp_path, JAVA | LANGUAGES["python"].kit([PART1]), "python")


def notebook(*cells):
    code = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "Not code!"}, *code]})


@pytest.mark.parametrize(
    "files",
    [
        {"part1-1.py": solution("part1"), "followup_ranking-1.py": RANKING},
        {"Part1.PY": solution("part1"), "followup_ranking.py": RANKING},
        {"part1.py": part("part1.py"), "part1 (1).py": solution("part1"), "mine.py": RANKING},
        {"part1.py": solution("part1").encode("utf-16"), "followup_ranking.py": RANKING},
        {
            "a.ipynb": notebook(
                "%pip install x",
                "%%bash\nls -l",
                solution("part1"),
                RANKING.replace("from part1 import strength", "!ls"),
            )
        },
        {
            "part1.py": solution("part1"),
            "mine.py": RANKING,
            "old.ipynb": notebook("def compare(): 1"),
        },
    ],
    ids=["suffix", "upper case", "beside the skeleton", "utf-16", "notebook", "an old notebook"],
)
def test_python_as_people_send_it(files, tmp_path):
    assert grade(write(tmp_path, files), "part1", "ranking")["passed"]


@pytest.mark.parametrize("place", ["build/", "build/lib/", "target/"])
def test_work_in_a_folder_for_output_counts_only_if_there_is_no_other(place, tmp_path):
    write(tmp_path, {f"{place}part1.py": solution("part1"), "part1.py": part("part1.py")})
    assert open_submission(str(tmp_path)).folder == place[:-1]
    assert open_submission(str(write(tmp_path, {"part1.py": "def compare(): 1"}))).folder == ""


def test_an_older_zip_beside_the_work_is_left_out(tmp_path):
    zipped(tmp_path / "kata.zip", {"part1.py": "def compare(): 1"})
    assert open_submission(str(tmp_path)).folder == "kata.zip"
    assert open_submission(str(write(tmp_path, {"kata/part1.py": "1"}))).folder == "kata"


@pytest.mark.parametrize("name", ["rest.rar", "Part2.cpp", "part2.py.txt"])
def test_a_stage_that_may_be_in_an_unread_file_is_not_graded(name, tmp_path):
    write(tmp_path, solutions("part1") | {name: "x"})
    assert grade(tmp_path, "part1")["passed"]
    for files in ({}, {"part1.py": part("part1.py")}):
        result = run("grade", write(tmp_path, files), "--through", "part2")
        assert (result.exit_code, name in result.stderr) == (2, True)
