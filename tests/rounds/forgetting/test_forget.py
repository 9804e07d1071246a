"""A forgotten person is nowhere in the round, and everyone else is as before."""

import shutil
import zipfile
from pathlib import Path

import pytest

from grader.rounds.forgetting import erasing
from grader.rounds.record.folder import Record
from grader.rounds.reviews.marks import Marks, Review, read_review, save_review
from tests.helpers import CHECKOUT, flat, run, snapshot, table, write, zipped
from tests.rounds.batches import OUT, RIGHT, batch, row, verdicts

ROSTER = "name,email,source\nZoë O'Quill,zq@example.com,in/1.py\nKim,kim@example.com,in/2.py\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def listed(tmp_path):
    """A round in which nothing is graded, which is quick."""
    write(tmp_path, {"roster.csv": ROSTER, "in/1.py": RIGHT, "in/2.py": RIGHT})
    batch("roster.csv", "--fetch-only")


def forget(who, *options, rounds=(OUT,), code=0, **more):
    result = run("forget", *rounds, "--who", who, *options, **more)
    assert result.exit_code == code, result.output
    return flat(result.output)


def holding(*words, out=OUT):
    """The paths that have one of the words in their name or text."""
    found = []
    for path in out.rglob("*"):
        data = str(path).encode() + (path.read_bytes() if path.is_file() else b"")
        if any(word.encode() in data.lower() for word in words):
            found.append(path.relative_to(out).as_posix())
    return sorted(found)


def mark(notes="", file="zoë-o-quill"):
    save_review(Record(OUT), Review("R", {file: Marks(notes="good"), "kim": Marks(notes=notes)}))


def test_nothing_is_left(listed):
    batch("roster.csv")
    assert "same_code" in row("Kim")["flags"]
    mark()
    shutil.copy(OUT / "reviews/r.json", OUT / "reviews/r (conflict).json")
    for name in ("results.csv", "index.html", "kim.html", "zoë-o-quill.html"):
        (OUT / name).write_bytes((OUT / name).read_bytes() + b"\n")
    shutil.copy(OUT / "results.csv", OUT / "results.new-1.csv")
    shutil.copy(OUT / "zoë-o-quill.json", OUT / "zoë-o-quill.new-1.json")
    said = forget("zoe o'quill", input="y\n")
    assert holding("quill", "zq@") == [] and "still hold" not in said
    assert verdicts() == {"Kim": "passed"} and "same_code" not in row("Kim")["flags"]
    assert {"kept/results.1.csv", "kept/index.1.html", "reviews/r.json"} <= {*holding("kim")}
    assert "is outside the round, and stays" in said and Path("in/1.py").exists()


@pytest.mark.parametrize("answer", ["n\n", ""])
def test_it_asks_first(answer, listed):
    before = snapshot(OUT)
    assert "zoë-o-quill" in forget("zq@example.com", input=answer, code=1)
    assert snapshot(OUT) == before


def test_what_others_wrote_is_listed(listed):
    mark("Weaker than Zoë.\nTidy.")
    write(OUT, {"reviews/cut.json": '{"zo\\u00eb-o-quill', "plan.txt": "Call ZQ@example.com"})
    said = forget("ZQ@example.com", "--yes")
    assert "R on Kim: 'Weaker than Zoë.'" in said and "Tidy" not in said
    assert "cut.json cannot be read" in said
    assert all(name in said.partition("still hold")[2] for name in ("plan.txt", "cut.json"))


def test_they_come_back_only_on_purpose_and_without_marks(listed):
    mark()
    shutil.copytree(OUT, "copy")
    forget("zq@example.com", "--yes")
    assert "was forgotten" in batch("roster.csv", "--fetch-only")
    assert "was forgotten" in flat(run("merge", "copy", "--out", OUT).output)
    assert "was forgotten" in flat(run("merge", "copy", OUT, "--out", "third").output)
    assert holding("quill") == holding("quill", out=Path("third")) == []
    assert "already forgotten" in forget("zq@example.com", "--yes")
    forget("Zoë O'Quill", "--allow")
    mark()  # as a shared drive may restore it
    batch("roster.csv", "--fetch-only")
    assert Record(OUT).entry_names() == ["kim", "zoë-o-quill-2"]
    assert "is forgotten here" in forget("Kim", "--allow", code=2)


def test_an_unclear_name_deletes_nothing(listed):
    assert "Did you mean Zoë O'Quill" in forget("Zoë", "--yes", code=2)
    assert "needs a name" in forget(" ", "--yes", code=2)
    write(Path(), {"more.csv": "name,email,source\nKim,other@example.com,in/3.py"})
    batch("more.csv", "--fetch-only", out="second")
    assert "Give one address" in forget("Kim", "--yes", rounds=(OUT, "second"), code=2)
    batch("more.csv", "--fetch-only")
    assert "fits 2 people" in forget("Kim", "--yes", code=2) and len(table(OUT)) == 3
    assert "Nobody in second" in forget("record/kim-2", "--yes", rounds=(OUT, "second"))
    assert Record(OUT).entry_names() == ["kim", "zoë-o-quill"]


@pytest.mark.parametrize("steps", range(6))
def test_a_planned_round_even_after_a_stop(steps, monkeypatch):
    write(Path(), {"roster.csv": ROSTER})
    run("plan", OUT, "--stage", "part1")
    run("invite", OUT, "--roster", "roster.csv")
    zipped(OUT / "inbox/zq@example.com.zip", {"part1.py": RIGHT})
    left = iter(range(steps))

    def delete(*args, real=erasing.delete):
        if next(left, None) is None:
            raise KeyboardInterrupt
        real(*args)

    with monkeypatch.context() as patch:
        patch.setattr(erasing, "delete", delete)
        forget("zq@example.com", "--yes", code=130)
    forget("zq@example.com", "--yes")
    assert "was forgotten" in run("invite", OUT, "--roster", "roster.csv").output
    assert "was forgotten" in run("batch", "roster.csv", "--out", OUT, "--fetch-only").output
    assert holding("quill", "zq@") == [] and (OUT / "outbox/kim-invitation.eml").exists()
    assert len(list(OUT.glob("invitations/*/"))) == 1


def test_no_link_is_followed(listed, tmp_path):
    mark()
    write(tmp_path, {"away/zoë-o-quill.html": "mine"})
    (OUT / "reviews").rename("shared")
    (OUT / "reviews").symlink_to(tmp_path / "shared")
    (OUT / "kept").symlink_to(tmp_path / "away")
    (OUT / "zoë-o-quill.html").symlink_to(tmp_path / "away")
    said = forget("zq@example.com", "--yes")
    assert "is not deleted" in said and "is not cleaned" in said and "was a link" in said
    assert Path("away/zoë-o-quill.html").exists()
    assert "zoë-o-quill" in read_review(Record(OUT), "R").marks


@pytest.mark.parametrize("release", ["1.0.0", "1.2.0", "1.3.0"])
def test_a_released_round(release):
    zipfile.ZipFile(CHECKOUT / "tests" / "released" / f"{release}.zip").extractall()
    for out in [path.parent for path in Path().rglob("results.csv")]:
        first, *others = [each["name"] for each in table(out)]
        forget(first, "--yes", rounds=[out])
        assert sorted(each["name"] for each in table(out)) == sorted(others)
        assert not list(out.rglob(f"{first}*"))


def test_a_round_goes_on_without_its_last_person(listed):
    for who in ("kim", "zq@example.com"):
        forget(who, "--yes")
    batch("roster.csv")
    assert table(OUT) == [] and holding("kim", "quill") == []
