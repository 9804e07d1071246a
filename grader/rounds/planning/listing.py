"""Who is in a planned round: each invited person once, with the work that counts."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..candidates.candidate import Candidate
from ..candidates.downloads import from_download, is_same
from ..record.entry import Entry
from ..record.folder import Record, Tell
from ..record.forgotten import Forgotten
from .arrivals import INBOX, as_invited, awaited, came_by_itself, from_inbox, stats_of, uploaded
from .invitations import Invitation, Invitations
from .plan import PLAN
from .whose import owners, words_in


def planned_listing(
    source: Path, out: Path, listed: Sequence[Candidate], tell: Tell
) -> list[Candidate]:
    """A planned round may be graded into another folder, as a shard is."""
    if (source / PLAN).exists() and not is_same(source, out):
        return once_each([*listed, *with_invitations(source, [], tell)])
    return with_invitations(out, listed, tell)


def once_each(candidates: Sequence[Candidate]) -> list[Candidate]:
    return list({each.key: each for each in candidates}.values())


def with_invitations(out: Path, listed: Sequence[Candidate], tell: Tell) -> list[Candidate]:
    """`listed` are from the roster or the folder that this run was given."""
    inbox = from_download(out / INBOX, out)[0] if (out / INBOX).is_dir() else []
    listed = [each for each in listed if not is_same(Path(each.source).parent, out / INBOX)]
    everyone = Invitations(out).everyone()
    if not everyone:
        return once_each([*inbox, *listed])
    sorter = Sorter(Record(out), everyone, tell)
    forgotten = Forgotten(Record(out))  # or else their work may be matched to a namesake
    listed = [
        each for each in listed if each.key in sorter.entries or forgotten.lets_in(each, tell)
    ]
    others = [other for work in listed if (other := sorter.add_listed(work, listed))]
    for work in sorted(inbox, key=lambda work: max(stat.st_mtime for stat in stats_of(work))):
        sorter.add_from_inbox(work)
    return [*map(sorter.candidate, everyone), *others]


class Sorter:
    """Sorts work by whose it is. Each list is by address, and has the latest work last."""

    def __init__(self, record: Record, everyone: list[Invitation], tell: Tell) -> None:
        self.record, self.everyone, self.tell = record, everyone, tell
        self.invitations = Invitations(record.out)
        self.entries = {entry.candidate.key: entry for entry in record.entries()}
        self.listed: dict[str, list[Candidate]] = {each.email: [] for each in everyone}
        self.inbox: dict[str, list[Candidate]] = {each.email: [] for each in everyone}

    def add_listed(self, work: Candidate, listed: Sequence[Candidate]) -> Candidate | None:
        """Gives the work back, if it needs a row of its own."""
        fits = [each for each in self.everyone if each.email == work.id]
        if not fits and work.key not in self.entries:  # a row from before the plan stays as it is
            addresses = {each.id for each in listed}  # those people have their own lines
            fits = owners(work.name, [e for e in self.everyone if e.email not in addresses])
        if not fits:
            self.tell(f"{work.name} has a row of their own. {why_not(fits)}")
            return work.with_remark(why_not(fits))
        if len(fits) > 1:
            self.tell(f"{work.name} is not graded. {why_not(fits)} List it with the address.")
        elif work.source:
            self.listed[fits[0].email].append(with_how_matched(work, fits[0]))
        return None

    def add_from_inbox(self, work: Candidate) -> None:
        """Work that is nobody's gets no row, which would stay after the file is renamed."""
        fits = owners(work.name, self.everyone)
        if len(fits) == 1:
            work = from_inbox(with_how_matched(work, fits[0]), self.invitations, fits[0])
            self.inbox[fits[0].email].append(work)
        else:
            advice = "Name it after the address that they were invited with."
            self.tell(f"{work.source} is not graded. {why_not(fits)} {advice}")

    def candidate(self, invitation: Invitation) -> Candidate:
        """What a person listed counts first, then an upload, and then the inbox."""
        upload = uploaded(self.invitations, invitation)
        listed = self.listed[invitation.email]
        found = [*self.inbox[invitation.email], *([upload] if upload else []), *listed]
        entry = self.entries.get(invitation.email, Entry(""))
        was_listed = entry.source and not came_by_itself(entry.source)
        if (was_listed and not listed) or (entry.work and not found):
            found.append(replace(self.record.copy_of(entry), limit=None, rules=""))
        *others, work = found or [awaited(self.invitations, invitation)]
        for other in others:
            remark = f"{other.source} is not graded: {work.source} counts."
            self.tell(remark)
            if remark not in work.remarks:
                work = work.with_remark(remark)
        return as_invited(work, invitation)


def why_not(fits: Sequence[Invitation]) -> str:
    if fits:
        return f"It fits {len(fits)} invitations: {', '.join(each.email for each in fits)}."
    return "It is matched to no invitation."


def with_how_matched(work: Candidate, invitation: Invitation) -> Candidate:
    """A reader must see it when the match is less than certain."""
    if "@" in work.id and work.id != invitation.email:
        return work.with_remark(f"Matched by name: it was listed with the address {work.id}.")
    exact = [sorted(words_in(text)) for text in (invitation.name, invitation.email)]
    if work.id == invitation.email or sorted(words_in(work.name)) in exact:
        return work
    return work.with_remark(f"Matched to the invitation by the name {work.name!r}.")
