"""What users stored with a released version still opens. Each zip was written by that version."""

import json
import shutil
import zipfile

import pytest

from grader.kata.stages import CODING
from grader.rounds.standings.ranking import REVIEW_COLUMNS
from tests.helpers import (
    CHECKOUT,
    grade,
    house_solution,
    model_files,
    run,
    snapshot,
    solution,
    statuses,
    table,
    write,
)
from tests.reviewing import Reviewer

without_a_record = pytest.mark.parametrize("stored", ["1.0.0"], indirect=True)
with_marks_and_kits = pytest.mark.parametrize("stored", ["1.3.0"], indirect=True)
HOUSE_RULES = "straights,ties=right-to-left"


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
    elif field == "cases":  # more input may be tried
        assert new >= old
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
    graded = [{key: row[key] for key in row if key not in REVIEW_COLUMNS} for row in rows]
    assert_kept(graded, table(stored / "round"))
    scorecard = (stored / "round/wrong.html").read_text()
    for text in ("Decision: hold", "Rank 2 of 3.", "Time taken: 1h00m.", 'href="index.html#'):
        assert text in scorecard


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


@with_marks_and_kits
def test_a_marked_round_keeps_its_marks_rules_and_call_when_graded_again(stored):
    rows, reviews = table(stored / "marked"), snapshot(stored / "marked/reviews")
    assert (rows[0]["mean_mark"], rows[1]["rules"]) == ("3.0", HOUSE_RULES)
    shutil.rmtree("work")  # the record has copies
    options = ["--stage", "part1", "--sandbox", "off", "--time-limit", "3h", "--seed", 2]
    assert run("batch", "marked", "--out", "marked", *options).exit_code == 0
    assert_kept(rows, table(stored / "marked"))
    assert snapshot(stored / "marked/reviews") == reviews
    scorecard = (stored / "marked/right.html").read_text(encoding="utf-8")
    for text in ("Short and clear.", "No tests of their own.", "Score 7/15"):
        assert text in scorecard
    feedback = {path.stem for path in stored.glob("marked/feedback/*.html")}
    assert feedback == {"right", "wrong", "house"}


@pytest.mark.toolchain
@pytest.mark.parametrize("out", ["round", "again"])
def test_a_round_still_asks_only_python_for_tests(out, stored, need_tools):
    """Also when its candidates are taken into a new round."""
    need_tools("typescript")
    write(stored, {"later/new/part1.ts": model_files("typescript")["part1.ts"]})
    options = ["--stage", "part1", "--stage", "tests"]
    assert run("batch", "later", "--out", "round", *options).exit_code == 0
    assert run("batch", "round", "--out", out, *options).exit_code == 0
    rows = {row["name"]: (row["verdict"], row["tests"]) for row in table(stored / out)}
    assert (rows["new"], rows["right"]) == (("passed", "not_measured"), ("passed", "not_started"))


@with_marks_and_kits
def test_a_reviewer_goes_on_where_they_stopped(stored):
    ada = Reviewer(stored / "marked", "Ada")
    pages = {name: ada.page(name) for name in ("right", "wrong", "house", "absent")}
    assert "No tests of their own." in pages["right"] and "7/15" in pages["right"]
    assert "Not finished yet." in pages["wrong"] and HOUSE_RULES in pages["house"]
    ada.finish("wrong")
    assert {row["name"]: row["marks"] for row in table(stored / "marked") if row["marks"]} == {
        "right": "Ada: 4 3 3 4 3 3, Ben: 3 3 2 3 3 2",
        "wrong": "Ada: 3 3 3 3 3 3",
    }


@with_marks_and_kits
def test_a_kit_keeps_its_house_rules(stored):
    kit = stored / "kits/house"
    assert set(statuses(grade(kit)).values()) == {"not_started"}
    report = grade(write(kit, {"part1.py": house_solution(HOUSE_RULES)}), "part1")
    assert (report["passed"], report["rules"], report["flags"]) == (True, HOUSE_RULES, [])


@with_marks_and_kits
@pytest.mark.parametrize("name", ["java", "typescript", "go", "other", "house"])
def test_every_kind_of_kit_takes_more_stages(name, stored):
    kit = stored / "kits" / name
    before = snapshot(kit)
    stage = "jokers" if name in ("other", "house") else "showdown"
    assert run("start", kit, "--stage", stage).exit_code == 0
    after = snapshot(kit)
    assert {"README.md", "kata.toml"} == {file for file in before if before[file] != after[file]}
    assert f"{stage}.md".encode() in after["README.md"]


@pytest.mark.slow
@pytest.mark.toolchain
@with_marks_and_kits
@pytest.mark.parametrize(
    ("language", "sources"),
    [("java", "src/main/java/kata"), ("typescript", "src"), ("go", ""), ("other", "")],
)
def test_a_kit_in_another_language_is_not_started_and_then_passes(
    language, sources, stored, need_tools
):
    need_tools(language)
    kit = stored / "kits" / language
    report = grade(kit)
    assert (set(statuses(report).values()), report["flags"]) == ({"not_started"}, [])
    write(kit / sources, model_files(language))
    report = grade(kit)
    assert (report["language"], report["passed"]) == (language, True)
    assert {flag["kind"] for flag in report["flags"]} <= {"copy"}
