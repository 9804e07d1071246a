"""Three candidates go through a whole round, and nobody edits one of its files."""

import email
import re
import socket
import sys
import zipfile
from email.policy import default

import pytest
from playwright.sync_api import expect

from tests.browsing import DESK, serving
from tests.helpers import SWAP, run, solution, table, zipped

PEOPLE = {  # their code, and the decision
    "Ada": (solution("part1"), "advance"),
    "Bo": (solution("part1", SWAP), "reject"),
    "Cy": (solution("part1") + "EXTRA = 1\n", "hold"),
}


def drafts(out, kind):
    """The text of each, by the name that it goes to."""
    paths = out.glob(f"outbox/*-{kind}.eml")
    mails = [email.message_from_bytes(path.read_bytes(), policy=default) for path in paths]
    return {mail["To"].addresses[0].display_name: mail.get_content() for mail in mails}


def take_part(page, link, code, folder):
    page.goto(link)
    page.get_by_label("Python").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Start").click()
    with zipfile.ZipFile(download.value.path()) as kit:
        files = {name: kit.read(name) for name in kit.namelist()}
    work = zipped(folder / "work.zip", files | {"card-kata/part1.py": code})
    page.get_by_label("A zip of").set_input_files(work)
    page.get_by_role("button", name="Upload", exact=True).click()
    expect(page.get_by_text("This upload counts.")).to_be_visible()


def mark_and_decide(page, decision):
    page.wait_for_load_state()
    for level in page.locator("#form input[value='3']").all():
        level.check()
    page.locator("[name=recommendation]").first.check()
    page.get_by_role("button", name="Finish").click()
    page.get_by_role("button", name=decision).click()
    expect(page.locator("#reviews")).to_contain_text(f"Decision: {decision}")


@pytest.mark.browser
@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX")
def test_from_plan_to_letters(browser, tmp_path):
    out, page = tmp_path / "round", browser.new_page(viewport=DESK)
    with socket.create_server(("127.0.0.1", 0)) as free:
        portal = f"http://127.0.0.1:{free.getsockname()[1]}"
    plan = ["--stage", "part1", "--time-limit", "3h", "--portal", portal]
    assert run("plan", out, *plan).exit_code == 0
    for name in PEOPLE:
        assert run("invite", out, "--name", name, "--email", f"{name}@example.com").exit_code == 0
    invitations = drafts(out, "invitation")
    links = {name: re.search(rf"{portal}/\S+", invitations[name])[0] for name in PEOPLE}

    with serving("portal", out):
        for name, (code, _) in PEOPLE.items():
            take_part(page, links[name], code, tmp_path)
        assert run("batch", out).exit_code == 0

    seen = ""
    with serving("review", out, "--port", 0) as address:
        page.goto(address)
        page.get_by_label("Your name").fill("Lee")
        page.get_by_role("button", name="Start").click()
        for name, (_, decision) in PEOPLE.items():
            page.goto(f"{address}as/lee/")
            page.get_by_role("link", name=name, exact=True).click()
            page.wait_for_selector("#form")
            mark_and_decide(page, decision)
            seen += page.content()

    rows = {row["name"]: (row["verdict"], row["decision"]) for row in table(out)}
    assert rows == {
        "Ada": ("passed", "advance"),
        "Bo": ("failed", "reject"),
        "Cy": ("passed", "hold"),
    }
    assert all(list(drafts(out, decision)) == [name] for name, (_, decision) in PEOPLE.items())
    assert "full house and four of a kind" in drafts(out, "reject")["Bo"]
    seen += str(table(out))
    assert not any(link.rpartition("/")[2] in seen for link in links.values())
