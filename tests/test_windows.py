"""What Windows does in another way. These run on every system; `tools/installed.py` runs on it."""

import multiprocessing
import sys

import pytest

from grader.cli.patterns import expanded
from grader.common import shell
from grader.common.errors import UserError
from grader.languages.registry import open_submission
from grader.source import disk
from grader.source.reading import read_source
from tests.helpers import grade, repository, run, solution, solutions, write, zipped


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("explain ????? *", "explain ????? *"),
        ("batch *.zip --out round", "batch a.zip --out round"),
        ("merge kit? --out kit[2]", "merge kit1 kit2 --out kit[2]"),
        ("merge kit[12]", "merge kit1 kit2"),
        ("grade kit[1]", "grade kit[1]"),
        ("start kit[2]", "start kit[2]"),
        ("grade $WORK", "grade $WORK"),
        ("grade ${WORK}.zip", "grade a.zip"),
        ("grade none*", "grade none*"),
    ],
)
def test_patterns(typed, meant, tmp_path, monkeypatch):
    names = ["notes", "a.zip", "kit1", "kit2", "kit[1]", "$WORK"]
    monkeypatch.chdir(write(tmp_path, dict.fromkeys(names, "")))
    monkeypatch.setenv("WORK", "a")
    assert expanded(typed.split()) == meant.split()


@pytest.mark.parametrize(
    ("word", "in_cmd", "in_powershell"),
    [
        ("my-kata/é.zip", "my-kata/é.zip", "my-kata/é.zip"),
        ("my kata", '"my kata"', '"my kata"'),
        ("R&D;(O'Neil)", '"R&D;(O\'Neil)"', '"R&D;(O\'Neil)"'),
        (".\\my kata\\", '".\\my kata\\\\"', '".\\my kata\\\\"'),
        ("$(it's)", '"$(it\'s)"', "'$(it''s)'"),
        ("a\u201d;b\u2019", '"a\u201d;b\u2019"', "'a\u201d;b\u2019\u2019'"),
        ("%OS%", '""^%"OS"^%""', '"%OS%"'),
        ("", '""', '""'),
    ],
)
def test_quoting(word, in_cmd, in_powershell, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setenv("PROMPT", "$P$G")
        found = [shell.command_line([word])]
        patch.delenv("PROMPT")
        found.append(shell.command_line([word]))
    assert found == [in_cmd, in_powershell]


RENAMED = {
    "why?.md": "why__2.md",
    "why_.md": "why_.md",
    "a: b./c\x01 ": "a_ b_/c__",
    "aux.py": "aux_.py",
    "Con/NUL .tar.txt": "Con_/NUL_ .tar.txt",
    "auxiliary.py": "auxiliary.py",
    "Util.py": "Util_2.py",
    "util.py": "util.py",
    "NOTES.md": "NOTES.md",
    "notes.md": "notes_2.md",
    "Data/a.csv": "Data_2/a.csv",
    "Data/b.csv": "Data_2/b.csv",
    "data": "data",
    "d/" * 90 + "x.txt": "_d" * 72 + "_x.txt",
}


def test_names_on_windows(monkeypatch):
    monkeypatch.setattr(disk, "SYSTEM", "win32")
    assert disk.new_paths(RENAMED) == RENAMED


def test_names_on_macos(monkeypatch):
    monkeypatch.setattr(disk, "SYSTEM", "darwin")
    names = {"a?": "a?", "aux": "aux", "e\u0301": "e\u0301", "\xe9": "\xe9_2"}
    assert disk.new_paths(names) == names


def test_odd_names_cost_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "SYSTEM", "win32")
    files = dict.fromkeys(RENAMED, "") | {"part 1: mine.py": solution("part1"), "NOTES.md": "mine"}
    report = grade(zipped(tmp_path / "a.zip", files), "part1")
    assert (report["passed"], report["notes"]) == (True, "mine")


@pytest.mark.parametrize(
    ("file", "line"),
    [("aux.py", "import os, aux"), ("con/a.py", "from con import a"), ("Part1.py", "Part1.x()")],
)
def test_code_that_needs_an_odd_name_is_not_failed(file, line, tmp_path, monkeypatch):
    files = solutions("part1") | {"part2.py": line, file: solution("part1")}
    source = str(zipped(tmp_path / "a.zip", files))
    monkeypatch.setattr(disk, "SYSTEM", "linux")
    assert file in open_submission(source).files
    monkeypatch.setattr(disk, "SYSTEM", "win32")
    with pytest.raises(UserError, match=f"{file} cannot have its name here, and part2.py seems"):
        open_submission(source)


def test_a_report_that_cannot_be_written_stops_no_other(tmp_path, monkeypatch):
    def write_bytes(path, data):
        if path.name == "a.html":
            raise PermissionError(13, "Access is denied")
        return real(path, data)

    monkeypatch.chdir(write(tmp_path, {"work/part1.py": ""}))
    real = type(tmp_path).write_bytes
    monkeypatch.setattr(type(tmp_path), "write_bytes", write_bytes)
    result = run("grade", "work", "--stage=part1", "--also=a.html", "--also=b.json")
    assert (result.exit_code, (tmp_path / "b.json").exists()) == (2, True)
    assert "Cannot write a.html: Access is denied. If another program has" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="cannot make the file")
def test_a_repository_with_a_name_that_git_guards_for_windows(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("GIT_CONFIG_PARAMETERS", "'core.protectNTFS=false'")
        url = repository(tmp_path, {"git~1": "", "part1.py": ""})
    assert sorted(read_source(url).files) == ["git~1", "part1.py"]


POOL = """
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from helper import double

@cache
def pool_works():
    with ProcessPoolExecutor(1, multiprocessing.get_context({!r})) as pool:
        return pool.submit(double, 2).result() == 4 and pool.submit(plain, "AAAAA").result()

def plain(hand, real=hand_type):
    return real(hand)

def hand_type(hand):
    return pool_works() and plain(hand)
"""


@pytest.mark.parametrize("method", sorted(set(multiprocessing.get_all_start_methods()) - {"fork"}))
def test_a_pool_of_processes_that_are_not_forks(method, tmp_path):
    """Spawn is the default on Windows and macOS, and forkserver on Linux since Python 3.14."""
    code = solution("part1") + POOL.format(method)
    write(tmp_path, {"part1.py": code, "helper.py": "def double(x): return 2 * x"})
    assert grade(tmp_path, "part1", options=["--time-scale", 4])["passed"]
