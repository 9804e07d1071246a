"""The names of the candidates' files."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Sequence, Set

from ..candidates.candidate import Candidate

DEVICES = [
    "con",
    "prn",
    "aux",
    "nul",
    *(f"{port}{n}" for port in ("com", "lpt") for n in range(10)),
]
RESERVED = {"index", *DEVICES}  # ours, and Windows'


def free_name(wanted: str, taken: Set[str]) -> str:
    """A name that is safe on every system, also where `a` and `A` are one file."""
    encoding = sys.getfilesystemencoding()
    plain = unicodedata.normalize("NFC", wanted).casefold()
    plain = plain.encode(encoding, "ignore").decode(encoding)
    name = base = "-".join(re.findall(r"\w+", plain))[:50] or "candidate"
    number = 1
    while name in taken or name in RESERVED:
        number += 1
        name = f"{base}-{number}"
    return name


def file_names(
    candidates: Sequence[Candidate], in_use: Iterable[str] = ()
) -> list[tuple[Candidate, str]]:
    """Each candidate with a name of their own for their reports."""
    taken, found = set(in_use), []
    for candidate in candidates:
        name = free_name(candidate.name, taken)
        taken.add(name)
        found.append((candidate, name))
    return found
