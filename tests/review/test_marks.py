"""Versions of marks, decisions, remarks on lines, and joining two copies of a round."""

import html
import json
import re
import shutil

import pytest

from grader.review.files import file_key
from tests.helpers import flat, run, solution, table, write
from tests.reviewing import Reviewer, text_of

CODE = "# Kim's own\nFIRST = 1\nSECOND = 2\n" + solution("part1")


def hand_in(top, files):
    shutil.rmtree(top / "in", ignore_errors=True)
    write(top / "in/kim", files)
    run("batch", top / "in", "--out", top / "round", "--stage", "part1", "--sandbox", "off")
    return top / "round"


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    files = {"part1.py": CODE, "kim_tools.py": "A = 1\nB = 2\nC = 3\n"}
    return hand_in(tmp_path_factory.mktemp("marks"), files)


@pytest.fixture
def folder(graded, tmp_path):
    return shutil.copytree(graded, tmp_path / "round")


def stored(folder, key="a"):
    return json.loads((folder / f"reviews/{key}.json").read_text())["marks"]["kim"]


def remark(me, id, file, first, last, text="Why?"):
    place = {"work": me.state_of("kim")["work"], "file": file_key(file)}
    return {"id": id, **place, "first": first, "last": last, "text": text}


def remarks_on_page(me):
    return json.loads(html.unescape(re.search(r'data-remarks="([^"]*)"', me.html("kim"))[1]))


def test_a_page_that_saw_an_earlier_save_of_the_same_window_is_refused(folder):
    me = Reviewer(folder, "A")
    one = me.state_of("kim")
    me.save("kim", **one, notes="1")
    two = me.state_of("kim")
    me.save("kim", **one, notes="1 2")
    reply = me.save("kim", **two, notes="1", scores={"cost": 2})
    assert (reply.status_code, stored(folder)["notes"]) == (409, "1 2")
    two["seen"] = reply.json["other"]["version"]
    reply = me.save("kim", **two, notes="3", keep=[reply.json["other"]])
    assert "1 2" in text_of(reply.json["reviews"]) and stored(folder)["notes"] == "3"


def test_a_slow_save_does_not_replace_a_later_one(folder):
    me = Reviewer(folder, "A")
    page = me.state_of("kim")
    for number in (2, 1):
        me.save("kim", **page, number=number, notes=str(number))
    assert stored(folder)["notes"] == "2"


def test_a_lead_decides_without_marks(folder):
    lead = Reviewer(folder, "L", role="lead")
    assert "Nobody has finished" in lead.page("kim")
    Reviewer(folder, "A").finish("kim", (1,) * 6, "no", notes="Hard to read")
    Reviewer(folder, "B").finish("kim", (4,) * 6)
    Reviewer(folder, "C").save("kim", notes="Only a draft")
    page = lead.page("kim")
    assert "Hard to read" in page and "disagree" in page and "Only a draft" not in page
    assert lead.save("kim", decide="hold", decided=0).status_code == 200
    (row,) = table(folder)
    assert (row["decision"], row["recommendations"]) == ("hold", "A: no, B: yes")
    assert "Decision: hold" in Reviewer(folder, "L").page("kim")


def test_a_decision_from_an_older_page_warns_and_all_are_kept(folder, monkeypatch):
    first, second = (Reviewer(folder, name, role="lead") for name in "AB")
    for _ in range(2):  # as when the answer to the first request is lost
        first.save("kim", decide="advance", decided=0)
    reply = second.save("kim", decide="reject", decided=0)
    assert (reply.status_code, table(folder)[0]["decision"]) == (409, "advance")
    assert "A decided advance" in reply.json["message"]
    monkeypatch.setattr("time.time", lambda: 1000.0)  # a clock that is behind
    reply = second.save("kim", decide="reject", decided=reply.json["decided"])
    second.save("kim", decide="", decided=reply.json["decided"])
    scorecard = text_of((folder / "kim.html").read_text())
    made = ["A: advance", "B: reject", "B: took the decision back"]
    assert re.findall(r"UTC, (\w: (?:took the decision back|\w+))", scorecard) == made
    assert table(folder)[0]["decision"] == ""


@pytest.mark.parametrize("step", [1, -1])
def test_finished_marks_count_after_a_merge_and_a_later_draft_is_kept(step, folder, tmp_path):
    copy, out = shutil.copytree(folder, tmp_path / "copy"), tmp_path / "out"
    Reviewer(folder, "A").finish("kim", notes="Done", decide="advance")
    Reviewer(copy, "A").save("kim", notes="Half a thought")
    assert "differently" in flat(run("merge", *[folder, copy][::step], "--out", out).output)
    assert "differently" not in run("merge", folder, copy, "--out", out).output
    assert (table(out)[0]["decision"], stored(out)["notes"]) == ("advance", "Done")
    assert Reviewer(out, "A").page("kim").count("Half a thought") == 1
    Reviewer(copy, "A").finish("kim", notes="Second thoughts")
    run("merge", *[folder, copy][::step], "--out", out)
    assert (table(out)[0]["decision"], stored(out)["notes"]) == ("advance", "Second thoughts")
    assert [kept["notes"] for kept in stored(out)["kept"]] == ["Half a thought", "Done"]


def test_colleagues_see_remarks_once_both_have_finished(folder):
    me, other = Reviewer(folder, "A"), Reviewer(folder, "B", blind=True)
    me.save("kim", remarks=[remark(me, "r", "kim_tools.py", 2, 3, "<b>Kim, why?")])
    other.finish("kim")
    assert remarks_on_page(other)["others"] == []
    me.finish("kim")
    assert remarks_on_page(Reviewer(folder, "C"))["others"] == []
    assert remarks_on_page(other)["others"][0]["text"] == "<b>[hidden], why?"
    assert "kim" not in other.html("kim").lower()
    refused = Reviewer(folder, "A", blind=True).save("kim", seen="old")
    assert refused.status_code == 409 and "kim_tools" not in refused.text
    scorecard = text_of((folder / "kim.html").read_text())
    assert "A on kim_tools.py, lines 2 to 3 B = 2 C = 3 <b>Kim, why?" in scorecard


def test_a_remark_follows_its_lines_or_says_that_they_changed(folder, tmp_path):
    me = Reviewer(folder, "A")
    places = [("part1.py", 2, 2), ("part1.py", 2, 3), ("kim_tools.py", 2, 3), ("gone.py", 1, 1)]
    me.save("kim", remarks=[remark(me, f"r{at}", *place) for at, place in enumerate(places)])
    code = "import os\n\n" + CODE.replace("SECOND = 2", "SECOND = 3")
    hand_in(tmp_path, {"part1.py": code, "tools.py": "Z = 0\nA = 1\nB = 2\nC = 3\n"})
    me.save("kim", remarks=remarks_on_page(me)["mine"])
    assert [list(place.values()) for place in remarks_on_page(me)["places"].values()] == [
        [file_key("part1.py"), 4, 4, ""],
        [file_key("part1.py"), 0, 0, "FIRST = 1\nSECOND = 2"],
        [file_key("tools.py"), 3, 4, ""],
        ["", 0, 0, ""],
    ]
    hand_in(tmp_path, {"part1.py": code, "lib/kim_tools.py": "B = 2\nC = 3"})
    assert remarks_on_page(me)["places"]["r2"]["file"] == file_key("lib/kim_tools.py")
    (folder / f"record/kim/{stored(folder)['work']}.work").unlink()
    assert remarks_on_page(me)["places"]["r0"]["quote"] == "FIRST = 1"
