"""The names of the candidates' files."""

import re
import sys
import unicodedata
from collections.abc import Set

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
