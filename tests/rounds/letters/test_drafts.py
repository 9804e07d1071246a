from email import message_from_bytes, policy

import pytest

from grader.common.errors import UserError
from grader.rounds.letters.drafts import draft
from grader.rounds.planning.plan import Letter, Plan


def letter(name="Ada", text="Hello {name}", address="ada@example.com"):
    letters = {"hold": Letter("For {name}", text)}
    plan = Plan(("part1",), sender="Jobs <jobs@example.com>", letters=letters)
    return draft(plan, "hold", name, address, {})


def parsed(letter):
    return message_from_bytes(letter.as_mail(), policy=policy.default)


@pytest.mark.parametrize(
    "name",
    [
        "Zoë O'Neil, Jr.",
        'Ada" <other@example.com>, "x',
        "Ada\r\nBcc: other@example.com",
        "=?utf-8?q?Ada=0ABcc:_other@example.com?=",
        "{sender} (a) \\",
        "Åsa, " * 18 + "李",
    ],
)
def test_a_name_stays_text(name):
    mail, name = parsed(letter(name)), " ".join(name.split())
    assert [(to.display_name, to.addr_spec) for to in mail["To"].addresses] == [
        (name, "ada@example.com")
    ]
    assert (mail["Bcc"], mail["X-Unsent"], mail["Subject"]) == (None, "1", f"For {name}")
    assert mail.get_content().strip() == f"Hello {name}"


def test_the_same_letter_has_the_same_bytes():
    with_kit = letter()._replace(zips={"kit.zip": b"PK"})
    assert with_kit.files("ada", "hold") == with_kit.files("ada", "hold")
    assert [part.get_content() for part in parsed(with_kit).iter_attachments()] == [b"PK"]
    assert "Attach: kit.zip" in with_kit.as_text()


def test_what_is_no_address_is_left_out():
    assert parsed(letter(address="a@example.com\nBcc: b@example.com"))["To"] is None


def test_an_unknown_placeholder_is_named():
    with pytest.raises(UserError, match=r"has \{nmae\}. It can have: \{name\}, \{sender\}"):
        letter(text="Hello {nmae}")


@pytest.mark.parametrize(
    ("name", "greeted"),
    [
        ("Núñez, Zoë", "Zoë Núñez"),
        ("van der Berg,Jan P.", "Jan P. van der Berg"),
        ("Sam Lee, Jr.", "Sam Lee, Jr."),
        ("Sam Lee, Ph.D.", "Sam Lee, Ph.D."),
        ("Lee, Sam, III", "Lee, Sam, III"),
    ],
)
def test_the_greeting_has_the_given_name_first(name, greeted):
    assert letter(name).text == f"Hello {greeted}\n"
