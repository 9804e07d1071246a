"""A round is a record: every run adds to it, and nothing is lost."""

import errno
import json
import os
import shutil
import sys
import time
from dataclasses import replace
from datetime import datetime, timedelta
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from types import SimpleNamespace

import pytest

from grader.rounds.candidates.candidate import Candidate
from grader.rounds.candidates.listing import Listing
from grader.rounds.record.folder import Record
from grader.rounds.record.settings import grader_ids
from tests.helpers import CHECKOUT, launch, repository, snapshot, table, write
from tests.rounds.batches import OUT, QUICK, RIGHT, WRONG, batch, row, tables, verdicts

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"in/a/part1.py": RIGHT, "in/b/part1.py": WRONG}))
    return tmp_path


def list_as(monkeypatch, *candidates, notes=()):
    """Stand in for the roster. Gives the list of the columns that were asked for."""
    asked = []

    def read_listing(path, out, columns, time_limit):
        asked.append(columns)
        return Listing(list(candidates), list(notes))

    monkeypatch.setattr("grader.cli.batch.read_listing", read_listing)
    return asked


def test_a_second_day_adds_to_the_first(here):
    batch()
    first = snapshot(OUT)
    shutil.rmtree("in")
    write(here, {"later/c/part1.py": RIGHT})
    assert "Graded now: 1. Graded before: 2." in batch("later")
    assert verdicts() == {"a": "passed", "b": "failed", "c": "passed"}
    assert (OUT / "a.json").read_bytes() == first["a.json"]


def test_only_changed_work_is_graded_and_its_earlier_result_is_kept(here):
    batch()
    before = snapshot(OUT)
    assert "Graded now: 0." in batch(here / "in" / ".." / "in")
    assert "Graded now: 0." in batch()
    assert tables(OUT) == [before["results.csv"], before["index.html"]]
    write(here, {"in/b/part1.py": RIGHT})
    assert "Graded now: 1." in batch()
    assert row("b")["verdict"] == "passed" and "An earlier result (9/15" in row("b")["remark"]
    assert before["b.json"] in snapshot(OUT / "record/b").values()
    assert any("Score 9/15" in path.read_text() for path in OUT.glob("record/b/*.html"))
    assert "Graded now: 2." in batch("in", "--regrade")


def test_a_repository_is_graded_again_after_a_new_commit(here):
    url = repository(here / "repo", {"part1.py": WRONG})
    write(here, {"roster.csv": f"name,source\na,{url}\n"})
    batch("roster.csv")
    assert "Graded now: 0." in batch("roster.csv")
    repository(here / "repo", {"part1.py": RIGHT})
    batch("roster.csv")
    assert verdicts() == {"a": "passed"}


def test_a_row_that_is_not_graded_has_no_report(here):
    write(here, {"roster.csv": "name,source\na,in/a\n"})
    batch("roster.csv")
    report = (OUT / "a.json").read_bytes()
    Path("in").rename("away")
    batch("roster.csv")
    assert verdicts() == {"a": "not graded"} and not list(OUT.glob("a.*"))
    assert "An earlier result (15/15" in row("a")["remark"]
    Path("away").rename("in")
    assert "Graded now: 0." in batch("roster.csv")
    assert (OUT / "a.json").read_bytes() == report


def test_a_new_name_never_takes_the_files_of_an_old_one(monkeypatch):
    list_as(monkeypatch, Candidate("alex", "in/a"))
    batch()
    list_as(monkeypatch, Candidate("Alex", "in/b"), Candidate("alex", "in/a"))
    batch()
    assert [row(name)["scorecard"] for name in ("alex", "Alex")] == ["alex.html", "alex-2.html"]
    assert json.loads((OUT / "alex.json").read_text())["passed"]


def test_an_id_tells_people_apart_and_may_come_later(monkeypatch):
    list_as(monkeypatch, Candidate("Sam", "in/a"))
    batch()
    list_as(monkeypatch, Candidate("Sam", "in/b", id="<2>"), Candidate("Sam", "in/a", id="=1"))
    assert "Graded now: 1." in batch()
    found = [(row["id"], row["scorecard"], row["verdict"]) for row in table(OUT)]
    assert found == [("'=1", "sam.html", "passed"), ("<2>", "sam-2.html", "failed")]
    assert "&lt;2&gt;" in (OUT / "index.html").read_text()


def test_a_name_that_is_not_unicode_is_stored(monkeypatch):
    list_as(monkeypatch, Candidate("caf\udce9", "in/a"))
    batch()
    assert "Graded now: 0." in batch()
    assert verdicts() == {"caf\\udce9": "passed"}


def test_other_settings_regrade_every_row_from_the_copy(here):
    batch()
    shutil.rmtree("in")
    write(here, {"later/c/part1.py": RIGHT})
    said = batch("later", "--seed", 2)
    assert "(seed: 1, not 2)" in said and "Graded now: 3." in said
    assert {json.loads(path.read_text())["seed"] for path in OUT.glob("*.json")} == {2}
    assert "Graded now: 1. Graded before: 2." in batch(OUT)


@pytest.mark.parametrize(
    ("file", "count"),
    [
        ("grader/judge/verdict.py", 2),
        ("grader/languages/python/flags.py", 2),
        ("solutions/part1.py", 2),
        ("solutions/go/part1.go", 0),
        ("grader/languages/java/build.py", 0),
        ("grader/render/text.py", 0),
        ("grader/kata/hints.toml", 0),
        ("parts/part1.md", 0),
    ],
)
def test_only_a_change_that_can_reach_the_result_regrades(file, count, monkeypatch):
    batch()
    read, changed = Path.read_bytes, CHECKOUT / file
    assert changed.exists()
    monkeypatch.setattr(Path, "read_bytes", lambda path: read(path) + b"#" * (path == changed))
    for module in ("rounds.record.settings", "cli.batch"):
        monkeypatch.setattr(f"grader.{module}.grader_ids", grader_ids.__wrapped__)
    assert f"Graded now: {count}." in batch()


@pytest.mark.parametrize(
    "step",
    [
        "grader.rounds.runs.update.packed",
        "grader.rounds.runs.update.build",
        "grader.rounds.runs.update.fingerprints",
        "grader.render.feedback.render",
    ],
)
@pytest.mark.skipif(sys.platform != "linux", reason="the workers must be forked")
def test_a_bug_of_ours_on_one_candidate_stops_no_other(step, monkeypatch, tmp_path):
    original = resolve_name(step)

    def broken(work, *others):
        if "in/a" in repr(getattr(work, "submission", work))[:200]:
            raise KeyError("ours")
        return original(work, *others)

    monkeypatch.setattr(step, broken)
    batch()
    assert verdicts() == {"a": "not graded", "b": "failed"}
    assert "KeyError('ours')" in row("a")["remark"]


def test_a_page_that_cannot_be_made_stops_no_other():
    batch()
    entry = OUT / "record/a/entry.json"
    entry.write_text(json.dumps(json.loads(entry.read_text()) | {"calls": ["lost"]}))
    assert "The pages of a are out of date" in batch()
    assert verdicts() == {"a": "passed", "b": "failed"}


def test_a_row_that_cannot_be_regraded_is_kept_apart():
    batch()
    next(OUT.glob("record/a/*.work")).write_text("{}")
    assert "A row with - has no rank" in batch(OUT, "--seed", 2)
    assert [(row["rank"], row["name"]) for row in table(OUT)] == [("1", "b"), ("", "a")]
    assert "(seed: 1, not 2)" in row("a")["remark"] and "is damaged" in row("a")["remark"]
    assert "<h2>Not ranked</h2>" in (OUT / "index.html").read_text()


def test_limits_remarks_and_columns(monkeypatch):
    sent, hour = datetime(2026, 3, 4, 9), timedelta(hours=1)
    slow = Candidate("slow", "in/a", sent, sent + 4 * hour, remarks=("The <2nd> try counts.",))
    write(Path("in"), {"c/part1.py": RIGHT.replace("versus", "sign")})
    extra = replace(slow, name="extra", source="in/c", limit=5 * hour, remarks=())
    asked = list_as(monkeypatch, slow, extra, notes=["The names are in Student."])
    said = batch("in", "--time-limit", "3h", "--column", "Name = Student=Pupil")
    assert asked == [{"name": "Student=Pupil"}] and "The names are in Student." in said
    assert [(row["verdict"], row["remark"]) for row in table(OUT)] == [
        ("passed", "This candidate's time limit is 5h00m."),
        ("late", "Handed in after 4h00m; the limit is 3h00m. The <2nd> try counts."),
    ]
    assert "The time limit was 3h00m. It is now 4h00m" in batch(OUT, "--time-limit", "4h")
    assert set(verdicts().values()) == {"passed"}
    assert "the limit is" not in (OUT / "slow.html").read_text()


def test_a_password_in_an_address_is_stored_nowhere(here, monkeypatch):
    monkeypatch.setenv("PATH", "")  # without git, nothing is contacted
    write(here, {"roster.csv": "name,source\na,https://me:hunter2@example.invalid/a.git\n"})
    batch("roster.csv")
    assert verdicts() == {"a": "not graded"}
    assert not any(b"hunter2" in data for data in snapshot(OUT).values())


def test_files_of_other_people_are_kept():
    write(OUT, {"index.html": "my page", "notes.txt": "mine", "b.json/x": "a folder"})
    assert "index.1.html" in batch()
    write(OUT, {"index.html": "my next page", "results.csv": "my marks", "a.html": "my notes"})
    assert "results.1.csv" in batch()
    assert snapshot(OUT / "kept") == {
        "index.1.html": b"my page",
        "index.2.html": b"my next page",
        "results.1.csv": b"my marks",
        "a.1.html": b"my notes",
        "b.1.json/x": b"a folder",
    }
    assert (OUT / "notes.txt").read_text() == "mine" and len(table(OUT)) == 2


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["round/results.csv"], "If it is your roster, rename it"),
        (["round"], "must not be the folder of submissions"),
        (["in", "--column", "name"], "is not FIELD=HEADING"),
        (["in", "--column", "name=a", "--column", "name=b"], "given twice"),
        (["in", "--shard", "3/2"], "is not a shard"),
        (["in", "--regrade", "--fetch-only"], "not both"),
    ],
)
def test_a_run_that_is_refused_changes_nothing(words, said):
    write(OUT, {"results.csv": "name,source\na,../in/a\n"})
    before = snapshot(OUT)
    assert said in batch(*words, code=2)
    assert snapshot(OUT) == before


@pytest.mark.parametrize("method", ["replace", "read_bytes"])
def test_a_table_that_is_open_in_a_spreadsheet(method, here, monkeypatch):
    batch()
    write(here, {"in/c/part1.py": RIGHT})
    real, locked = getattr(Path, method), ["results.csv"]

    def as_on_windows(*paths):
        if paths[-1].name in locked:
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(*paths)

    with monkeypatch.context() as patch:
        patch.setattr(Path, method, as_on_windows)
        assert batch().endswith(f"open elsewhere. The new one is {OUT / 'results.new-1.csv'}.")
        assert len((OUT / "results.new-1.csv").read_bytes().splitlines()) == 4
        locked.append("results.new-1.csv")
        write(here, {"in/c/part1.py": WRONG})
        assert batch().endswith("results.new-2.csv.")
    assert len(table(OUT)) == 2 and 'href="c.html"' in (OUT / "index.html").read_text()
    assert "Graded now: 0." in batch()
    assert len(table(OUT)) == 3 and not (OUT / "kept").exists() and not list(OUT.glob("*.new-*"))


def test_a_folder_where_no_table_can_be_written(monkeypatch):
    real = Path.replace

    def refuse(path, target):
        if target.suffix == ".csv":
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, target)

    monkeypatch.setattr(Path, "replace", refuse)
    assert "results.csv: Permission denied. If another program has it open" in batch(code=2)
    assert (OUT / "index.html").exists()


def test_a_disk_that_fills_up_at_any_point(monkeypatch):
    def size(folder):
        return sum(map(len, snapshot(folder).values()))

    def fsync(_):
        if size(OUT) > room:
            raise OSError(errno.ENOSPC, "No space left on device")

    batch(out="unbroken")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fsync)
        for percent in (0, 1, 10, 30, 50, 70, 90):
            room = size(Path("unbroken")) * percent // 100
            assert "No space left on device" in batch("in", "--jobs", 1, code=2)
    batch()
    assert tables(OUT) == tables("unbroken")
    assert not (OUT / "kept").exists() and not list(OUT.rglob("*.partial"))


@pytest.mark.skipif(sys.platform != "linux", reason="patches a worker")
def test_a_failure_on_a_full_disk_is_not_held_against_the_candidate(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=4096))
        batch()
    assert verdicts() == {"a": "passed", "b": "not graded"} and "almost full" in row("b")["remark"]
    batch()
    assert verdicts() == {"a": "passed", "b": "failed"}


def test_a_second_run_waits_for_the_first():
    with Record(OUT).locked(print):
        second = launch("batch", "in", "--out", OUT, *QUICK)
        assert b"Another run is writing" in second.stdout.readline()
        assert not Record(OUT).exists()
    second.communicate(timeout=120)
    assert (second.returncode, len(table(OUT))) == (0, 2)


@posix
@pytest.mark.parametrize("seed", [1, *(pytest.param(n, marks=pytest.mark.full) for n in (2, 3, 4))])
def test_a_round_that_is_killed_at_random_moments(seed, here):
    """Each run is killed after a random number of changes to its folder, and a random pause."""
    rng, temporary = Random(seed), here / "temporary"
    temporary.mkdir()  # a killed run cannot clean up
    write(here, {"in/c/part1.py": "def (", "in/A!/part1.py": WRONG, "in/d.zip": "not a zip"})
    for options in ([], ["--seed", 2]):  # a first run, then one that regrades
        batch("in", *options, out="unbroken")
        for _ in range(2 if seed == 1 else 8):
            words = ["batch", "in", "--out", OUT, *QUICK, *options, "--jobs", 2]
            process = launch(*words, env={"TMPDIR": str(temporary)})
            changes, seen = rng.randint(1, 8), set(OUT.rglob("*"))
            while changes and process.poll() is None:
                if (found := set(OUT.rglob("*"))) != seen:
                    changes, seen = changes - 1, found
                time.sleep(0.001)
            time.sleep(rng.choice([0, 0.002, 0.05]))
            process.kill()
            process.communicate(timeout=120)
        batch("in", *options)
        assert tables(OUT) == tables("unbroken")
        assert {path.name for path in OUT.iterdir()} == set(os.listdir("unbroken"))
