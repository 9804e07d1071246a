"""One person stays one row, and two people stay two."""

from pathlib import Path

import pytest

from grader.rounds.record.folder import Record
from grader.rounds.reviews.marks import Marks, Review, read_review, save_review
from tests.helpers import run, write
from tests.rounds.batches import OUT, batch


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"in/a.py": "same", "in/b.py": "same"}))


def listing(rows):
    write(Path(), {"roster.csv": f"name,source,email,submitted\n{rows}"})
    return batch("roster.csv", "--fetch-only")


def names():
    return {entry.file: entry.name for entry in Record(OUT).entries()}


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Jon Li,in/a.py", "John Li,in/a.py"),
        ("Jon Li,in/a.py", "Jonathan Li,in/a.py"),
        ("Jon Li,in/a.py", "LI Jón,in/a.py,j@example.com"),
        ("Jon Li,in/a.py,j@example.com", "Kim Wu,in/a.py,j@example.com"),
        ("Jon Li,in/a.py,j@example.com", "Jon A. Li,in/b.py,j@example.com"),
        ("Jon Li,,j@example.com", "John Li,in/b.py,j@example.com"),
        ("Jon Li,in/a.py,j@exmaple.com", "Jon Li,in/a.py,j@example.com"),
    ],
)
def test_a_correction(before, after):
    listing(before)
    listing(after)
    assert names() == {"jon-li": after.partition(",")[0]}


def test_a_renamed_file():
    Path("in/a.py").rename("in/alxe.py")
    batch("in", "--fetch-only")
    Path("in/alxe.py").rename("in/alex.py")
    assert "alxe is now called alex" in batch("in", "--fetch-only")
    assert names() == {"alxe": "alex", "b": "b"}


@pytest.mark.parametrize(
    ("before", "after", "in_doubt"),
    [
        ("Jon,in/a.py", "John,in/b.py", False),
        ("Jon,in/a.py", "Jon,in/a.py\nJohn,in/a.py", False),
        ("Jon,in/a.py", "Kim,in/a.py", True),
        ("Person 1001,in/a.py", "Person 1002,in/a.py", True),
        ("Jon,in/a.py,,2026-03-04", "John,in/a.py,,2026-03-05", True),
        ("Jon,in/a.py,r@example.com", "Kim,in/b.py,r@example.com", True),
        (
            "Jon,in/a.py,r@example.com",
            "Kim,in/b.py,r@example.com\nJon,in/a.py,r@example.com",
            False,
        ),
        ("Jon,in/a.py,jon@exmaple.com", "Jon,in/b.py,jon@example.com", True),
    ],
)
def test_two_people(before, after, in_doubt):
    listing(before)
    first = names()
    assert ("handkata join" in listing(after)) == in_doubt
    listing(after)
    assert first.items() < names().items()
    assert len({entry.candidate.key for entry in Record(OUT).entries()}) == len(names()) == 2


def test_joining_keeps_the_marks_of_both():
    listing("Jon,in/a.py")
    assert "handkata join round jon kim" in listing("Kim,in/a.py")
    save_review(Record(OUT), Review("R", {"jon": Marks(notes="old")}))
    save_review(Record(OUT), Review("S", {"kim": Marks(notes="new")}))
    for rows, code in [("jon jon", 2), ("jon nobody", 2), ("jon kim", 0)]:
        assert run("join", OUT, *rows.split()).exit_code == code
    listing("Kim,in/a.py")
    assert names() == {"jon": "Kim"}
    assert [read_review(Record(OUT), who).marks["jon"].notes for who in "RS"] == ["old", "new"]


def test_a_run_that_reads_nothing_says_so():
    assert "no source could be read" in listing("Jon,gone")
    assert "no source could be read" not in listing("Kim,in/a.py")
