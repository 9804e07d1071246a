"""A planned round's own rubric, its ranking by marks, and the letters of its decisions."""

import json
import re
import shutil
from email import message_from_bytes, policy

import pytest

from grader.common.errors import UserError
from grader.model import report
from grader.model.report import Catch, StageReport
from grader.render import feedback
from grader.review.files import file_key
from grader.review.publisher import Publisher
from grader.rounds.planning.plan import read_plan
from tests.helpers import SWAP, run, solution, table, write
from tests.reviewing import Reviewer, text_of

LEVELS = ["poor", "fair", "good"]
ROSTER = """name,email,source,sent,submitted
Kim,kim@example.com,kim,2026-03-04 09:00,2026-03-04 10:00
Lee,,lee,2026-03-04 09:00,2026-03-04 11:00
Max,max@example.com,max,2026-03-04 09:00,2026-03-04 19:00
Noa,noa@example.com,noa,2026-03-04 09:00,2026-03-04 10:00
Ola,ola@example.com,nowhere,,
"""


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    top = tmp_path_factory.mktemp("planned")
    work = {f"{name}/part1.py": solution("part1") for name in ("kim", "lee", "max")}
    write(top, work | {"noa/part1.py": solution("part1", SWAP), "roster.csv": ROSTER})
    options = ["--stage", "part1", "--sandbox", "off", "--time-limit", "3h"]
    run("batch", top / "roster.csv", "--out", top / "round", *options)
    return top / "round"


@pytest.fixture
def folder(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "round")


def plan(folder, settings="", **rubric):
    text = f'stages = ["part1"]\ntime_limit = "3h"\n{settings}\n'
    for id, levels in rubric.items():
        text += f'[rubric."{id}"]\nwanted = "shows <{id}>"\nlevels = {json.dumps(levels)}\n'
    (folder / "round.toml").write_text(text)


def cell(folder, name, column):
    return next(row[column] for row in table(folder) if row["name"] == name)


def outbox(folder):
    return {path.name: path.read_bytes() for path in folder.glob("outbox/*")}


def test_every_page_follows_the_plans_rubric(folder):
    plan(folder, notes=LEVELS, recommendation=[*LEVELS, "great", "rare"])
    me = Reviewer(folder, "A")
    assert not {"notes", "recommendation"} & set(me.keys())
    assert me.save("Kim", scores={me.keys()[0]: 4}).status_code == 400
    me.finish("Kim", (2, 5))
    assert (cell(folder, "Kim", "marks"), cell(folder, "Kim", "mean_mark")) == ("A: 2 5", "3.5")
    for page in (me.page("Kim"), text_of((folder / "kim.html").read_text())):
        assert "shows <notes>" in page and "keeps classifying" not in page


@pytest.mark.parametrize(
    ("rubric", "marks", "said"),
    [
        ({"a": LEVELS}, "3", "Kept, but not counted: b (1 of 3)."),
        ({"b": LEVELS, "c": LEVELS, "a": LEVELS}, "1 - 3", "Not scored yet: c."),
        ({"a": LEVELS[:2], "b": LEVELS}, "- 1", "Kept, but not counted: a (3 of 3)."),
        ({"a": [*LEVELS, "great"], "b": LEVELS}, "- 1", "Not scored yet: a."),
        ({"a": LEVELS[::-1], "b": LEVELS}, "- 1", "Not scored yet: a."),
        ({"a": ["weak", "fair", "good"], "b": LEVELS}, "3 1", "Scored in an earlier wording: a."),
        ({}, "- - - - - -", "Kept, but not counted: a (3 of 3), b (1 of 3)."),
    ],
)
def test_marks_outlast_a_change_of_the_rubric(folder, rubric, marks, said):
    plan(folder, a=LEVELS, b=LEVELS)
    me = Reviewer(folder, "A")
    me.finish("Kim", (3, 1))
    plan(folder, **rubric)
    assert me.save("Kim", notes="More.", recommendation="no").status_code == 200
    assert cell(folder, "Kim", "marks") == f"A: {marks}"
    assert said in me.page("Kim") and said in text_of((folder / "kim.html").read_text())
    assert ("rubric changed" in me.table()) == ("-" in marks)
    plan(folder, a=LEVELS, b=LEVELS)
    me.publish()
    assert cell(folder, "Kim", "marks") == "A: 3 1"
    assert "rubric has changed" not in me.page("Kim")


def test_the_tables_follow_an_edit_of_the_plan_without_a_save(folder):
    me = Reviewer(folder, "A")
    me.finish("Kim")
    publisher = Publisher(me.record, me.told.append)
    plan(folder, a=LEVELS)
    publisher.close()
    assert cell(folder, "Kim", "marks") == "A: -"


def test_a_copy_of_our_rubric_keeps_every_score(folder):
    me = Reviewer(folder, "A")
    me.finish("Kim")
    assert run("plan", folder, "--copy", "rubric").exit_code == 0
    me.publish()
    assert read_plan(folder).rubric and cell(folder, "Kim", "marks") == "A: 3 3 3 3 3 3"


def test_a_score_on_our_line_does_not_count_for_another_line_with_its_id(folder):
    me = Reviewer(folder, "A")
    me.finish("Kim")
    plan(folder, tests=[*LEVELS, "great"])
    me.publish()
    assert cell(folder, "Kim", "marks") == "A: -"


@pytest.mark.parametrize(
    ("rubric", "said"),
    [
        ({"a": ["one"]}, "'a' needs 2 to 10 levels, but has 1"),
        ({"a.b": LEVELS}, "'a.b' needs an id"),
        ({"a": ["one", " "]}, "'a' has an empty text"),
    ],
)
def test_a_bad_rubric_is_named_and_stops_no_reviewer(folder, rubric, said):
    plan(folder, a=LEVELS)
    me = Reviewer(folder, "A")
    me.table()
    plan(folder, **rubric)
    with pytest.raises(UserError, match=said):
        read_plan(folder)
    assert said in text_of(me.table())
    me.finish("Kim", (2,))
    assert said in me.save("Kim", recommendation="yes", decide="hold").json["message"]


def test_a_rank_by_marks_shows_a_reviewer_only_what_they_may_see(folder):
    plan(folder, 'rank_by = "marks"', a=LEVELS)
    one, other, lead = (
        Reviewer(folder, "A"),
        Reviewer(folder, "B"),
        Reviewer(folder, "C", role="lead"),
    )
    before = other.table()
    one.finish("Lee", (3,))
    one.finish("Kim", (1,))
    assert [row["name"] for row in table(folder)] == lead.listed() == one.listed()
    assert lead.listed() == ["Lee", "Kim", "Max", "Noa", "Ola"]
    assert other.table() == before


def test_a_letter_has_the_feedback_and_only_the_remarks_for_the_candidate(folder):
    plan(folder)
    me = Reviewer(folder, "Robin")
    place = {
        "work": me.state_of("Noa")["work"],
        "file": file_key("part1.py"),
        "first": 1,
        "last": 1,
    }
    remarks = [
        place | {"id": "a", "text": "Clear & <short>.", "for_candidate": True},
        place | {"id": "b", "text": "Between us."},
    ]
    me.finish("Noa", remarks=remarks, notes="Private.", decide="reject")
    mail = message_from_bytes(outbox(folder)["noa-reject.eml"], policy=policy.default)
    text = mail.get_content().replace("\r\n", "\n")
    assert mail["To"] == "Noa <noa@example.com>"
    assert text in outbox(folder)["noa-reject.txt"].decode()
    assert "Clear & <short>." in text and "swapped" in text
    assert not re.search(r"(?i)between us|private|robin|handkata|kim|score|\d/\d", text)


def test_the_outbox_follows_the_decision_and_loses_no_edit(folder):
    plan(folder)
    lead = Reviewer(folder, "C", role="lead")
    lead.save("Kim", decide="advance")
    assert b"Well done" in outbox(folder)["kim-advance.txt"]
    (folder / "outbox/kim-advance.txt").write_text("Edited.")
    before = outbox(folder)
    lead.publish()
    assert outbox(folder) == before
    lead.save("Kim", decide="reject")
    assert outbox(folder).keys() == {"kim-reject.eml", "kim-reject.txt"}
    assert b"Well done" not in outbox(folder)["kim-reject.txt"]
    assert [path.read_text() for path in folder.glob("kept/*")] == ["Edited."]
    lead.save("Kim", decide="")
    assert not outbox(folder)


def test_a_letter_without_an_address_or_a_grade_is_pointed_out(folder):
    plan(folder)
    lead = Reviewer(folder, "C", role="lead")
    for name in ("Lee", "Max", "Ola"):
        lead.save(name, decide="hold")
    assert b"after the time limit" in outbox(folder)["max-hold.txt"]
    assert "has no address" in cell(folder, "Lee", "remark")
    assert "has no feedback" in cell(folder, "Ola", "remark")
    assert b"We ran" not in outbox(folder)["ola-hold.txt"]


def test_feedback_names_bugs_that_passing_tests_miss_and_does_not_praise():
    missed = Catch("id", "part1", "suits break ties", False, None)
    stage = StageReport("tests", "passed", 8, 20, tests=report.TestsReport(5, (), (), (missed,)))
    found = report.Report("", "", "", 0, False, 1, "", (stage,), (), "", {})
    text = feedback.as_text(found, feedback.closing_for(False, True, "advance"))
    assert "suits break ties" in text and "suits break ties" in feedback.render(found, "Kim")
    assert "let some bugs through" in text and "Well done" not in text


def test_without_a_plan_the_feedback_fits_the_outcome_and_there_is_no_letter(folder):
    Reviewer(folder, "C", role="lead").save("Kim", decide="reject")
    pages = {path.stem: path.read_text() for path in folder.glob("feedback/*")}
    assert [name for name, page in pages.items() if "Well done" in page] == ["lee"]
    assert not (folder / "outbox").exists()
