"""What happens to a decision and its letter when something changes after it."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from grader.review.files import file_key
from grader.rounds.planning.invitations import Invitations
from tests.helpers import flat, run, write
from tests.reviewing import Reviewer, text_of
from tests.rounds.batches import OUT, RIGHT, WRONG, row

LETTER = OUT / "outbox/ada-reject.txt"


def said(*words):
    result = run(*words)
    assert result.exit_code == 0, result.output
    return flat(result.output)


def hand_in(code):
    write(OUT / "inbox", {"ada/part1.py": code})
    return said("batch", OUT)


@pytest.fixture
def lead(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said("plan", OUT, "part1", "--time-limit", "3h", "--sandbox", "off", "--no-exhaustive")
    said("invite", OUT, "--name", "Ada", "--email", "ada@example.com")
    hand_in(WRONG)
    return Reviewer(OUT, "Robin", role="lead")


def test_a_decision_is_about_one_version_of_the_work(lead):
    old_page = lead.state_of("Ada")
    place = {"work": old_page["work"], "file": file_key("part1.py"), "for_candidate": True}
    remarks = [place | {"id": f"r{n}", "first": n, "last": n, "text": f"On {n}."} for n in (9, 1)]
    reply = lead.save("Ada", decide="reject", remarks=remarks)
    assert "outbox/ada-reject.eml" in reply.json["reviews"]
    assert LETTER.read_text().index("On 1.") < LETTER.read_text().index("On 9.")
    assert "ada-reject" not in Reviewer(OUT, "Robin", blind=True).html("Ada")

    assert "Ada: The work has changed since Robin decided reject" in hand_in(RIGHT)
    assert not LETTER.exists() and row("Ada")["decision"] == ""
    assert "to decide again" in (OUT / "index.html").read_text("utf-8")
    assert "to decide again" in lead.table() and "1 of 1 left" in lead.table()
    assert "Load this page again" in lead.save("Ada", decide="reject", work=old_page["work"]).text

    lead.save("Ada", decide="reject")
    assert row("Ada")["decision"] == "reject" and "Decide again" not in lead.page("Ada")
    assert "an earlier version" in LETTER.read_text().partition("On 1.")[0]


def test_a_released_decision_is_about_the_work_that_was_marked(lead):
    lead.finish("Ada", decide="reject")
    path = OUT / "reviews/robin.json"
    review = json.loads(path.read_text())
    del review["marks"]["ada"]["decided_work"]
    path.write_text(json.dumps(review))
    assert "Decide again" not in said("batch", OUT)
    assert "Decide again" in hand_in(RIGHT)
    lead.finish("Ada")
    assert "Decide again" in lead.page("Ada")


def test_a_corrected_name_reaches_the_letter_and_drafts_no_invitation(lead):
    lead.save("Ada", decide="reject")
    words = "invite", OUT, "--name", "Ada King", "--email", "ada@example.com"
    output = said(*words, "--update")
    assert "needs no new invitation" in output and "Send each" not in output
    assert "Hello Ada King," in LETTER.read_text()
    assert said(*words).endswith("Nothing is changed.")
    assert "Decide again" not in said("batch", OUT) and LETTER.exists()


def test_the_page_says_while_the_clock_runs(lead):
    invitations = Invitations(OUT)
    assert "clock" not in lead.page("Ada")
    invitations.start(invitations.everyone()[0], datetime.now(UTC) - timedelta(hours=2), "python")
    assert "clock is still running" in text_of(lead.save("Ada", decide="hold").json["reviews"])
    said("invite", OUT, "--name", "Ada", "--email", "ada@example.com", "--limit", "1h", "--update")
    assert "clock" not in lead.page("Ada")
