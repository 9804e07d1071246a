"""Rosters and folders in which not everything is what its name says."""

from datetime import timedelta

import pytest

from grader.common.errors import UserError
from grader.rounds.candidates.listing import read_listing
from grader.rounds.candidates.times import read_duration
from tests.helpers import run, write, zipped


def listing(folder, text):
    write(folder, {"roster.csv": text, "work/part1.py": "", "cv.pdf": ""})
    return read_listing(folder / "roster.csv", folder / "out", {}, None)


@pytest.mark.parametrize(
    "text",
    [
        *("1,5h", "1,5 Std.", "1½ hours", "1 1/2 hrs", "1h30", "1:30", "01:30:00", "1:30 h"),
        *("PT1H30M", "90-minute", "1 hour and 30 minutes", "1h + 30m", "1,50\xa0H"),
    ],
)
def test_an_hour_and_a_half(text):
    assert read_duration(text) == timedelta(minutes=90)


@pytest.mark.parametrize(
    ("headings", "cells", "source"),
    [
        ("Source,Repository", "Job board,work", "work"),
        ("Source,CV,Profile,Their answer", "Referral,cv.pdf,github.com/a,work", "work"),
        ("Source,Repository", "https://jobs.example.com/1,a.zip", "a.zip"),
        ("Source,Repository", ",work", "work"),
        ("Source,Repository", "a.zip,work", "a.zip"),
        ("Source,Starter", ",github.com/us/kata", ""),
        ("Source,Link", "https://git.example.com/kata,github.com/a/blog", "kata"),
    ],
)
def test_the_column_that_holds_the_work(headings, cells, source, tmp_path):
    (found,), _ = listing(tmp_path, f"Name,{headings}\na,{cells}")
    assert found.source.replace("\\", "/").rpartition("/")[2] == source


@pytest.mark.parametrize(
    "row",
    [
        "e.g. Jane Doe,https://github.com/jane/kata,",
        "Jane Doe (example),jane.zip,",
        "```,,",
        "Full name,Link to the work,When it was sent",
        "Who it is,Where it is,YYYY-MM-DD",
        "Add a line for each person who was invited,,",
    ],
)
def test_an_instruction_is_no_candidate(row, tmp_path):
    people = "Example,work,\nE. G. Note,,\nmaria de la cruz,gone.zip,"
    found, notes = listing(tmp_path, f"name,source,sent\n{row}\n{people}")
    assert [one.name for one in found] == ["Example", "E. G. Note", "maria de la cruz"]
    assert "Line 2 is left out" in notes[-1]


def test_a_kit_is_no_round(tmp_path):
    run("start", tmp_path / "kit")
    files = {f"kit/{path.name}": "" for path in (tmp_path / "kit").iterdir()}
    for kit in (tmp_path / "kit", zipped(tmp_path / "kit.zip", files)):
        with pytest.raises(UserError, match="is one kit"):
            read_listing(kit, tmp_path / "out", {}, None)


def test_a_readme_is_no_candidate(tmp_path):
    write(tmp_path, {"README.md": "", "NOTES.md": "", "a.py": ""})
    found, notes = read_listing(tmp_path, tmp_path / "out", {}, None)
    assert [one.name for one in found] == ["a"] and "README.md is left out" in notes[1]


@pytest.mark.parametrize("name", ["roster.csv", "roster.xlsx"])
def test_a_huge_roster(name, tmp_path):
    write(tmp_path, {name: bytes(5_000_001)})
    with pytest.raises(UserError, match="the limit is 5 MB"):
        read_listing(tmp_path / name, tmp_path / "out", {}, None)
