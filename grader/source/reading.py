"""Read whatever was handed in."""

from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..common.errors import UserError
from . import git
from .files import Files, entries_at, read_folder, read_zip, within_limits


class Source(NamedTuple):
    label: str  # what the user called it
    name: str  # the name of the folder, the archive or the repository
    files: Files
    is_model_answer: bool = False
    only_file: str | None = None
    beside: Callable[[str, str], Files] = lambda name, suffix: {}
    """For a single file: reads NAME+SUFFIX, or a folder NAME with such files, from beside it."""


def read_source(label: str, siblings: bool = True) -> Source:
    """With `siblings`, the files beside a single file may be read too."""
    if git.is_url(label):
        name = PurePosixPath(label.partition("#")[0]).stem
        return Source(git.without_secrets(label), name, git.read_repository(label))
    path = Path(label)
    try:
        if not label or not path.exists():
            raise UserError(f"There is no {label!r}. Give a folder, a file, a zip or a git URL.")
        real = path.resolve()
        if path.is_dir():
            return Source(label, real.name, read_folder(path, label), is_model_answer(real))
        if path.suffix.lower() == ".zip" and path.is_file():
            return Source(label, path.stem, read_zip(path, label))
        if path.is_file():
            return one_file(label, real, siblings)
    except OSError as error:
        raise cannot_read(label, error) from error
    raise UserError(f"{label} is not a folder or a regular file.")


def is_model_answer(folder: Path) -> bool:
    """Whether this is `solutions/` in a copy of this project."""
    beside = all((folder.parent / name).exists() for name in ("parts", "solutions/NOTES.md"))
    return folder.name == "solutions" and beside


def cannot_read(label: str, error: OSError) -> UserError:
    return UserError(f"Cannot read {error.filename or label}: {error.strerror}.")


def one_file(label: str, path: Path, siblings: bool) -> Source:
    top = path.parent

    def read(paths: list[Path]) -> Files:
        return within_limits((e for path in paths for e in entries_at(top, path, label)), label)

    def beside(name: str, suffix: str) -> Files:
        places = [top / f"{name}{suffix}", top / name] if siblings else []
        try:
            return read([p for p in places if p.is_file() or any(p.glob(f"*{suffix}"))])
        except OSError as error:
            raise cannot_read(label, error) from error

    return Source(label, top.name, read([path]), False, path.name, beside)
