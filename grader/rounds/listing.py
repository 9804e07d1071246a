"""Who is in a round."""

from collections.abc import Mapping
from datetime import timedelta
from pathlib import Path
from typing import NamedTuple

from . import roster
from .candidate import Candidate


class Listing(NamedTuple):
    candidates: list[Candidate]  # no two have the same key
    notes: list[str]  # for the user, such as the columns that were used


def read_listing(
    path: Path, out: Path, columns: Mapping[str, str], time_limit: timedelta | None
) -> Listing:
    """`out` is the round's folder. `columns` maps a field to its heading in a roster."""
    return Listing(roster.from_folder(path, out) if path.is_dir() else roster.from_roster(path), [])
