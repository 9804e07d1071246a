"""Two reviewers score a round blind, with a restart and a regrade in between."""

import socket
import sys

import pytest
from playwright.sync_api import expect

from tests.browsing import barriers, fits, serving
from tests.helpers import SWAP, model_files, run, solution, table, write

pytestmark = pytest.mark.browser

NOTE = "First line.\n\t<b>é ♥</b> n p t"


def open_first(page, address, reviewer):
    """Sign in, and go to the first candidate."""
    page.goto(address)
    page.get_by_label("Your name").fill(reviewer)
    page.keyboard.press("Enter")
    expect(page.locator("tbody tr")).to_have_count(2)
    assert fits(page)
    page.locator("tbody a").first.press("Enter")
    page.wait_for_selector("#form")
    page.wait_for_load_state()
    assert fits(page)


def score_by_keyboard(page, level, recommendation):
    page.locator("#form input").first.focus()
    for _ in range(6):
        for key in ["Space", *["ArrowDown"] * (level - 1), "Tab"]:
            page.keyboard.press(key)
    page.keyboard.type("Read it.")
    for key in ["Tab", "Space", *["ArrowRight"] * recommendation, "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_text("All finished reviews")).to_be_visible()
    page.wait_for_load_state()


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
def test_nothing_is_lost(browser, need_tools, tmp_path):
    need_tools("java")
    java = "// by Quentin\n" + model_files("java")["Part1.java"]
    wrong = "# Zofia\n" + solution("part1", SWAP)
    write(tmp_path, {"in/quentin/Part1.java": java, "in/zofia/part1.py": wrong})
    out = tmp_path / "round"
    batch = ["batch", tmp_path / "in", "--out", out, "--stage", "part1"]
    run(*batch)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    desk = browser.new_page(viewport={"width": 1300, "height": 800})
    phone = browser.new_page(viewport={"width": 340, "height": 700}, color_scheme="dark")
    requests, errors = [], []
    for page in (desk, phone):
        page.on("request", lambda request: requests.append(request.url))
        page.on("pageerror", errors.append)
        page.on("dialog", lambda dialog: dialog.accept())

    with serving("review", out, "--blind", "--port", port) as address:
        open_first(desk, address, "A")
        score_by_keyboard(desk, 4, 3)
        desk.keyboard.press("n")
        expect(desk.get_by_text("four of a kind are swapped")).to_be_visible()
        desk.wait_for_load_state()
        alias = desk.inner_text("h1")
        desk.fill("#notes", NOTE)
        expect(desk.locator("#status")).to_have_text("All is saved.")
        open_first(phone, address, "B")
        assert "Read it." not in phone.content() and "quentin" not in phone.content().lower()
        assert phone.evaluate("getComputedStyle(document.body).color") == "rgb(230, 237, 243)"

    desk.locator("#notes").press_sequentially(" and p more")
    expect(desk.locator("#status")).to_contain_text("Not saved")
    desk.keyboard.press("Escape")
    desk.keyboard.press("p")
    expect(desk.locator("#notes")).to_have_value(NOTE + " and p more")
    write(tmp_path, {"in/zofia/part1.py": wrong + "EXTRA = 1"})
    run(*batch, "--regrade")

    with serving("review", out, "--blind", "--port", port) as address:
        desk.goto(f"{address}as/a/")
        expect(desk.get_by_text("not saved").filter(visible=True)).to_have_count(1)
        open_first(desk, address, "A")
        desk.keyboard.press("n")
        expect(desk.locator("h1")).to_have_text(alias)
        expect(desk.locator("#notes")).to_have_value(NOTE + " and p more")
        expect(desk.locator("#status")).to_have_text("All is saved.")
        expect(desk.locator("#changed")).to_be_visible()
        assert "zofia" not in desk.content().lower()
        open_first(desk, address, "B")
        open_first(phone, address, "B")
        score_by_keyboard(phone, 2, 1)
        desk.fill("#notes", "From a second window")
        expect(desk.locator("#conflict")).to_contain_text("reuse: 2")
        desk.get_by_text("Use the unsaved marks").click()
        expect(desk.locator("#status")).to_have_text("All is saved.")
        phone.reload()
        expect(phone.locator("#notes")).to_have_value("From a second window")
        expect(phone.get_by_text("disagree")).to_have_count(7)
        phone.get_by_role("button", name="hold").press("Enter")
        expect(phone.get_by_text("Decision: hold, recorded by B")).to_be_visible()
        assert fits(phone)
        desk.reload()
        desk.locator(".line .number").nth(1).click()
        desk.locator(".line .number").nth(3).click(modifiers=["Shift"])
        desk.keyboard.type("No <b>test</b>")
        expect(desk.locator("#status")).to_have_text("All is saved.")
        assert barriers(desk) == []
        phone.goto(phone.url.replace("/as/b/", "/as/a/"))
        expect(phone.locator(".remarked + .remark")).to_have_text("B on lines 2 to 4No <b>test</b>")
        phone.get_by_label("from").first.fill("7")
        phone.keyboard.press("Enter")
        expect(phone.get_by_label("Your remark on line 7")).to_be_focused()
        assert fits(phone) and barriers(phone) == []

    quentin, zofia = table(out)
    assert (quentin["marks"], quentin["decision"]) == ("A: 4 4 4 4 4 4, B: 2 2 2 2 2 2", "hold")
    assert (quentin["recommendations"], zofia["marks"]) == ("A: strong yes, B: no", "")
    assert "n p t and p more" in (out / "reviews/a.json").read_text()
    assert errors == [] and all(url.startswith(f"http://127.0.0.1:{port}/") for url in requests)
