"""Files that the grader keeps from one run to the next. Any of them may be deleted or damaged."""

import os
import tempfile
from contextlib import suppress
from hashlib import sha256
from pathlib import Path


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
