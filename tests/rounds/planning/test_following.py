"""`batch` and `merge` follow the plan."""

import shlex
import zipfile
from pathlib import Path

import pytest

from grader.rounds.planning.following import differences, plan_of
from grader.rounds.planning.invitations import Invitations
from grader.rounds.planning.plan import read_plan
from grader.rounds.record.folder import Record
from tests.helpers import CHECKOUT, flat, run, snapshot, table, write
from tests.rounds.batches import OUT, RIGHT, WRONG, batch, row, verdicts

QUICK = ["part1", "--sandbox", "off", "--no-exhaustive"]


@pytest.fixture(autouse=True)
def work(tmp_path, monkeypatch):
    monkeypatch.chdir(write(tmp_path, {"in/ann/part1.py": RIGHT, "in/bob/part1.py": WRONG}))


def said(*words, code=0):
    result = run(*words)
    assert result.exit_code == code, result.output
    return flat(result.output)


def test_a_planned_round_needs_no_option():
    said("plan", OUT, *QUICK, "--time-limit", "3h", "--language", "python", "--rank-by", "marks")
    said("batch", "in", "--out", OUT)
    assert (row("ann")["score"], row("ann")["max_score"]) == ("15", "15")
    equal = ["--time-limit", "180m", "--rules", "standard", "--language", "python", "--seed", 1]
    for options in ([], [*equal, "--through", "part1", "--rank-by", "marks"]):
        assert "Graded now: 0. Graded before: 2." in said("batch", OUT, *options)


def test_another_round_needs_out():
    assert "Missing option '--out'" in said("batch", "in", code=2)


@pytest.mark.parametrize(
    "option",
    [
        *("--through part2", "--time-limit 2h", "--rules random", "--rules straights"),
        *("--rank-by score", "--exhaustive", "--seed 2", "--time-scale 2", "--sandbox auto"),
        "--language go",
    ],
)
def test_a_contradiction_is_refused_with_the_command_that_ends_it(option):
    said("plan", OUT, *QUICK)
    before = snapshot(OUT)
    refusal = said("batch", OUT, *option.split(), code=2)
    assert snapshot(OUT) == before
    said(*shlex.split(refusal.partition("first: handkata ")[2]))
    said("batch", OUT, *option.split())


def test_a_round_is_adopted_with_its_settings():
    batch("in", "--seed", 5, "--time-scale", 2, "--rank-by", "score", "--language", "python")
    header = Record(OUT).header()
    assert "It keeps its rows" in said("plan", OUT)
    assert "Graded now: 0. Graded before: 2." in said("batch", OUT)
    assert Record(OUT).header() == header
    assert "The tables follow this plan after: handkata batch" in said("plan", OUT, "--seed", 6)


@pytest.mark.parametrize(
    "release", sorted(CHECKOUT.glob("tests/released/*.zip")), ids=lambda path: path.stem
)
def test_a_released_round_is_adopted(release):
    with zipfile.ZipFile(release) as archive:
        archive.extractall()
    before = [(each["name"], each["verdict"], each["score"]) for each in table(OUT)]
    said("plan", OUT)
    assert differences(plan_of(Record(OUT).header()), read_plan(OUT)) == ""
    said("batch", OUT)
    assert [(each["name"], each["verdict"], each["score"]) for each in table(OUT)] == before


def test_a_round_without_a_plan_mentions_it_when_its_options_change():
    assert "handkata plan" not in batch("in", "--fetch-only") + batch("in", "--fetch-only")
    assert "handkata plan" in batch("in", "--fetch-only", "--seed", 2)


def test_random_rules_are_never_guessed():
    write(Path(), {"roster.csv": "name,source,rules\nann,in/ann,standard\nbob,in/bob,\n"})
    batch("in", "--fetch-only")
    assert "A row without an invitation" in said("plan", OUT, "--rules", "random")
    said("batch", "roster.csv", "--out", OUT)
    assert verdicts() == {"ann": "passed", "bob": "not graded"}
    assert "this row has no invitation" in row("bob")["remark"]


def test_the_plan_travels_through_shards():
    said("plan", OUT, *QUICK, "--seed", 3)
    said("batch", "in", "--out", OUT, "--fetch-only")
    for number in (1, 2):
        said("batch", OUT, "--out", f"shard-{number}", "--shard", f"{number}/2")
    said("merge", "shard-1", "shard-2", "--out", "merged")
    assert verdicts(Path("merged")) == {"ann": "passed", "bob": "failed"}
    assert read_plan(Path("merged")) == read_plan(OUT)
    said("plan", OUT, "--sender", "jobs@example.com")
    said("merge", "shard-1", "shard-2", "--out", OUT)
    assert "Graded now: 0. Graded before: 2." in said("batch", OUT)


def test_parts_with_another_plan_are_refused():
    said("plan", OUT, *QUICK)
    said("plan", "other", *QUICK, "--seed", 2)
    said("batch", "in", "--out", "other", "--fetch-only")
    for command in ("merge", "batch"):
        assert "(seed: 2, not 1)" in said(command, "other", "--out", OUT, code=2)
    said("plan", "other", "--seed", 1, "--copy", "rubric")
    assert "(the rubric)" in said("merge", "other", "--out", OUT, code=2)
    Path("other/round.toml").unlink()
    assert "not graded as the plan says" in said("merge", "other", "--out", OUT, code=2)
    assert list(snapshot(OUT)) == ["round.toml"]


def test_the_invited_keep_their_rules_and_limit_and_no_secret_travels():
    said("plan", OUT, *QUICK)
    said("invite", OUT, "--name", "ann", "--email", "ann@example.com", "--language", "python")
    said("plan", OUT, "--time-limit", "1h", "--rules", "random")
    line = "ann,ann@example.com,in/ann,2026-01-01 10:00,2026-01-01 15:00"
    write(Path(), {"roster.csv": f"name,email,source,sent,submitted\n{line}\n"})
    said("batch", "roster.csv", "--out", OUT, "--fetch-only")
    said("batch", OUT, "--out", "shard", "--shard", "1/1")
    ann = row("ann", Path("shard"))
    assert (ann["verdict"], ann["time"], ann["rules"]) == ("passed", "5h00m", "standard")
    assert "invited with no time limit" in ann["remark"]
    secret = Invitations(OUT).everyone()[0].secret.encode()
    assert [name for name, data in snapshot(Path("shard")).items() if secret in data] == []
