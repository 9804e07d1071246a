import io
import re
import zipfile
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from pathlib import Path

import pytest
from filelock import Timeout

from grader.rounds.forgetting import erasing
from grader.rounds.planning.invitations import Invitations, Start, Upload
from grader.rounds.planning.kits import kit_zip
from grader.rounds.planning.plan import require_plan
from grader.rounds.record.folder import as_json
from tests.helpers import flat, run, snapshot, table, write, zipped
from tests.reviewing import Reviewer
from tests.rounds.batches import OUT, RIGHT, WRONG, row, verdicts

ADA = ("--name", "Ada Lovelace", "--email", "Ada@Example.com")
PORTAL = "https://kata.example.com"
INVITATIONS = Invitations(OUT)
NINE = datetime(2026, 3, 4, 9, tzinfo=UTC)


@pytest.fixture(autouse=True)
def planned(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said("plan", OUT, "part1", "--time-limit", "3h", "--sandbox", "off", "--no-exhaustive")


def said(*words, code=0):
    result = run(*words)
    assert result.exit_code == code, result.output
    return flat(result.output)


def invite(*words, code=0):
    return said("invite", OUT, *words, code=code)


def invite_roster(text, code=0):
    Path("people.csv").write_text(text, "utf-8")
    return invite("--roster", "people.csv", code=code)


def mail():
    data = (OUT / "outbox" / "ada-lovelace-invitation.eml").read_bytes()
    return message_from_bytes(data, policy=policy.default)


def readme_in(data):
    return flat(zipfile.ZipFile(io.BytesIO(data)).read("card-kata/README.md").decode())


def start_and_upload(*uploads):
    """Each upload is the hours since Start, and the code."""
    [ada] = INVITATIONS.everyone()
    INVITATIONS.write(ada, "start.json", as_json(Start(NINE, "python")))
    for number, (hours, code) in enumerate(uploads, 1):
        upload = Upload(number, NINE + timedelta(hours=hours), ("part1.py",))
        zipped(INVITATIONS.zip_of(ada, upload), {"part1.py": code})
        INVITATIONS.write(ada, f"upload-{number}.json", as_json(upload))


def test_the_draft_has_the_kit_and_the_tables_have_the_person():
    assert "is invited, with the java kit" in invite(*ADA, "--language", "Java", "--limit", "4h")
    [kit] = mail().iter_attachments()
    assert kit.get_content() == (OUT / "outbox" / kit.get_filename()).read_bytes()
    assert "is 4 hours**, from when the kit was sent" in readme_in(kit.get_content())
    assert "handkata" not in mail().get_body().get_content()
    assert [(r["rank"], r["verdict"], r["id"]) for r in table(OUT)] == [
        ("", "invited", "ada@example.com")
    ]
    index = (OUT / "index.html").read_text("utf-8")
    assert "1 invited" in index and "another way" not in index
    output = said("batch", OUT)
    assert "Ada Lovelace invited" in output
    assert "Not graded" not in output and "another way" not in output


def test_inviting_again_changes_nothing_until_it_is_asked_for():
    invite(*ADA)
    before, [first] = snapshot(OUT), INVITATIONS.everyone()
    assert "Nothing is changed" in invite(*ADA)
    other = ("--name", "Ada King", "--email", "ada@example.com", "--limit", "4h")
    assert "the limit 3h00m (not 4h00m)" in invite(*other)
    assert snapshot(OUT) == before
    invite(*other, "--update")
    [now] = INVITATIONS.everyone()
    assert (now.limit, now.secret) == (timedelta(hours=4), first.secret)
    assert verdicts() == {"Ada King": "invited"}


def test_a_portal_that_is_added_later_gives_a_link_that_is_in_no_table():
    invite(*ADA)
    said("plan", OUT, "--portal", PORTAL)
    assert "add --update" in invite(*ADA)
    output = invite(*ADA, "--update") + said("batch", OUT)
    [ada] = INVITATIONS.everyone()
    assert f"{PORTAL}/{ada.secret}" in mail().get_content()
    assert "from when you pressed Start" in readme_in(kit_zip(require_plan(OUT), ada, "python"))
    files = [path for path in OUT.rglob("*.*") if ada.secret.encode() in path.read_bytes()]
    assert {path.stem for path in files} == {"invitation", "ada-lovelace-invitation"}
    assert ada.secret not in output and not list(OUT.glob("outbox/*.zip"))


def test_a_letter_without_the_link_invites_nobody():
    said("plan", OUT, "--portal", PORTAL)
    with (OUT / "round.toml").open("a") as file:
        file.write('[letters.invitation]\nsubject = "Hi"\ntext = "Hello {name}"\n')
    assert "needs {instructions} or {link}" in invite(*ADA, code=2)
    assert not INVITATIONS.everyone()


def test_a_roster_of_people_as_a_spreadsheet_saves_it():
    said("plan", OUT, "--rules", "random")
    invite_roster(
        "Spring\nFirst name;Last name;E-mail address;Limit (hours);Preferred language\n"
        "Ada;Lovelace;mailto:ada@example.com;1,5;Go\n;;;;\nAlex;Kim;Alex <kim@example.com>;;\n"
    )
    everyone = INVITATIONS.everyone()
    assert {(e.name, e.email, e.limit.seconds // 60, e.language) for e in everyone} == {
        ("Ada Lovelace", "ada@example.com", 90, "go"),
        ("Alex Kim", "kim@example.com", 180, ""),
    }
    assert len({each.rules for each in everyone} - {"standard"}) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("name,source\nAda,ada.zip", "no header row with the columns name and email"),
        ("name,email", "nobody below its header"),
        ("name,name,email\nA,B,a@example.com", "two columns called name"),
        ("name,email\nAda,a@example.com\nAlex,", "Line 3: The mail address is missing"),
        ("name,email\n,a@example.com", "Line 2: The name is missing"),
        (f"name,email\n{'a' * 151},a@example.com", "longer than 150"),
        ("name,email\n\x1b[32mAda,a@example.com", "has a control character"),
        ("name,email\nAda,a@example.com b@example.com", "is not one mail address"),
        ("name,email\nAda,a@example.com\nAlex,A@example.com", "Line 3: An earlier line"),
        ("name,email,language\nAda,a@example.com,English", "no language 'english'"),
        ("name,email,limit\nAda,a@example.com,soon", "not a duration"),
    ],
)
def test_a_roster_with_a_bad_row_invites_nobody(text, cause):
    assert cause in invite_roster(text, code=2)
    assert not INVITATIONS.everyone()


def test_bad_options_are_refused():
    assert "Give --name and --email" in invite("--name", "Ada", code=2)
    assert "not both" in invite(*ADA, "--roster", OUT / "round.toml", code=2)
    assert "not one mail address" in invite("--name", "Ada", "--email", "ada", code=2)


def test_the_time_runs_from_start_and_a_late_upload_is_kept():
    invite(*ADA, "--limit", "4h")
    start_and_upload()
    said("batch", OUT)
    assert verdicts() == {"Ada Lovelace": "started"}
    start_and_upload((1, WRONG), (3.5, RIGHT), (5, WRONG))
    invite(*ADA)
    assert "Run batch" in row("Ada Lovelace")["remark"]
    said("batch", OUT)
    [ada] = table(OUT)
    assert (ada["verdict"], ada["time"]) == ("passed", "3h30m")
    assert "Upload 3 came late, after 5h00m" in ada["remark"]


def test_late_work_is_marked_until_it_gets_more_time():
    invite(*ADA)
    start_and_upload((3.5, RIGHT))
    said("batch", OUT, "--out", "shard")
    assert verdicts(Path("shard")) == {"Ada Lovelace": "late"}
    invite(*ADA, "--limit", "4h", "--update")
    said("batch", OUT)
    assert verdicts() == {"Ada Lovelace": "passed"}


def test_the_inbox_is_matched_and_nothing_is_guessed():
    invite_roster("name,email\nAda Lovelace,a@example.com\nKim,k@example.com\nKim,l@example.com")
    write(OUT / "inbox", {f"{name}/part1.py": RIGHT for name in ("lovelace", "Kim", "solution")})
    output = said("batch", OUT)
    assert "Kim is not graded. It fits 2 invitations" in output
    assert "solution is not graded. It is matched to no invitation" in output
    assert [each["verdict"] for each in table(OUT)] == ["passed", "invited", "invited"]
    ada = row("Ada Lovelace")
    assert ada["time"] == "" and "by the name 'lovelace'" in ada["remark"]
    assert "took at most that. That is within the limit." in ada["remark"]
    assert "not checked" not in ada["remark"]
    (OUT / "inbox").rename("gone")
    said("batch", OUT)
    assert row("Ada Lovelace") == ada


def test_a_roster_adds_work_under_the_invitation_and_it_stays():
    invite(*ADA)
    write(Path(), {"a/part1.py": RIGHT, "round/inbox/ada/part1.py": WRONG})
    Path("in.csv").write_text(
        "name,email,source,sent,submitted,limit,rules\n"
        "Lovelace Ada,home@example.com,a,2026-03-04 09:00,2026-03-04 13:00,9h,straights\n"
        "Alex Kim,kim@example.com,,,,,\n"
    )
    assert "Alex Kim has a row of their own" in said("batch", "in.csv", "--out", OUT)
    ada = row("Ada Lovelace")
    assert (ada["verdict"], ada["rules"], len(table(OUT))) == ("late", "standard", 2)
    assert "the address home@example.com" in ada["remark"]
    assert "is not graded: a counts" in said("batch", OUT)
    assert row("Ada Lovelace") == ada


def unfolded():
    return flat(
        " ".join(
            re.findall(r"(?s)<summary>(.*?)</summary>", (OUT / "index.html").read_text("utf-8"))
        )
    )


def test_a_round_without_a_portal_says_what_it_cannot_measure():
    assert "no time is measured" in said("plan", OUT)
    assert "no time is measured" in invite(*ADA)
    assert "Send each" not in invite(*ADA)
    INVITATIONS.add(replace(INVITATIONS.everyone()[0], invited=datetime.now(UTC) - timedelta(1)))
    write(OUT / "inbox", {"ada/part1.py": RIGHT})
    assert "Ada Lovelace: The time limit was not checked" in said("batch", OUT)
    assert "The time limit was not checked" in unfolded()
    assert "is measured" not in said("plan", OUT, "--time-limit", "none", "--rank-by", "score")


def test_the_index_shows_the_limit_that_made_someone_late():
    invite(*ADA, "--limit", "1h")
    start_and_upload((2, RIGHT))
    said("batch", OUT)
    assert "the limit is 1h00m" in unfolded()


def test_work_with_the_rules_of_another_names_them_until_they_are_forgotten():
    said("plan", OUT, "--rules", "random")
    invite_roster("name,email\nAda,a@example.com\nKim,k@example.com")
    (OUT / "outbox/kim-invitation.zip").rename(OUT / "inbox/ada.zip")
    assert "Ada: Its kit has the rules of Kim" in said("batch", OUT)
    assert "rules of Kim" in row("Ada")["remark"] and "--rules" not in row("Ada")["remark"]
    blind = Reviewer(OUT, "Robin", blind=True)
    assert "Kim" not in blind.table() + blind.html("Ada")
    blind.save("Ada", notes="Like Kim.")
    assert "A blind review will show the name" in said("forget", OUT, "--who", "Kim", "--yes")
    assert "Kim" not in row("Ada")["remark"]


def test_forget_keeps_the_portal_out_while_it_deletes(monkeypatch):
    invite(*ADA)
    delete, deleted = erasing.delete, []

    def checked(record, path, tell):
        with pytest.raises(Timeout):
            INVITATIONS.lock().acquire(timeout=0)
        deleted.append(path.parent)
        delete(record, path, tell)

    monkeypatch.setattr(erasing, "delete", checked)
    said("forget", OUT, "--who", "ada@example.com", "--yes")
    assert INVITATIONS.folder in deleted


def test_a_row_that_is_joined_to_an_invitation_stays_one_row():
    invite(*ADA)
    write(Path("in"), {"countess/part1.py": RIGHT})
    said("batch", "in", "--out", OUT)
    said("join", OUT, "ada-lovelace", "countess")
    said("batch", OUT)
    assert verdicts() == {"Ada Lovelace": "passed"}
    invite("--name", "Kim", "--email", "k@example.com")
    assert "Both rows have an invitation" in said("join", OUT, "ada-lovelace", "kim", code=2)
