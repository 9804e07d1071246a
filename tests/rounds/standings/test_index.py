"""What a manager reads: the index, and the scorecards that it links to."""

import re
from dataclasses import replace

import pytest

from grader.rounds.record.folder import Record
from grader.rounds.standings.outputs import Outputs
from grader.rounds.standings.tables import publish
from tests.browsing import DESK, PHONE, barriers, fits
from tests.helpers import run, table, write
from tests.reviewing import Reviewer, text_of
from tests.rounds.batches import QUICK, RIGHT, WRONG

ROSTER = """name,source,sent,submitted
quick,right,2026-03-04 09:00,2026-03-04 10:00
slow,right,2026-03-04 09:00,2026-03-04 13:00
one,wrong,2026-03-04 09:00,2026-03-04 11:00
two,wrong,,
absent,,,
"""


@pytest.fixture(scope="module")
def out(tmp_path_factory):
    files = {"r.csv": ROSTER, "right/part1.py": RIGHT, "wrong/part1.py": WRONG}
    folder = write(tmp_path_factory.mktemp("index"), files)
    run("batch", folder / "r.csv", "--out", folder / "round", "--time-limit", "3h", *QUICK)
    record = Record(folder / "round")
    (one,) = [entry for entry in record.entries() if entry.name == "one"]
    record.save(replace(one, calls=(one.current,)))
    Reviewer(record.out, "A").finish("quick", decide="advance")
    Reviewer(record.out, "B").finish("quick", (1,) * 6)
    assert not publish(Outputs(record, print), record.header(), record.entries()).warnings
    return record.out


def said(path):
    return text_of(path.read_text().replace("<td", " <td"))


def test_the_summary(out):
    index = said(out / "index.html")
    assert "1 passed, 1 late, 2 failed, 1 not graded. Decisions: 1 advance." in index
    assert "part1 2 of 4" in index and "Too few candidates to tell" in index
    assert "part1: full house and four of a kind are swapped 2 of 4" in index
    assert "all say no 1 of 1 that, and no marks are 2 or more apart 0 of 1" in index


def test_a_line_shows_the_decision_the_call_and_the_flags_while_it_is_folded(out):
    folded = re.sub(r"(?s)</summary>.*?</details>", "", (out / "index.html").read_text())
    index = text_of(folded)
    assert "1h00m 2.0 disagree advance copy of a model answer same code as another" in index
    assert "failed 9/15 2h00m 9/15 Did not pass part1." in index and "part1.py" not in index


def test_a_scorecard_agrees_with_the_index(out):
    assert (
        "late Score 15/15, 1 of 1 stages passed. Handed in after 4h00m; the limit is 3h00m. "
        "Rank 2 of 5. Time taken: 4h00m."
    ) in said(out / "slow.html")
    assert "not passed Score 9/15, 0 of 1 stages passed. Rank 3" in said(out / "two.html")
    assert [row["part1_points"] for row in table(out)] == ["15", "15", "9", "9", ""]


@pytest.mark.browser
def test_the_pages_fit_and_have_no_barriers(out, browser):
    page = browser.new_page(viewport=DESK, bypass_csp=True)  # for axe
    page.goto((out / "one.html").as_uri())
    page.get_by_text("Back to the round").click()
    line = page.locator("tr:target")
    assert "one" in line.inner_text() and line.bounding_box()["height"] < 60
    for name in ("index", "one", "quick", "feedback/one"):
        page.set_viewport_size(DESK)
        page.goto((out / f"{name}.html").as_uri())
        assert fits(page)
        page.set_viewport_size(PHONE)
        assert (name, fits(page), barriers(page)) == (name, True, [])
