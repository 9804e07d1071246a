import sys
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from grader.portal.checking import MAX_UPLOAD
from tests.browsing import DESK, PHONE, barriers, fits, serving
from tests.helpers import write
from tests.portal.rounds import invite, planned, work

pytestmark = [
    pytest.mark.browser,
    pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX"),
]


def start(page):
    page.get_by_label("Python").check()
    with page.expect_download() as download:
        page.get_by_role("button", name="Start").click()
    assert download.value.suggested_filename == "card-kata.zip"


def upload(page, path):
    page.get_by_label("A zip of").set_input_files(path)
    page.get_by_role("button", name="Upload", exact=True).click()


def test_with_and_without_the_script(browser, tmp_path):
    invitations = planned(tmp_path)
    ada, bo = invite(invitations, "Ada"), invite(invitations, "Bo")
    write(tmp_path, {"work.zip": work({"long" * 40: ""}), "large.zip": bytes(MAX_UPLOAD + 1)})
    with serving("portal", tmp_path, "--port", 0) as address:
        page = browser.new_page(viewport=PHONE, color_scheme="dark")
        page.goto(address + ada.secret)
        assert fits(page) and barriers(page) == []
        start(page)
        upload(page, tmp_path / "work.zip")
        expect(page.get_by_text("This upload counts.")).to_be_visible()
        upload(page, tmp_path / "large.zip")
        expect(page.get_by_role("alert")).to_contain_text("larger than 50 MB")
        assert page.url.endswith("#receipt") and fits(page) and barriers(page) == []
        expect(page.get_by_role("timer")).to_contain_text("2:5")
        page.clock.set_fixed_time(datetime.now(UTC) + timedelta(hours=4))
        expect(page.get_by_text("The time is over")).to_be_visible()

        page = browser.new_page(viewport=DESK, java_script_enabled=False)
        page.goto(address + bo.secret)
        start(page)
        upload(page, tmp_path / "large.zip")
        expect(page.get_by_text("That was not accepted.")).to_be_visible()
        upload(page, tmp_path / "work.zip")
        expect(page.get_by_text("This upload counts.")).to_be_visible()
        assert page.reload().request.method == "GET"
    assert [len(invitations.uploads_of(each)) for each in (ada, bo)] == [1, 1]
