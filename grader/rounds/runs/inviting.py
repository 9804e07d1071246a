"""One run of `invite`: record each new person, and write their draft."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import UTC, datetime

from ...common.errors import UserError
from ..candidates.candidate import Candidate
from ..candidates.times import show_duration
from ..letters.drafts import OUTBOX
from ..letters.invitation import KIND, invitation_files, kit_language
from ..planning.arrivals import INBOX, as_invited, awaited
from ..planning.invitations import Invitation, Invitations
from ..planning.people import Person
from ..planning.plan import Plan
from ..planning.rules import rules_for
from ..record.entry import UPLOADED, Entry, Header
from ..record.folder import Record, Tell
from ..record.forgotten import Forgotten
from ..reviews.marks import DECISIONS
from ..standings.outputs import Outputs
from ..standings.tables import publish
from .opening import opened


def invite_all(
    record: Record, header: Header, plan: Plan, people: Sequence[Person], update: bool, tell: Tell
) -> int:
    """With `update`, an invitation may change. Gives the number of new drafts."""
    with opened(record, header, tell) as outputs:
        inviter = Inviter(outputs, plan, update)
        try:
            for person in people:
                listed = Candidate(person.name, "", id=person.email)
                if person.email in inviter.known or inviter.forgotten.lets_in(listed, tell):
                    tell(inviter.invite(person))
        finally:
            for invitation in inviter.known.values():
                inviter.save_entry(invitation)
            standings = publish(outputs, record.header(), record.entries())
        outputs.check()
    for sentence in standings.warnings:
        tell(sentence)
    return inviter.drafts


class Inviter:
    def __init__(self, outputs: Outputs, plan: Plan, update: bool) -> None:
        self.outputs, self.plan, self.update = outputs, plan, update
        self.record, self.invitations = outputs.record, Invitations(outputs.record.out)
        self.known = {each.email: each for each in self.invitations.everyone()}
        self.forgotten, self.drafts = Forgotten(self.record), 0
        self.entries = {entry.candidate.key: entry for entry in self.record.entries()}

    def invite(self, person: Person) -> str:
        """Gives a sentence on what was done."""
        old, entry = self.known.get(person.email), self.entry_for(person.email, person.name)
        who, place = f"{person.name} <{person.email}>", f"{OUTBOX}/{entry.file}-{KIND}"
        if not old and entry.results:
            return f"{who} is not invited: the round already has their work."
        if old and self.update and person.rules not in ("", old.rules):
            raise UserError(f"{who} keeps the rules {old.rules}: they may have the kit already.")
        invitation = with_details(old or self.new_invitation(person), person)
        files = invitation_files(self.plan, invitation, entry.file)
        text = self.record.out / f"{place}.txt"
        is_over = old is not None and self.needs_no_draft(entry)
        if old and not self.update:
            if differences := differences_in(old, invitation):
                return f"{who} is already invited, with {differences}. To change it, add --update."
            if not is_over and text.exists() and text.read_bytes() != files[f"{place}.txt"]:
                return f"{who} is already invited. For a draft from today's plan, add --update."
            if is_over or text.exists():
                return f"{who} is already invited. Nothing is changed."
        self.invitations.add(invitation)
        self.known[person.email] = invitation
        self.save_entry(invitation)
        if is_over:
            return (
                f"{who} is corrected, and needs no new invitation: they have handed in, or have a "
                "decision. Run batch before you send their letter."
            )
        self.drafts += 1
        for name, data in files.items():
            self.outputs.show(name, data)
        gets = "their link"
        if not self.plan.portal:
            (self.record.out / INBOX).mkdir(exist_ok=True)
            gets = f"the {kit_language(self.plan, invitation)} kit"
        done = "has a new draft" if old else "is invited"
        return f"{who} {done}, with {gets}: {self.record.out / place}.eml"

    def needs_no_draft(self, entry: Entry) -> bool:
        letters = (self.record.out / OUTBOX / f"{entry.file}-{each}.txt" for each in DECISIONS)
        return bool(entry.results) or any(letter.exists() for letter in letters)

    def new_invitation(self, person: Person) -> Invitation:
        now, limit = datetime.now(UTC), self.plan.limit
        new = Invitation(person.name, person.email, secrets.token_hex(16), now, "", limit)
        taken = (each.rules for each in self.known.values())
        return replace(new, rules=rules_for(self.plan, new.key, taken))

    def entry_for(self, email: str, name: str) -> Entry:
        files = {entry.file for entry in self.entries.values()}
        return self.entries.get(email) or Entry(self.forgotten.free_name(name, files))

    def save_entry(self, invitation: Invitation) -> None:
        """A row with work gets only the name, for its letter. `batch` does the rest."""
        entry = self.entry_for(invitation.email, invitation.name)
        if entry.source or entry.results:
            new = replace(entry, name=invitation.name)
        else:
            row = awaited(self.invitations, invitation)
            problem = UPLOADED if self.invitations.uploads_of(invitation) else row.problem
            new = entry.listed_as(as_invited(row, invitation)).not_graded(problem)
        if new != entry:
            self.entries[invitation.email] = new = replace(new, changed=time.time())
            self.record.save(new)


def with_details(invitation: Invitation, person: Person) -> Invitation:
    """What was not given stays as it is."""
    return replace(
        invitation,
        name=person.name,
        language=person.language or invitation.language,
        limit=person.limit or invitation.limit,
        rules=person.rules or invitation.rules,
    )


def differences_in(old: Invitation, new: Invitation) -> str:
    before, now = details_of(old), details_of(new)
    changed = [what for what in before if before[what] != now[what]]
    return " and ".join(f"the {what} {before[what]} (not {now[what]})" for what in changed)


def details_of(invitation: Invitation) -> dict[str, str]:
    return {
        "name": invitation.name,
        "language": invitation.language or "not chosen",
        "limit": show_duration(invitation.limit) if invitation.limit else "none",
        "rules": invitation.rules,
    }
