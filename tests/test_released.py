"""What users stored with a released version still opens. Each zip was written by that version."""

import json
import shutil
import zipfile

import pytest

from grader.kata.stages import CODING
from tests.helpers import CHECKOUT, grade, run, snapshot, solution, statuses, table, write
from tests.reviewing import Reviewer

without_a_record = pytest.mark.parametrize("stored", ["1.0.0"], indirect=True)


@pytest.fixture(params=[path.stem for path in sorted(CHECKOUT.glob("tests/released/*.zip"))])
def stored(request, tmp_path, monkeypatch):
    with zipfile.ZipFile(CHECKOUT / f"tests/released/{request.param}.zip") as archive:
        archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_an_untouched_kit_is_not_started(stored):
    report = grade("kit")
    assert (set(statuses(report).values()), report["flags"]) == ({"not_started"}, [])


def test_a_kit_that_is_filled_in_passes_with_no_flag(stored):
    own = {  # not exact copies of the model answers, which would be flagged
        f"{s.module}.py": solution(s.module)
        .replace('."""', '!"""')
        .replace("Extremes", "Ends")
        .replace("Strength", "Key")
        for s in CODING[:8]
    }
    own["holdem.py"] = (CHECKOUT / "tests/submissions/brute_force/holdem.py").read_bytes()
    own["test_mine.py"] = solution("test_hands")
    report = grade(write(stored / "kit", own))
    assert (report["passed"], len(report["stages"]), report["flags"]) == (True, 10, [])


def test_a_kit_takes_more_stages(stored):
    before = snapshot(stored / "kit")
    run("start", "kit", "--stage", "showdown")
    after = snapshot(stored / "kit")
    assert {name for name in before if before[name] != after[name]} == {"README.md", "kata.toml"}
    assert b"holdem_showdown.md" in after["README.md"] and b"What counts" in after["README.md"]


def assert_kept(old, new, field=""):
    """Every field is still there with its value. Sentences and times may differ."""
    if isinstance(old, dict):
        for key in old:
            assert_kept(old[key], new[key], key)
    elif isinstance(old, list):
        for pair in zip(old, new, strict=True):
            assert_kept(*pair, field)
    else:
        assert old == new or (field in ("seconds", "label", "check") and type(old) is type(new))


def test_a_report_keeps_its_fields_and_values(stored):
    old = json.loads((stored / "report.json").read_text())
    assert old["stages"][0]["mistakes"] == ["part1/swap-full-house-four-of-a-kind"]
    assert_kept(old, grade("work/wrong", "part1", options=["--sandbox", "off"]))


def test_a_round_keeps_its_rows_and_files(stored):
    rows, files = table(stored / "round"), snapshot(stored / "round")
    result = run("batch", "roster.csv", "--out", "round", "--stage", "part1", "--sandbox", "off")
    assert result.exit_code == 0
    assert_kept(rows, table(stored / "round"))
    for name in ("right.json", "wrong.json"):
        assert_kept(json.loads(files[name]), json.loads((stored / "round" / name).read_text()))
    assert snapshot(stored / "round").keys() >= files.keys()


def test_a_round_can_be_reviewed_as_it_is(stored):
    rows, reviewer = table(stored / "round"), Reviewer(stored / "round", "A")
    assert "full house and four of a kind are swapped" in reviewer.page("wrong")
    reviewer.finish("wrong", decide="hold")
    assert [row["decision"] for row in table(stored / "round")] == ["", "hold", ""]
    assert_kept(rows, table(stored / "round"))
    assert "Decision: hold" in (stored / "round/wrong.html").read_text()


def add_a_candidate(stored, *options):
    write(stored, {"later/new/part1.py": solution("part1")})
    options = options or ("--stage", "part1")
    assert run("batch", "later", "--out", "round", *options).exit_code == 0
    return {row["name"]: row for row in table(stored / "round")}


def test_a_round_keeps_the_rows_that_a_later_run_does_not_list(stored):
    old, files = table(stored / "round"), snapshot(stored / "round")
    rows = add_a_candidate(stored, "--stage", "part1", "--seed", 2)
    for row in old:
        assert_kept(row | {"rank": rows[row["name"]]["rank"]}, rows[row["name"]])
    assert [row["rank"] for row in rows.values()] == ["1", "2", "3", "4"]
    assert json.loads((stored / "round/right.json").read_text())["seed"] == 2
    made_again = ("results.csv", "index.html", "written.txt", "round.json", "entry.json")
    has_record = "record/round.json" in files
    kept = {data for name, data in files.items() if not (has_record and name.endswith(made_again))}
    assert kept <= set(snapshot(stored / "round").values())


@without_a_record
def test_a_row_whose_source_is_gone_is_kept_apart(stored):
    shutil.rmtree("work/wrong")
    report = (stored / "round/wrong.json").read_bytes()
    for _ in range(2):
        wrong = add_a_candidate(stored, "--stage", "part2")["wrong"]
        assert [wrong[c] for c in ("rank", "score", "time", "part1")] == [
            "",
            "9",
            "1h00m",
            "failed",
        ]
        assert "stages: part1, not part2" in wrong["remark"] and "work/wrong" in wrong["remark"]
        assert (stored / "round/wrong.json").read_bytes() == report


@without_a_record
@pytest.mark.parametrize("name", ["results.csv", "index.html"])
def test_one_table_is_enough_to_open_a_round(name, stored):
    write(stored / "round", {name: "my own notes"})
    rows = add_a_candidate(stored)
    assert (list(rows), rows["right"]["time"]) == (["right", "new", "wrong", "absent"], "2h00m")
    assert b"my own notes" in snapshot(stored / "round/kept").values()


@without_a_record
def test_reports_that_the_tables_lost_are_found(stored):
    header = (stored / "round/results.csv").read_bytes().splitlines()[0]
    rows = b"\n1,'=x,passed,15,15,,,,passed,x,x.html\n2,right,not graded,,,,,Gone.,,y,"
    rows += b"\n2,right,not graded,,,,,Gone too.,,z,"
    write(stored / "round", {"results.csv": header + rows, "index.html": "", "x.json": "{}"})
    write(stored / "round", {"x.html": "<title>=x: scorecard</title>"})
    found = add_a_candidate(stored)
    assert found["wrong"]["score"] == "9" and "the tables had lost" in found["wrong"]["remark"]
    assert "x.json or its scorecard cannot be read" in found["'=x"]["remark"]
    assert [row["remark"] for row in table(stored / "round") if row["name"] == "right"] == [
        "Gone. An earlier result (15/15, from work/right) is in record/right.",
        "Gone too.",
    ]
    assert not (stored / "round/right.html").exists()
