"""A file of the record that is cut off, empty, changed or gone."""

import json
import shutil
from pathlib import Path

import pytest

from grader.rounds.record.folder import Record
from grader.rounds.record.stored import report_of
from grader.rounds.reviews.marks import read_review
from grader.rounds.runs.calls import add_call
from tests.helpers import flat, repository, run, snapshot, write
from tests.reviewing import Reviewer
from tests.rounds.batches import OUT, RIGHT, WRONG, batch, row, verdicts

HARMS = {
    "cut": lambda path: path.write_bytes(path.read_bytes()[:-40]),
    "empty": lambda path: path.write_bytes(b""),
    "zeros": lambda path: path.write_bytes(path.read_bytes().replace(b"a", b"\0", 3)),
    "gone": Path.unlink,
}
FILES = ["a/*.html", "a/2*.json", "a/*.feedback", "a/*.work", "a/*.history", "a/entry.json"]
BOTH = {"a": "passed", "b": "failed"}


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    top = write(tmp_path_factory.mktemp("damage"), {"in/b/part1.py": WRONG})
    repository(top / "in/a", {"part1.py": RIGHT})
    batch(top / "in", out=top / "round")
    Reviewer(top / "round", "R").finish("a")
    batch(top / "in", out=top / "round")
    return top


@pytest.fixture(autouse=True)
def here(graded, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(graded / "round", OUT)


def harm(pattern, how="cut"):
    (path,) = OUT.glob(f"record/{pattern}")
    HARMS[how](path)
    return path


def as_released():
    for path in OUT.rglob("*.spare"):
        path.unlink()
    for path in OUT.rglob("entry.json"):
        path.write_text(json.dumps(json.loads(path.read_text()) | {"checksums": {}}))


def merge(*folders, out):
    result = run("merge", *folders, "--out", out)
    assert result.exit_code == 0, result.output
    return flat(result.output)


def pages(out=OUT):
    return [(Path(out) / name).read_bytes() for name in ("a.html", "a.json", "feedback/a.html")]


@pytest.mark.parametrize("is_released", [False, True])
@pytest.mark.parametrize("pattern", [*FILES, "round.json"])
def test_batch_names_it_and_mends_it(pattern, is_released, graded):
    if is_released:
        as_released()
    path = harm(pattern)
    assert str(path) in batch(graded / "in")
    assert verdicts() == BOTH and row("a")["marks"].startswith("R: ")
    said = batch(graded / "in")
    assert "Graded now: 0." in said and "damaged" not in said


@pytest.mark.parametrize("how", HARMS)
@pytest.mark.parametrize("pattern", FILES)
def test_it_replaces_no_page_and_a_good_copy_mends_it(pattern, how, graded):
    before = pages()
    as_released()
    path = harm(pattern, how)
    other = Path("other")
    merge(OUT, out=other)
    assert not path.exists() or path.read_bytes() not in snapshot(other / "record/a").values()
    assert verdicts(other)["b"] == "failed"
    merge(other, out=OUT)
    assert pages() == before and "b" in Reviewer(OUT, "S").listed()
    for out in (OUT, other):
        assert "damaged" not in merge(graded / "round", out=out)
        assert verdicts(out) == BOTH and row("a", out)["marks"].startswith("R: ")
        assert pages(out)[1:] == before[1:]


def test_a_changed_number_is_noticed_but_other_line_ends_are_no_damage(graded):
    (path,) = OUT.glob("record/a/*.html")
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert "Graded now: 0." in batch(graded / "in")
    path.write_bytes(path.read_bytes().replace(b"15", b"14"))
    assert "Graded now: 1." in batch(OUT)


def test_a_lost_entry_keeps_its_place_until_it_is_listed(graded):
    as_released()
    harm("a/entry.json", "empty")
    assert "entry is damaged" in batch(OUT)
    assert verdicts() == BOTH | {"a": "not graded"} and (OUT / "a.html").exists()
    batch(graded / "in")
    assert verdicts() == BOTH and row("a")["marks"].startswith("R: ")


def test_a_damaged_call_blocks_no_review_and_is_mended_by_a_copy():
    record = Record(OUT)
    add_call(record, record.entry("a"), report_of(record, record.entry("b")), print)
    shutil.copytree(OUT, "good")
    before, path = pages(), harm(f"a/{record.entry('a').calls[0]}.json")
    assert str(path) in batch(OUT) and pages() == before
    assert "follow-up call is damaged" in Reviewer(OUT, "R").page("a")
    assert "damaged" not in merge("good", out=OUT)


def test_the_list_of_our_files_is_made_again():
    harm("written.txt", "empty")
    batch(OUT)
    batch(OUT, "--seed", 2)
    assert not (OUT / "kept").exists()


def test_a_damaged_entry_is_not_taken_for_a_namesake_in_another_shard():
    as_released()
    harm("a/entry.json")
    batch(write(Path("later"), {"a/part1.py": WRONG}), out="shard")
    assert "entry is damaged" in merge(OUT, "shard", out="both")
    record = Record(Path("both"))
    assert [entry.is_damaged for entry in record.entries()] == [False, True, False]
    assert list(read_review(record, "R").marks) == ["a-2"]
