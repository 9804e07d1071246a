"""A letter, as a draft for mail programs and as plain text for webmail."""

import re
import tomllib
from collections.abc import Mapping
from email.charset import Charset
from email.header import Header
from email.message import EmailMessage
from email.policy import SMTP
from email.utils import formataddr, parseaddr
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...common.text import printable
from ..planning.people import ADDRESS
from ..planning.plan import PLAN, Letter, Plan
from ..record.work import digest

OUTBOX = "outbox"
USUAL_WORDING = Path(__file__).with_name("letters.toml")
PLACEHOLDER = re.compile(r"\{([^{}\n]*)\}")

FAMILY_NAME_FIRST = re.compile(r"([\w .'\u2019-]+), ?([\w .'\u2019-]+)")
AFTER_A_NAME = re.compile(r"([JS]n?r|Esq|Dr|Prof|PhD|[BM]Sc|[BM]Eng|[A-Z]{2,3}|(\w+\.)+\w+)\.?")


class Draft(NamedTuple):
    sender: str  # as the plan has it
    name: str
    address: str  # may be empty
    subject: str
    text: str
    zips: Mapping[str, bytes] = {}  # the attachments, by name

    def files(self, file: str, kind: str) -> dict[str, bytes]:
        """By their paths in the round's folder. `file` is that of the candidate's entry."""
        path = f"{OUTBOX}/{file}-{kind}"
        return {f"{path}.eml": self.as_mail(), f"{path}.txt": self.as_text().encode()}

    def as_text(self) -> str:
        lines = [f"To: {single_line(self.address)}", f"Subject: {self.subject}"]
        lines += [f"Attach: {name}" for name in self.zips]
        return "\n".join([*lines, "", self.text])

    def as_mail(self) -> bytes:
        """It has no date and no id: the mail program adds those when it sends."""
        # The headers are set raw. Otherwise a name such as =?utf-8?q?...?= would be decoded.
        mail = EmailMessage(SMTP.clone(refold_source="none", cte_type="7bit"))
        for header, (name, address) in {
            "From": parseaddr(self.sender),
            "To": (self.name, self.address),
        }.items():
            if ADDRESS.fullmatch(address):
                mail.set_raw(header, mailbox(single_line(name), address))
        charset = "ascii" if is_plain(self.subject) else "utf-8"
        mail.set_raw("Subject", Header(self.subject, charset, header_name="Subject").encode())
        mail["X-Unsent"] = "1"  # so it opens as a draft
        mail.set_content(self.text)
        for name, data in self.zips.items():
            mail.add_attachment(data, maintype="application", subtype="zip", filename=name)
        if self.zips:
            mail.set_boundary(digest(self.text.encode()))  # or else it would be random
        return mail.as_bytes()


def draft(plan: Plan, kind: str, name: str, address: str, values: Mapping[str, str]) -> Draft:
    """`values` fill the placeholders. Every letter also has {name} and {sender}."""
    letter = wording(plan, kind)
    values = {"name": as_greeted(single_line(name)), "sender": parseaddr(plan.sender)[0], **values}
    values["sender"] = values["sender"] or "The hiring team"
    subject, text = (filled(part, values, kind) for part in (letter.subject, letter.text))
    text = re.sub(r"\n{3,}", "\n\n", printable(text)).strip()  # an empty value leaves a gap
    return Draft(plan.sender, name, address, single_line(subject), f"{text}\n")


def as_greeted(name: str) -> str:
    """A list may have "Lovelace, Ada". In "Ada Lovelace, PhD", the comma means something else."""
    found = FAMILY_NAME_FIRST.fullmatch(name)
    return f"{found[2]} {found[1]}" if found and not AFTER_A_NAME.fullmatch(found[2]) else name


def wording(plan: Plan, kind: str) -> Letter:
    return plan.letters.get(kind) or usual_letters()[kind]


def usual_letters() -> dict[str, Letter]:
    found = tomllib.loads(USUAL_WORDING.read_text("utf-8"))
    return {kind: Letter(**fields) for kind, fields in found.items()}


def filled(text: str, values: Mapping[str, str], kind: str) -> str:
    for word in PLACEHOLDER.findall(text):
        if word not in values:
            known = ", ".join(f"{{{each}}}" for each in values)
            raise UserError(f"The letter {kind} in {PLAN} has {{{word}}}. It can have: {known}.")
    return PLACEHOLDER.sub(lambda found: values[found[1]], text)


def mailbox(name: str, address: str) -> str:
    if is_plain(name):
        return formataddr((name, address))
    return f"{Charset('utf-8').header_encode(name)} <{address}>"


def is_plain(text: str) -> bool:
    return text.isascii() and "=?" not in text


def single_line(text: str) -> str:
    return printable(" ".join(text.split()))
