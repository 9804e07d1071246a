"""A round on several machines: fetch, grade in shards, merge."""

import shutil
from pathlib import Path

import pytest

from tests.helpers import flat, grade, repository, run, snapshot, write
from tests.rounds.batches import OUT, RIGHT, WRONG, batch, row, tables, verdicts

NAMES = ["a", "A", "b", "c", "d"]


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    hidden = {"part1.py": RIGHT, ".gitattributes": "*.py export-ignore"}
    sources = [repository(tmp_path / "work/repo", hidden), "work/b", "work/b", "work/gone", ""]
    lines = [f"{name},{source}\n" for name, source in zip(NAMES, sources, strict=True)]
    files = {"roster.csv": "name,source\n" + "".join(lines), "work/b/part1.py": WRONG}
    monkeypatch.chdir(write(tmp_path, files))
    return tmp_path


def merge(*rounds, code=0):
    result = run("merge", *rounds, "--out", OUT)
    assert result.exit_code == code, result.output
    return flat(result.output)


def test_fetched_work_in_shards_gives_the_tables_of_one_run(here):
    batch("roster.csv", out="whole")
    batch("roster.csv", "--fetch-only", out="fetched")
    assert set(verdicts(Path("fetched")).values()) == {"not graded"}
    Path("work").rename("away")
    shards = [f"shard-{number}" for number in range(1, 7)]  # so one is empty
    for number, out in enumerate(shards, 1):
        batch("fetched", "--shard", f"{number}/6", out=out)
    assert sorted(name for out in shards for name in verdicts(Path(out))) == sorted(NAMES)
    assert "Missing shards: 1/6, 2/6." in merge(*shards[2:])
    assert "Missing shards: 1/6, 2/6." in (OUT / "index.html").read_text()
    assert "Missing" not in merge(*shards, "fetched")
    assert tables(OUT) == tables("whole") and row("a")["verdict"] == "passed"
    for out in shards:
        shutil.rmtree(out)
    assert "Graded now: 3." in batch(OUT, "--seed", 2)


def test_the_newer_row_wins_in_any_order_and_the_other_is_kept(here):
    batch("work", out="monday")
    write(here, {"work/b/part1.py": RIGHT})
    batch("work", out="tuesday")
    merge("tuesday", "monday")
    assert row("b")["verdict"] == "passed" and "An earlier result (9/15" in row("b")["remark"]
    before = snapshot(OUT)
    merge("monday", "tuesday")
    assert tables(OUT) == [before["results.csv"], before["index.html"]]


def test_unlike_rounds_are_not_ranked_together(here):
    write(here, {"one/x/part1.py": RIGHT, "two/y/part1.py": RIGHT})
    batch("one", out="first")
    batch("two", "--seed", 2, out="second")
    assert "(seed: 2, not 1)" in merge("first", "second", code=2)
    assert "work is not a round" in merge("first", "work", code=2)
    assert not OUT.exists()
    merge("first")
    merge("second")
    assert (row("x")["rank"], row("y")["rank"]) == ("", "1")
    batch("second", "--seed", 2, "--time-limit", "3h", out=OUT)
    assert (row("x")["rank"], row("y")["rank"]) == ("1", "1")
    assert "(time limit: 3h00m, not none)" in merge("second", OUT, code=2)


def test_a_fetched_zip_holds_what_the_address_gives(here):
    url = (here / "work/repo").as_uri()
    assert run("fetch", url, "--out", "zips").exit_code == 0
    assert grade("zips/repo.zip", "part1")["score"] == 15
    for source, said in [(url, "repo.zip exists"), ("work/b", "not a git URL")]:
        result = run("fetch", source, "--out", "zips")
        assert (result.exit_code, said in result.stderr) == (2, True)
