"""Files that the grader keeps from one run to the next. Any of them may be deleted or damaged."""

import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from .errors import UserError


def cache_folder() -> Path:
    """Raises RuntimeError for a user without a home folder."""
    cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(cache or Path.home() / ".cache").absolute() / "handkata"


def kept(name: str, checksum: str = "") -> bytes | None:
    """The file's bytes, if it is there and whole. A pinned file has a SHA-256 of its own."""
    with suppress(OSError, RuntimeError):
        data = (cache_folder() / name).read_bytes()
        wanted = checksum.encode() or (cache_folder() / f"{name}.sha256").read_bytes()
        if sha256(data).hexdigest().encode() == wanted:
            return data
    return None


def keep(name: str, data: bytes) -> None:
    """Other graders never see half a file. It only saves time, so it may fail."""
    files = {name: data, f"{name}.sha256": sha256(data).hexdigest().encode()}
    with suppress(OSError, RuntimeError):
        folder = cache_folder()
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as temporary:
            for each, content in files.items():
                Path(temporary, each).write_bytes(content)
                Path(temporary, each).replace(folder / each)


def fetched(name: str, checksum: str, what: str, fetch: Callable[[Path], bytes]) -> bytes:
    """A pinned file. If it is not kept whole, `fetch` gets it, given an empty folder to work in."""
    if data := kept(name, checksum):
        return data
    from filelock import FileLock  # slow to import

    folder = cache_folder()
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / f"{name}.lock"), tempfile.TemporaryDirectory() as temporary:
        if not (data := kept(name, checksum)):  # another grader may have held the lock
            print(f"Getting {what}, once, into {folder}.", file=sys.stderr)
            data = fetch(Path(temporary))
            if checksum and sha256(data).hexdigest() != checksum:
                raise UserError(f"What came as {what} has the wrong checksum, so it is not used.")
            keep(name, data)
    return data
