"""The folder `record`, which is all that a round knows. The other files are made from it.

record/round.json          the header
record/written.txt         a digest of each file that we put in the round's folder
record/NAME/entry.json     one candidate
record/NAME/ID.html|json   each result, and its feedback in ID.feedback
record/NAME/DIGEST.work    each version of the work, and a repository's commits in DIGEST.history

A file is written whole or not at all, after the files that it names. So a run may stop anywhere.
The header and the entries cannot be made again, so each has a second copy that ends in .spare.
"""

import json
import os
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

import msgspec
from filelock import FileLock, Timeout

from ...common.errors import UserError
from .entry import DAMAGED, Entry, Header
from .work import Copied

Value = TypeVar("Value")
Tell = Callable[[str], None]  # shows a sentence to the user
SUFFIXES = (".json", ".html")
FEEDBACK = ".feedback"  # a result from before release 1.3.0 has none
SPARE = ".spare"
RESTORED = "was damaged or missing. It is restored from its second copy."


class Unreadable(UserError):
    """A file is missing, or is not JSON at all."""


@dataclass(frozen=True)
class Record:
    out: Path

    @property
    def folder(self) -> Path:
        return self.out / "record"

    def exists(self) -> bool:
        return any(self.folder.glob("round.*")) or any(self.folder.glob("*/*.work"))

    @contextmanager
    def locked(self, tell: Tell) -> Iterator[None]:
        """Only one run at a time may write. The system ends the lock when its process dies."""
        self.folder.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.folder / "run.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            tell(f"Another run is writing to {self.out}. Waiting for it to end.")
            lock.acquire()
        try:
            for left_behind in self.folder.glob(".handkata-*.partial"):
                left_behind.unlink(missing_ok=True)
            yield
        finally:
            lock.release()

    def header(self) -> Header:
        path = self.folder / "round.json"
        for copy in (path, path.with_suffix(SPARE)):
            with suppress(Unreadable):
                return load(copy, Header)
        raise Unreadable(
            f"{path} is damaged or missing. `batch` writes it again: give it the round's options."
        )

    def entries(self) -> list[Entry]:
        return [self.entry(file) for file in self.entry_names()]

    def entry_names(self) -> list[str]:
        folders = (path for path in self.folder.glob("*/") if re.fullmatch(r"[\w-]+", path.name))
        return sorted(path.name for path in folders if os.listdir(path))

    def entry(self, file: str) -> Entry:
        path = self.folder / file / "entry.json"
        found = read_entry(path) or read_entry(path.with_suffix(SPARE))
        return found or Entry(file, name=file, problem=DAMAGED)

    def save_header(self, header: Header) -> None:
        self.write_twice(self.folder / "round.json", as_json(header))

    def save(self, entry: Entry) -> None:
        self.write_twice(self.folder / entry.file / "entry.json", as_json(entry))

    def write_twice(self, path: Path, data: bytes) -> None:
        self.write(path, data)
        self.write(path.with_suffix(SPARE), data)

    def mend(self, tell: Tell) -> None:
        """Restore the header and each entry from its second copy, where that is needed."""
        path = self.folder / "round.json"
        try:
            load(path, Header)
        except Unreadable:
            with suppress(Unreadable):
                self.save_header(self.header())
                tell(f"{path} {RESTORED}")
        for file in self.entry_names():
            path = self.folder / file / "entry.json"
            if not read_entry(path) and (spare := read_entry(path.with_suffix(SPARE))):
                self.save(spare)
                tell(f"{path} {RESTORED}")

    def result_file(self, entry: Entry, id: str, suffix: str) -> Path:
        return self.folder / entry.file / f"{id}{suffix}"

    def work_file(self, entry: Entry, work: str) -> Path:
        return self.folder / entry.file / f"{work}.work"

    def copy_of(self, entry: Entry) -> Copied:
        """The candidate, with the work that the record holds."""
        copy = self.work_file(entry, entry.work) if entry.work else None
        problem = entry.problem or f"{self.out} holds no copy of this work."
        return Copied(**vars(entry.candidate), copy=copy, problem=problem)

    def write(self, path: Path, data: bytes) -> None:
        try:
            write_whole(path, data, self.folder)
        except OSError as error:
            raise cannot_write(path, error) from error


def write_whole(path: Path, data: bytes, folder: Path) -> None:
    """The whole file or nothing. It is in the folder, under another name, until it is whole."""
    partial = folder / f".handkata-{uuid4().hex}.partial"
    try:
        path.parent.mkdir(exist_ok=True)
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def cannot_write(path: Path, error: OSError) -> UserError:
    advice = "Fix that"
    if isinstance(error, PermissionError):
        advice = "If another program has it open, close it there"
    return UserError(
        f"Cannot write {path}: {error.strerror}. {advice}, and run the same command again. "
        "The results that were saved are kept."
    )


def read_entry(path: Path) -> Entry | None:
    try:
        return replace(load(path, Entry), file=path.parent.name)
    except UserError:
        return None


def new_id() -> str:
    """Such as 2026-03-04-143000-1a2b3c4d, so that a person can find the earlier results."""
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{uuid4().hex[:8]}"


def as_json(value: object) -> bytes:
    # Not msgspec's own JSON, which refuses a file name that is not Unicode.
    return json.dumps(msgspec.to_builtins(value), indent=1).encode()


def load(path: Path, kind: type[Value]) -> Value:
    try:
        return msgspec.convert(json.loads(path.read_bytes()), kind)
    except (ValueError, msgspec.ValidationError, FileNotFoundError) as error:
        problem = UserError if isinstance(error, msgspec.ValidationError) else Unreadable
        raise problem(
            f"{path} is damaged, or a newer handkata wrote it: {error}. "
            "Restore the file, or use another folder for --out."
        ) from error
