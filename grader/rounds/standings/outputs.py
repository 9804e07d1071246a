"""The files that people open. One that we did not write, or that was edited, is moved aside."""

import errno
import os
import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...render.feedback import PRAISE
from ..record.damage import read_whole, result_files
from ..record.entry import Entry
from ..record.folder import FEEDBACK, SUFFIXES, Record, Tell, cannot_write, write_whole
from ..record.work import digest

SPARES = 5
# These are in the scorecards of every release.
STAGES = b"<h2>Stages</h2>"
VERDICT = re.compile(rb'<p id="verdict">.*?</p>', re.DOTALL)
RUBRIC = re.compile(rb"<h2>Rubric</h2>.*?</table>", re.DOTALL)


class FromRound(NamedTuple):
    """What only the round knows, as HTML for the pages that are stored."""

    standing: str = ""  # in place of the scorecard's verdict
    reviews: str = ""  # before its stages
    rubric: str = ""  # in place of ours
    closing: str = PRAISE  # of the feedback

    def added_to(self, data: bytes, suffix: str) -> bytes:
        if suffix == FEEDBACK:
            return data.replace(f"<p>{PRAISE}</p>".encode(), f"<p>{self.closing}</p>".encode())
        if suffix == ".html":
            data = VERDICT.sub(lambda old: self.standing.strip().encode() or old[0], data, count=1)
            data = RUBRIC.sub(lambda old: self.rubric.strip().encode() or old[0], data, count=1)
            return data.replace(STAGES, self.reviews.strip().encode() + STAGES, 1)
        return data


NOTHING_YET = FromRound()


class Outputs:
    """A file that cannot be written stops no other. `check` raises the error later."""

    def __init__(self, record: Record, tell: Tell) -> None:
        self.record, self.tell = record, tell
        self.list = record.folder / "written.txt"
        self.ours = set(self.list.read_bytes().split()) if self.list.exists() else set()
        self.errors: dict[str, UserError] = {}
        self.locked: dict[Path, str] = {}  # a sentence on each

    def show_result(self, entry: Entry, from_round: FromRound = NOTHING_YET) -> None:
        """NAME.json, NAME.html and feedback/NAME.html are the result that counts, if any does."""
        expected = result_files(self.record, entry, entry.result) if entry.result else []
        names = {suffix: entry.file + suffix for suffix in SUFFIXES}
        for suffix, name in (names | {FEEDBACK: f"feedback/{entry.file}.html"}).items():
            stored = self.record.result_file(entry, entry.current, suffix)
            data = read_whole(entry, stored) if entry.current else None
            if data is None and (entry.is_damaged or stored in expected):
                continue  # the file that is there may be the last good copy
            self.show(name, data and from_round.added_to(data, suffix))

    def is_edited(self, name: str) -> bool:
        path = self.record.out / name
        return path.is_file() and mark(path.read_bytes()) not in self.ours

    def show(self, name: str, data: bytes | None) -> None:
        """If the file is locked, the data goes to a spare file, until a run can replace it."""
        path = self.record.out / name
        self.errors.pop(name, None)
        try:
            self.put_anywhere(path, data)
        except OSError as error:
            self.errors[name] = cannot_write(path, error)

    def put_anywhere(self, path: Path, data: bytes | None) -> None:
        spares = [
            path.with_suffix(f".new-{number}{path.suffix}") for number in range(1, SPARES + 1)
        ]
        places = [path] if data is None else [path, *spares]
        used = next((place for place in places if self.put(place, data)), None)
        if used is None and data is not None:
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        self.locked.pop(path, None)
        if used != path:
            advice = f"The new one is {used}." if used else "It no longer counts."
            self.locked[path] = f"{path} is out of date: it is locked or open elsewhere. {advice}"
        for spare in spares:
            if spare != used and os.path.lexists(spare):
                self.put(spare, None)

    def put(self, path: Path, data: bytes | None) -> bool:
        """False if the file is locked, as it is on Windows while a spreadsheet shows it."""
        try:
            found = path.read_bytes() if path.is_file() else None
            if found is not None and found == data:
                self.claim(found)  # the list may have been damaged
                return True
            if os.path.lexists(path) and (found is None or mark(found) not in self.ours):
                self.keep(path)
            if data is None:
                path.unlink(missing_ok=True)
            else:
                self.claim(data)
                write_whole(path, data, self.record.folder)
        except PermissionError:
            return False
        return True

    def claim(self, data: bytes) -> None:
        """Note that a file with these bytes can be made again, so that it may be replaced."""
        if mark(data) not in self.ours:
            with self.list.open("ab") as file:
                file.write(b"\n" + mark(data))  # the line before may have been cut short
            self.ours.add(mark(data))

    def keep(self, path: Path) -> None:
        folder = self.record.out / "kept"
        folder.mkdir(exist_ok=True)
        places = (folder / f"{path.stem}.{number}{path.suffix}" for number in count(1))
        place = next(place for place in places if not os.path.lexists(place))
        path.rename(place)
        self.tell(f"{path} was edited, or this handkata did not write it. It is kept as {place}.")

    def check(self) -> None:
        for error in self.errors.values():
            raise error


def mark(data: bytes) -> bytes:
    return digest(data).encode()
