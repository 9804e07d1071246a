"""Which of the round's entries each listed candidate is."""

from collections.abc import Sequence

from ...source.git import without_secrets
from ..candidates.candidate import Candidate
from ..record.entry import Entry
from ..record.names import file_names


def matched(listed: Sequence[Candidate], entries: Sequence[Entry]) -> list[tuple[Candidate, Entry]]:
    """Each candidate with their entry, which is a new one if the round does not know them."""
    entries = [entry for entry in entries if not entry.is_damaged]  # so their files' names are free
    by_key = {entry.candidate.key: entry for entry in entries}
    found = {c.key: by_key.pop(c.key) for c in listed if c.key in by_key}
    for candidate in listed:  # a roster may gain or lose its column of ids
        same = [key for key, entry in by_key.items() if same_person(entry, candidate)]
        if same and candidate.key not in found:
            found[candidate.key] = by_key.pop(same[0])
    new = [candidate for candidate in listed if candidate.key not in found]
    for candidate, file in file_names(new, (entry.file for entry in entries)):
        found[candidate.key] = Entry(file)
    return [(candidate, found[candidate.key]) for candidate in listed]


def same_person(entry: Entry, candidate: Candidate) -> bool:
    if entry.name != candidate.name:
        return False
    return same_source(entry, candidate) if entry.source else not entry.id


def same_source(entry: Entry, candidate: Candidate) -> bool:
    return entry.source == without_secrets(candidate.source)
