"""The rubric is edited while a page is open, and a remark goes into the letter."""

import pytest
from playwright.sync_api import expect

from tests.browsing import barriers, serving
from tests.helpers import run, solution, table, write

pytestmark = pytest.mark.browser

LINE = '[rubric.{}]\nwanted = "is clear"\nlevels = ["poor", "fair", "good"]\n'


def test_marks_and_a_remark_reach_the_table_and_the_letter(browser, tmp_path):
    write(tmp_path, {"in/kim/part1.py": solution("part1")})
    out = tmp_path / "round"
    run("batch", tmp_path / "in", "--out", out, "--stage", "part1", "--sandbox", "off")
    plan = 'stages = ["part1"]\n' + LINE.format("notes")
    (out / "round.toml").write_text(plan)
    page = browser.new_page(viewport={"width": 1300, "height": 800})
    with serving("review", out, "--port", 0) as address:
        page.goto(address)
        page.get_by_label("Your name").fill("A")
        page.keyboard.press("Enter")
        page.locator("tbody a").first.click()
        page.wait_for_load_state()
        page.get_by_label("fair").check()
        page.get_by_label("yes", exact=True).check()
        page.get_by_role("button", name="Finish").click()
        expect(page.get_by_text("All finished reviews")).to_be_visible()
        (out / "round.toml").write_text(plan + LINE.format("names"))
        page.locator(".line .number").first.click()
        page.keyboard.type("A good start.")
        page.get_by_label("Put it in the candidate's letter").check()
        expect(page.locator("#status")).to_have_text("All is saved.")
        page.reload()
        expect(page.get_by_label("Put it in the candidate's letter")).to_be_checked()
        expect(page.get_by_text("It needs your score.")).to_be_visible()
        assert barriers(page) == []
        page.get_by_label("good").last.check()
        page.get_by_role("button", name="advance").click()
        expect(page.get_by_text("Decision: advance")).to_be_visible()
    assert table(out)[0]["marks"] == "A: 2 3"
    assert "A good start." in (out / "outbox/kim-advance.txt").read_text()
