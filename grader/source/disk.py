"""Give files names that this system's disk can hold. They may have been made on another system."""

import posixpath
import re
import sys
import unicodedata
from collections.abc import Iterable
from dataclasses import replace

from ..common.errors import UserError
from ..model.submission import Submission
from .names import is_document

SYSTEM = sys.platform
FORBIDDEN = re.compile(r'[<>:"|?*\\\x00-\x1f]|[. ]\Z')
DEVICE = re.compile(r"(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|\Z))")
MAX_PATH = 150  # Windows allows 260 characters, and the scratch folder needs some


def fit_for_disk(submission: Submission) -> Submission:
    """Windows forbids some names. There and on macOS, `a` and `A` are one name."""
    if SYSTEM not in ("win32", "darwin"):
        return submission
    places = new_paths(submission.files)
    for path in submission.code:
        check_not_used(submission, path, places[path])
    files = {places[path]: data for path, data in submission.files.items()}
    return replace(submission, files=files, only_file=places.get(submission.only_file or ""))


def allowed(name: str) -> str:
    if SYSTEM != "win32":
        return name
    return DEVICE.sub(r"\1_", FORBIDDEN.sub("_", name))


def steps_of(path: str) -> list[str]:
    if SYSTEM == "win32" and len(path) > MAX_PATH:
        return [path[-MAX_PATH:].replace("/", "_")]
    return path.split("/")


def priority(path: str) -> tuple[bool, bool, str]:
    """Which file keeps a name: `part1.py` before `Part1.py`, but `NOTES.md` before `notes.md`."""
    is_odd = any(allowed(name) != name for name in path.split("/"))
    return is_odd, is_document(path), path if is_document(path) else path.swapcase()


def new_paths(paths: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    folders: dict[tuple[str, str], str] = {}  # by the new parent and the old name
    taken: set[str] = set()
    for path in sorted(paths, key=priority):
        *above, name = steps_of(path)
        parent = ""
        for folder in above:
            if (parent, folder) not in folders:
                folders[parent, folder] = take(parent, folder, taken)
            parent = folders[parent, folder]
        found[path] = take(parent, name, taken)
    return found


def take(parent: str, name: str, taken: set[str]) -> str:
    path = posixpath.join(parent, allowed(name))
    (stem, suffix), number = posixpath.splitext(path), 1
    while (key := unicodedata.normalize("NFC", path).casefold()) in taken:
        number += 1
        path = f"{stem}_{number}{suffix}"
    taken.add(key)
    return path


def check_not_used(submission: Submission, path: str, place: str) -> None:
    """Code that imports a renamed file would fail here, through no fault of its own."""
    old, new = (set(posixpath.splitext(each)[0].split("/")) for each in (path, place))
    for name in sorted(filter(str.isidentifier, old - new)):
        use = re.compile(rf"(?m)^\s*(import|from)\b.*\b{name}\b|\bnew {name}\b|\b{name}\.\w")
        for other, text in submission.code.items():
            if other != path and use.search(text):
                raise UserError(
                    f"{submission.source} cannot be graded on this system: {path} cannot have "
                    f"its name here, and {other} seems to use it. Grade it on Linux."
                )
