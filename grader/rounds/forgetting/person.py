"""Who is meant, and which of a round's files are theirs."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ...common.errors import UserError
from ..candidates.candidate import address_in
from ..candidates.downloads import from_download, is_same
from ..letters.drafts import OUTBOX
from ..planning.arrivals import INBOX
from ..planning.invitations import Invitations
from ..planning.whose import owners
from ..record.entry import Entry
from ..record.folder import SUFFIXES, Record
from ..record.forgotten import Forgotten, spelling
from ..record.names import free_name

LETTERS = (".eml", ".txt", ".zip")


@dataclass(frozen=True)
class Person:
    record: Record
    entry: Entry  # without a file, if they are already forgotten
    others: tuple[Entry, ...]

    @property
    def names(self) -> set[str]:
        """A name may have been corrected."""
        return {self.entry.name, *(result.heading[0] for result in self.entry.results)}

    @property
    def address(self) -> str:
        return address_in(self.entry.id)

    @property
    def own_address(self) -> bool:
        return self.address not in ["", *(address_in(other.id) for other in self.others)]

    @property
    def label(self) -> str:
        return f"{self.entry.name} <{self.address}>" if self.address else self.entry.candidate.key

    @property
    def sources(self) -> set[str]:
        return {self.entry.source, *(result.source for result in self.entry.results)} - {""}

    def is_called(self, who: str) -> bool:
        if who.lower() in (self.address, f"record/{self.entry.file}") or who == self.label:
            return True
        return spelling(who) in map(spelling, self.names)


def everyone_in(record: Record) -> list[Person]:
    entries = record.entries()
    for each in Invitations(record.out).everyone():  # `invite` may have been stopped half-way
        file = free_name(each.name, {entry.file for entry in entries if not entry.is_damaged})
        if each.email not in [entry.id for entry in entries]:
            entries = [entry for entry in entries if entry.file != file]
            entries.append(Entry(file, each.name, id=each.email))
    return [Person(record, e, tuple(o for o in entries if o is not e)) for e in entries]


def find_person(record: Record, who: str) -> Person | None:
    everyone = everyone_in(record)
    found = [person for person in everyone if person.is_called(who)]
    if len(found) > 1:
        rows = "; ".join(f"record/{each.entry.file} is {each.label}" for each in found)
        raise UserError(
            f"{who!r} fits {len(found)} people in {record.out}: {rows}. "
            f"Give an address that only one has, or a folder such as record/{found[0].entry.file}."
        )
    if not found and Forgotten(record).called(who):
        entry = Entry("", who, id=who.lower() if "@" in who else "")
        return Person(record, entry, tuple(person.entry for person in everyone))
    return found[0] if found else None


def files_of(person: Person) -> list[Path]:
    """In the order in which they go. Those that say who it is come last, for a second try."""
    if not person.entry.file:
        return []
    invitations = Invitations(person.record.out)
    invited = [each for each in invitations.everyone() if each.email == person.entry.id]
    found = [*pages_of(person), *inbox_of(person)]
    found += [invitations.folder / each.key for each in invited]
    return found + [path for path in [person.record.folder / person.entry.file] if path.exists()]


def pages_of(person: Person) -> Iterator[Path]:
    """Such as NAME.html, NAME.new-1.html, kept/NAME.2.html and outbox/NAME-reject.eml."""
    for folder in ("", "feedback", "kept", OUTBOX):
        for path in sorted((person.record.out / folder).glob("*.*")):
            owner = path.name.partition(".")[0]
            if folder == OUTBOX or (folder == "kept" and path.suffix in LETTERS):
                owner = owner.rpartition("-")[0]
            elif path.suffix not in SUFFIXES:
                continue
            if owner == person.entry.file:
                yield path


def inbox_of(person: Person) -> Iterator[Path]:
    out = person.record.out
    if not (out / INBOX).is_dir():
        return
    everyone = Invitations(out).everyone()
    for work in from_download(out / INBOX, out)[0]:
        fits = [each.email for each in owners(work.name, everyone)]
        was_graded = any(is_same(Path(source), Path(work.source)) for source in person.sources)
        is_theirs = was_graded or work.key == person.entry.candidate.key
        if fits == [person.entry.id] or (is_theirs and len(fits) != 1):
            yield from [out / INBOX / piece.path for piece in work.pieces] or [Path(work.source)]
