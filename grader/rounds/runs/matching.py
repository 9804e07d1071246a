"""Which of the round's entries each listed candidate is."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial

from ...common.shell import command_line
from ...source.git import is_url, without_secrets
from ..candidates.candidate import Candidate, address_in
from ..candidates.likeness import alike, is_respelled
from ..record.entry import Entry
from ..record.folder import Record, Tell
from ..record.forgotten import Forgotten
from ..record.work import digest


def matched(
    listed: Sequence[Candidate], entries: Sequence[Entry], record: Record, tell: Tell
) -> list[tuple[Candidate, Entry]]:
    """Each candidate with their entry, which is a new one if the round does not know them."""
    entries = [entry for entry in entries if not entry.is_damaged]  # so their files' names are free
    free, found, works = list(entries), {}, Works(record)
    tests: list[Callable[[Entry, Candidate], bool]] = [
        same_row,
        same_address,
        same_name,
        partial(is_corrected, works),
    ]
    for is_same in tests:  # the surest first
        for candidate in (each for each in listed if each.key not in found):
            if entry := next((entry for entry in free if is_same(entry, candidate)), None):
                found[candidate.key] = entry
                free.remove(entry)
                if entry.name != candidate.name:
                    tell(f"{entry.name} is now called {candidate.name}. The marks stay.")
    forgotten, taken = Forgotten(record), {entry.file for entry in entries}
    for candidate in listed:
        if candidate.key not in found and forgotten.lets_in(candidate, tell):
            found[candidate.key] = Entry(forgotten.free_name(candidate.name, taken))
            taken.add(found[candidate.key].file)
    pairs = with_own_keys([(each, found[each.key]) for each in listed if each.key in found], free)
    for candidate, entry in pairs:
        others = (other for other in free if may_be(works, other, candidate))
        if not entry.name and (other := next(others, None)):
            tell(how_to_join(record, other, replace(entry, name=candidate.name)))
    return pairs


def same_row(entry: Entry, candidate: Candidate) -> bool:
    same_id = entry.id == candidate.id or (
        "@" in entry.id and address_in(entry.id) == address_in(candidate.id)
    )
    return same_id and entry.name == candidate.name


def same_address(entry: Entry, candidate: Candidate) -> bool:
    """Two people can share an address, such as a recruiter's, so something else must agree too."""
    if not address_in(entry.id) or address_in(entry.id) != address_in(candidate.id):
        return False
    names = entry.name, candidate.name
    return address_in(entry.id) in names or alike(*names) or same_work_place(entry, candidate)


def same_name(entry: Entry, candidate: Candidate) -> bool:
    """A roster may gain or lose its column of ids, or have an address corrected."""
    if entry.name != candidate.name:
        return False
    return same_source(entry, candidate) if entry.source else not entry.id


def is_corrected(works: "Works", entry: Entry, candidate: Candidate) -> bool:
    if entry.id and candidate.id:
        if entry.id != candidate.id:
            return False
        if same_work_place(entry, candidate):
            return True
        if address_in(entry.id) and not entry.source:
            return is_respelled(entry.name, candidate.name)
    if entry.submitted and candidate.submitted and entry.submitted != candidate.submitted:
        return False
    return works.are_same(entry, candidate) and is_respelled(entry.name, candidate.name)


def may_be(works: "Works", entry: Entry, candidate: Candidate) -> bool:
    if address_in(entry.id) and address_in(entry.id) == address_in(candidate.id):
        return True
    if entry.name == candidate.name:
        return is_respelled(entry.id, candidate.id)
    return works.are_same(entry, candidate)


def same_source(entry: Entry, candidate: Candidate) -> bool:
    return entry.source == without_secrets(candidate.source)


def same_work_place(entry: Entry, candidate: Candidate) -> bool:
    return bool(entry.source) and same_source(entry, candidate)


class Works:
    """Compares what people handed in. Each work is read only once."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.files_of = cache(files_of)

    def are_same(self, entry: Entry, candidate: Candidate) -> bool:
        """Whether it is in the same place, or was moved. Of a copy, the original is still there."""
        if same_work_place(entry, candidate):
            return True
        if not entry.work or is_url(entry.source) or is_url(candidate.source):
            return False
        if os.path.exists(entry.source):
            return os.path.abspath(entry.source) == os.path.abspath(candidate.source)
        ours = self.files_of(self.record.copy_of(entry))
        return bool(ours) and ours == self.files_of(candidate)


def files_of(candidate: Candidate) -> list[str]:
    try:
        return sorted(map(digest, candidate.open().files.values()))
    except Exception:
        return []  # the worker will meet it too, and report it


def with_own_keys(
    pairs: list[tuple[Candidate, Entry]], others: list[Entry]
) -> list[tuple[Candidate, Entry]]:
    """Those who share an address keep the ids that they have, and a new one gets a longer id."""
    taken = {entry.candidate.key for entry in (*others, *(entry for _, entry in pairs))}
    found = []
    for candidate, entry in pairs:
        if address_in(entry.id) and address_in(entry.id) == address_in(candidate.id):
            candidate = replace(candidate, id=entry.id)
        while candidate.key in taken and candidate.key != entry.candidate.key:
            candidate = replace(candidate, id=f"{candidate.id} {candidate.name}".strip())
        taken.add(candidate.key)
        found.append((candidate, entry))
    return found


def how_to_join(record: Record, old: Entry, new: Entry) -> str:
    command = command_line(["handkata", "join", str(record.out), old.file, new.file])
    return f"{new.name} gets a new row, but may be {old.name}. If they are one person:\n{command}"
