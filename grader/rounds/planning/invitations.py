"""The folder `invitations`. The portal writes here and nowhere else, so it waits for no run.

invitations/KEY/invitation.json   who it is, with their rules, limit and secret
invitations/KEY/start.json        when they pressed Start
invitations/KEY/upload-N.zip      each upload, and then its receipt in upload-N.json

KEY is a digest of the address. A file is written whole or not at all, and never changes.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

from filelock import FileLock

from ...common.errors import UserError
from ..record.folder import as_json, load, write_whole
from ..record.work import digest


@dataclass(frozen=True)
class Invitation:
    name: str
    email: str  # in lower case
    secret: str  # the end of their link
    invited: datetime
    rules: str  # a SPEC
    limit: timedelta | None = None
    language: str = ""  # empty, if they may choose

    @property
    def key(self) -> str:
        return key_of(self.email)


def key_of(email: str) -> str:
    return digest(email.encode())[:16]


@dataclass(frozen=True)
class Start:
    at: datetime
    language: str


@dataclass(frozen=True)
class Upload:
    number: int
    at: datetime
    files: tuple[str, ...]  # the paths in it
    problem: str = ""  # why it may hold no work


@dataclass(frozen=True)
class Invitations:
    out: Path

    @property
    def folder(self) -> Path:
        return self.out / "invitations"

    def everyone(self) -> list[Invitation]:
        return [load(path, Invitation) for path in sorted(self.folder.glob("*/invitation.json"))]

    def of(self, email: str) -> Invitation | None:
        path = self.folder / key_of(email) / "invitation.json"
        return load(path, Invitation) if path.exists() else None

    def add(self, invitation: Invitation) -> None:
        self.write(invitation, "invitation.json", as_json(invitation))

    def start_of(self, invitation: Invitation) -> Start | None:
        path = self.folder / invitation.key / "start.json"
        return load(path, Start) if path.exists() else None

    def uploads_of(self, invitation: Invitation) -> list[Upload]:
        """Oldest first."""
        receipts = (self.folder / invitation.key).glob("upload-*.json")
        return sorted((load(path, Upload) for path in receipts), key=lambda each: each.number)

    def zip_of(self, invitation: Invitation, upload: Upload) -> Path:
        return self.folder / invitation.key / f"upload-{upload.number}.zip"

    def start(self, invitation: Invitation, at: datetime, language: str) -> None:
        """Only the first start counts."""
        with self.adding_to(invitation) as folder:
            if not self.start_of(invitation):
                write_to_disk(folder / "start.json", as_json(Start(at, language)))

    def upload(
        self,
        invitation: Invitation,
        at: datetime,
        data: bytes,
        files: tuple[str, ...],
        problem: str = "",
    ) -> None:
        """The same zip as last time, as from a second click, keeps its earlier receipt."""
        with self.adding_to(invitation) as folder:
            earlier = self.uploads_of(invitation)
            last = self.zip_of(invitation, earlier[-1]) if earlier else None
            if last and last.exists() and last.read_bytes() == data:
                return
            upload = Upload(earlier[-1].number + 1 if earlier else 1, at, files, problem)
            write_to_disk(self.zip_of(invitation, upload), data)
            write_to_disk(folder / f"upload-{upload.number}.json", as_json(upload))

    def lock(self) -> FileLock:
        """The portal holds it while it writes."""
        return FileLock(self.folder / "portal.lock")

    @contextmanager
    def adding_to(self, invitation: Invitation) -> Iterator[Path]:
        folder = self.folder / invitation.key
        with self.lock():
            if not (folder / "invitation.json").exists():
                raise UserError(f"{folder} was removed, so nothing is added to it.")
            for left_behind in folder.glob(".handkata-*.partial"):
                left_behind.unlink()
            yield folder

    def write(self, invitation: Invitation, name: str, data: bytes) -> None:
        self.folder.mkdir(exist_ok=True)
        write_whole(self.folder / invitation.key / name, data, self.folder)


def write_to_disk(path: Path, data: bytes) -> None:
    """After a power cut a new file is there only if its folder was synced too."""
    write_whole(path, data, path.parent)
    if sys.platform != "win32":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def counting(uploads: list[Upload], start: Start, limit: timedelta | None) -> Upload:
    """The last one within the limit, or else the last one. One with work goes before all others."""
    uploads = [each for each in uploads if not each.problem] or uploads
    in_time = [each for each in uploads if not limit or each.at - start.at <= limit]
    return (in_time or uploads)[-1]
