"""Files that the grader keeps from one run to the next. Any of them may be deleted."""

import os
import tempfile
from contextlib import suppress
from pathlib import Path


def cache_folder() -> Path:
    """Raises RuntimeError for a user without a home folder."""
    cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(cache or Path.home() / ".cache").absolute() / "handkata"


def kept(name: str) -> Path | None:
    """The file, if it is there."""
    with suppress(OSError, RuntimeError):
        if (path := cache_folder() / name).is_file():
            return path
    return None


def keep(name: str, data: bytes) -> None:
    """Other graders never see half a file. It only saves time, so it may fail."""
    with suppress(OSError, RuntimeError):
        folder = cache_folder()
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as temporary:
            Path(temporary, name).write_bytes(data)
            Path(temporary, name).replace(folder / name)
