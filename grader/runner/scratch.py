"""The folder in which a child works, and which is removed whatever the child leaves in it."""

import itertools
import os
import stat
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ..common.errors import UserError
from ..common.interrupts import interruptible

WORK = "parts"  # the child's working folder, inside its scratch folder


@contextmanager
def scratch_folder(files: Mapping[str, bytes], beside: Mapping[str, bytes]) -> Iterator[Path]:
    """It holds the working folder with the files, and some files beside that."""
    with interruptible(False):
        top = Path(tempfile.mkdtemp(prefix="handkata-")).resolve()
        try:
            fill(top / "scratch", {f"{WORK}/{name}": files[name] for name in files} | dict(beside))
            with interruptible(True):
                yield top / "scratch"
        finally:
            remove(top)


def fill(scratch: Path, files: Mapping[str, bytes]) -> None:
    try:
        for folder in (WORK, "tmp"):
            (scratch / folder).mkdir(parents=True)
        for path, data in files.items():
            (scratch / path).parent.mkdir(parents=True, exist_ok=True)
            (scratch / path).write_bytes(data)
    except (OSError, ValueError) as error:
        raise UserError(f"Cannot copy the submission to a scratch folder: {error}") from error


def remove(top: Path) -> None:
    """Remove all that can be removed. shutil.rmtree fails on folders that are nested deeply.

    Each folder is moved to the top before it is emptied, so no path gets long.
    """
    places = (top / f"removed-{number}" for number in itertools.count())
    folders = [top]
    while folders:
        folder = folders.pop()
        with suppress(OSError):
            folder.chmod(stat.S_IRWXU)
            for path in list(folder.iterdir()):
                with suppress(OSError):
                    if is_real_folder(path):
                        path.chmod(stat.S_IRWXU)
                        folders.append(path.rename(next(places)))
                    else:
                        unlink(path)
            folder.rmdir()
    with suppress(OSError):
        top.rmdir()


def is_real_folder(path: Path) -> bool:
    """Not a link to one, and not one of Windows' junctions."""
    found = path.lstat()
    return stat.S_ISDIR(found.st_mode) and not getattr(found, "st_reparse_tag", 0)


def unlink(path: Path) -> None:
    if os.name == "nt" and not path.is_symlink():
        path.chmod(stat.S_IWRITE)  # Windows does not remove a read-only file
    path.unlink()
