import io
import os
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from urllib.parse import urljoin

import pytest

from grader.common.errors import UserError
from grader.languages.registry import LANGUAGES
from grader.portal import pages
from grader.portal.checking import MAX_UPLOAD
from grader.portal.current import CurrentRound
from tests.archives import stating, tar_of, zip_of
from tests.helpers import model_files, snapshot, solution, write
from tests.portal.rounds import PLAN, invite, planned, work

NOON = datetime(2026, 3, 4, 12, tzinfo=UTC)


class Portal:
    """With Ada invited, and a clock that the test sets."""

    def __init__(self, out):
        self.out, self.invitations, self.told, self.now = out, planned(out), [], NOON
        self.ada = invite(self.invitations, "Ada")
        self.link = f"/{self.ada.secret}"
        self.app = pages.new_app(CurrentRound(out, self.told.append), self.told.append)

    def open(self, path, **options):
        """Flask's client cannot follow a relative redirect."""
        page = self.app.test_client().open(path, **options)
        return self.open(urljoin(path, page.location)) if page.location else page

    def get(self, path=""):
        return self.open(self.link + path)

    def post(self, path, **data):
        return self.open(self.link + path, method="POST", data=data)

    def start(self, language="python"):
        return self.post("/start", language=language)

    def upload(self, data):
        return self.post("/upload", work=(io.BytesIO(data), "work.zip"))

    def uploads(self):
        return self.invitations.uploads_of(self.ada)


@pytest.fixture
def portal(tmp_path, monkeypatch):
    portal = Portal(tmp_path)
    monkeypatch.setattr(pages, "now", lambda: portal.now)
    return portal


def files_in(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def test_looking_starts_nothing(portal):
    before = snapshot(portal.out)
    for path in ("", "/", "/start", "/start?language=python", "/upload", "?kit=python"):
        assert "You have 3 hours" in portal.get(path).text
        assert "Refresh" not in portal.app.test_client().head(portal.link + path).headers
    assert portal.get("/kit").status_code == portal.upload(work()).status_code == 403
    assert portal.start("cobol").status_code == portal.post("/start").status_code == 400
    assert snapshot(portal.out) == before


def test_only_the_first_start_counts(portal):
    with ThreadPoolExecutor(4) as pool:
        assert {page.status_code for page in pool.map(portal.start, ["python"] * 4)} == {200}
    portal.now += timedelta(hours=1)
    again = portal.start("go")
    assert ">2 hours<" in again.text and again.headers["Refresh"].endswith("/kit?language=go")
    assert portal.invitations.start_of(portal.ada).at == NOON
    assert "card-kata/part1.py" in files_in(portal.get("/kit").data)
    assert "card-kata/part1.go" in files_in(portal.get("/kit?language=go").data)


def test_an_invitation_may_fix_the_language_and_have_no_limit(portal):
    portal.link = "/" + invite(portal.invitations, "Bo", language="go", limit=None).secret
    assert "no time limit" in portal.get().text and "Python" not in portal.get().text
    assert "no time limit" in portal.post("/start").text
    assert portal.get("/kit?language=python").status_code == 400
    assert "not offered" in portal.upload(work()).text


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_names_us_and_an_untouched_kit_is_no_work(portal, language):
    invite(portal.invitations, "Zofia")
    seen = [portal.get(), portal.start(language), portal.get("/nothing")]
    kit = portal.get("/kit")
    seen += [portal.upload(kit.data), portal.upload(b"PK")]
    text = str([(each.text, each.headers) for each in seen] + [kit.headers, files_in(kit.data)])
    assert "handkata" not in text.lower() and "zofia" not in text.lower()
    assert {each.headers["Referrer-Policy"] for each in seen} == {"no-referrer"}
    assert portal.uploads()[0].problem
    assert portal.upload(zip_of(model_files(language))).status_code == 200
    assert not portal.uploads()[1].problem


def test_the_receipt_says_which_upload_counts(portal):
    portal.start()
    portal.now += timedelta(hours=3)
    more = {"<b>x.txt": "", "node_modules/a/b.js": "", ".git/HEAD": ""}
    receipt = portal.upload(work(more)).text
    assert "15:00:00 UTC" in receipt and "This upload counts" in receipt
    assert "&lt;b&gt;x.txt" in receipt and "2 files" in receipt and "late by" not in receipt
    portal.now += timedelta(seconds=1)
    late = work()
    for _ in range(2):
        receipt = portal.upload(late).text
    assert "late by 1 second" in receipt and "but upload 1 counts" in receipt
    assert [each.number for each in portal.uploads()] == [1, 2]
    assert portal.invitations.zip_of(portal.ada, portal.uploads()[1]).read_bytes() == late


def test_late_work_counts_before_no_work(portal):
    portal.start()
    assert "no work of yours" in portal.upload(portal.get("/kit").data).text
    portal.now += timedelta(hours=4)
    assert "but upload 2 counts" in portal.upload(work()).text


REFUSED = {
    "is not a zip": lambda: tar_of({"part1.py": solution("part1").encode()}),
    "cannot be read as a zip": lambda: work()[:-30],
    "needs a password": lambda: stating(work(), 8, "<H", 1),
    "more than 20 MB": lambda: zip_of({"part1.py": bytes(21 * 10**6)}),
    "larger than the size that it states": lambda: stating(work(), 24, "<I", 10),
    "more than 1,000 files": lambda: work({f"{n}.txt": "" for n in range(1000)}),
    "points outside": lambda: work({"../a.py": ""}),
    "holds no source files": lambda: zip_of({"Part1.class": ""}),
    "no work of yours": lambda: zip_of({"NOTES.md": "Mine"}),
    "work in python and go": lambda: zip_of(model_files("go") | {"part1.py": solution("part1")}),
    "larger than 50 MB. Leave": lambda: bytes(MAX_UPLOAD + 1),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_cause_and_keeps_the_earlier_upload(portal, cause):
    portal.start()
    portal.upload(work())
    before = snapshot(portal.out)
    page = portal.upload(REFUSED[cause]())
    assert page.status_code in (400, 413) and snapshot(portal.out) == before
    refusal = page.text.partition("not accepted")[2].partition("</p>")[0]
    assert cause in refusal and "Upload 1 still counts" in refusal
    assert not any(advice in refusal for advice in ("Ask for", "Grade ", "--"))


def test_no_file_and_too_many_uploads(portal, monkeypatch):
    monkeypatch.setattr(pages, "MAX_UPLOADS", 1)
    portal.start()
    assert "No file arrived" in portal.post("/upload").text
    portal.upload(work())
    assert "used all 1 uploads" in portal.upload(work({"a.txt": ""})).text
    assert len(portal.uploads()) == 1


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX")
def test_the_zip_its_receipt_and_the_folder_are_synced(portal, monkeypatch):
    portal.start()
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_ino))
    portal.upload(work())
    folder = portal.invitations.folder / portal.ada.key
    paths = [folder / "upload-1.zip", folder, folder / "upload-1.json", folder]
    assert synced == [path.stat().st_ino for path in paths]


def test_changes_to_the_round_need_no_restart(portal):
    assert "Java" in portal.get().text
    write(portal.out, {"round.toml": PLAN + 'languages = ["go"]'})
    assert "Java" not in portal.get().text
    write(portal.out, {"round.toml": "stages = [", "invitations/0/invitation.json": "{"})
    bo = invite(portal.invitations, "Bo")
    shutil.rmtree(portal.invitations.folder / portal.ada.key)
    assert portal.get().status_code == portal.start("go").status_code == 404
    with pytest.raises(UserError, match="was removed"):
        portal.invitations.upload(portal.ada, NOON, work(), ())
    portal.link = f"/{bo.secret}"
    assert "Time left" in portal.start("go").text
    assert len(portal.told) == 2
    assert "round.toml" in str(portal.told) and "invitation.json" in str(portal.told)


@pytest.mark.parametrize("kind", [KeyError, OSError])
def test_an_error_shows_no_secret_and_starts_no_clock(portal, monkeypatch, kind):
    def fail(plan, invitation, language):
        raise kind(f"handkata failed for {invitation}")

    monkeypatch.setattr(pages, "kit_zip", fail)
    page = portal.start()
    assert page.status_code == 500 and "handkata" not in page.text
    assert "failed for" in portal.told[0] and portal.ada.secret not in portal.told[0]
    assert not portal.invitations.start_of(portal.ada)
