"""Who is in a round."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...source.names import is_archive
from .candidate import Candidate
from .downloads import from_download
from .roster import from_roster


class Listing(NamedTuple):
    candidates: list[Candidate]  # no two have the same key
    notes: list[str]  # for the user, such as the columns that were used


def read_listing(
    path: Path, out: Path, columns: Mapping[str, str], time_limit: timedelta | None
) -> Listing:
    """`out` is the round's folder. `columns` maps a field to its heading in a roster."""
    if path.is_dir() or is_archive(path.name):
        if columns:
            raise UserError(f"--column needs a roster, and {path} is a folder or an archive.")
        candidates, notes = from_download(path, out)
    else:
        candidates, notes = from_roster(path, columns, time_limit)
    return Listing(with_own_keys(candidates), notes)


def with_own_keys(candidates: list[Candidate]) -> list[Candidate]:
    """Where two would share a key, the later one gets a longer id."""
    found: dict[str, Candidate] = {}
    for candidate in candidates:
        while candidate.key in found:
            candidate = replace(candidate, id=f"{candidate.id} {candidate.name}".strip())
        found[candidate.key] = candidate
    return list(found.values())
