"""Read whatever was handed in."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from ..common.errors import UserError
from . import git
from .contents import Contents, read, read_archive
from .files import Files
from .folders import Walk
from .names import is_archive, stem


class Source(NamedTuple):
    label: str  # what the user called it
    name: str  # the name of the folder, the archive or the repository
    files: Files
    is_model_answer: bool = False
    only_file: str | None = None
    beside: Callable[[str, str], Files] = lambda name, suffix: {}
    """For a single file: reads NAME+SUFFIX, or a folder NAME with such files, from beside it."""
    unread: Mapping[str, str] = {}
    """What may hold work and could not be read: its path, and a sentence that says why."""


def read_source(label: str, siblings: bool = True) -> Source:
    """With `siblings`, the files beside a single file may be read too."""
    if git.is_url(label) and not os.path.exists(label):
        return source_of(git.read_repository(label), git.without_secrets(label), git.name_of(label))
    path = Path(label)
    try:
        if not label or not path.exists():
            raise UserError(f"There is no {label!r}. Give a folder, a file, a zip or a git URL.")
        real = path.resolve()
        if path.is_dir():
            source = source_of(read(Walk(real, label).everything(), label), label, real.name)
            return source._replace(is_model_answer=is_model_answer(real))
        if path.is_file() and is_archive(path.name):
            return source_of(read_archive(path, label), label, stem(path.name))
        if path.is_file():
            return one_file(label, real, siblings)
    except OSError as error:
        raise cannot_read(label, error) from error
    raise UserError(f"{label} is not a folder or a regular file.")


def source_of(contents: Contents, label: str, name: str) -> Source:
    contents.check(label)
    return Source(label, name, contents.files, unread=contents.unread)


def is_model_answer(folder: Path) -> bool:
    """Whether this is `solutions/` in a copy of this project, or a folder in that."""
    folder = folder.parent if folder.parent.name == "solutions" else folder
    beside = all((folder.parent / name).exists() for name in ("parts", "solutions/NOTES.md"))
    return folder.name == "solutions" and beside


def cannot_read(label: str, error: OSError) -> UserError:
    return UserError(f"Cannot read {error.filename or label}: {error.strerror}.")


def one_file(label: str, path: Path, siblings: bool) -> Source:
    top = path.parent

    def read_only(paths: list[Path]) -> Contents:
        walk = Walk(top, label)
        return read((entry for path in paths for entry in walk.only(path.name)), label)

    def beside(name: str, suffix: str) -> Files:
        places = [top / f"{name}{suffix}", top / name] if siblings else []
        try:
            return read_only([p for p in places if p.is_file() or any(p.glob(f"*{suffix}"))]).files
        except OSError as error:
            raise cannot_read(label, error) from error

    source = source_of(read_only([path]), label, top.name)
    return source._replace(only_file=path.name, beside=beside)
