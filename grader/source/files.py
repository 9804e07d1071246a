"""Read the files of a folder or a zip into memory, within limits."""

import os
import posixpath
import re
import stat
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..common.errors import UserError

MAX_FILES = 1000
MAX_BYTES = 20 * 10**6
MAX_ZIP_BYTES = 200 * 10**6  # with whatever is skipped, such as a virtual environment
MAX_ZIP_ENTRIES = 50_000
SKIPPED = {"__MACOSX", "__pycache__", "site-packages", "node_modules", "venv", "mutants", "build"}

Files = dict[str, bytes]


class Entry(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]


def skipped(name: str) -> bool:
    return name.startswith(".") or name in SKIPPED


def within_limits(entries: Iterable[Entry], source: str) -> Files:
    """The entries' contents. None is read before all are counted."""
    kept, size = [], 0
    for entry in entries:
        kept.append(entry)
        size += entry.size
        if len(kept) > MAX_FILES or size > MAX_BYTES:
            limit = f"{MAX_BYTES // 10**6} MB" if size > MAX_BYTES else f"{MAX_FILES:,} files"
            raise UserError(
                f"{source} holds more than {limit}. Grade only the folder with the work."
            )
    return {entry.name: entry.read() for entry in kept}


def outside(source: str, name: str) -> UserError:
    return UserError(f"{source} is refused: {name!r} points outside its folder.")


def entries_in(top: Path, folder: Path, source: str) -> Iterator[Entry]:
    """The regular files in and under the folder. Links are followed only within `top`."""
    for path in sorted(folder.iterdir()):
        if not skipped(path.name):
            yield from entries_at(top, path, source)


def entries_at(top: Path, path: Path, source: str) -> Iterator[Entry]:
    name, real = path.relative_to(top).as_posix(), Path(os.path.realpath(path))
    if not real.is_relative_to(top):
        raise outside(source, name)
    if real.is_file():
        yield Entry(name, real.stat().st_size, real.read_bytes)
    elif real.is_dir() and not (real / "pyvenv.cfg").exists():
        is_loop = any(parent.resolve() == real for parent in path.parents)
        if not is_loop:
            yield from entries_in(top, path, source)


def read_folder(folder: Path, source: str) -> Files:
    top = folder.resolve()
    return within_limits(entries_in(top, top, source), source)


def read_zip(path: Path, source: str) -> Files:
    import zipfile
    import zlib
    from functools import partial

    def entries(archive: zipfile.ZipFile) -> Iterator[Entry]:
        members = {info.filename.replace("\\", "/"): info for info in archive.infolist()}
        if len(members) > MAX_ZIP_ENTRIES:
            raise UserError(f"{source} has more than {MAX_ZIP_ENTRIES:,} entries.")
        venvs = tuple(name.removesuffix("pyvenv.cfg") for name in members if "/pyvenv.cfg" in name)
        for name, info in members.items():
            if escapes(name):
                raise outside(source, name)
            plain = posixpath.normpath(name)
            if name.endswith("/") or name.startswith(venvs) or any(map(skipped, plain.split("/"))):
                continue
            if stat.S_ISLNK(info.external_attr >> 16):
                with archive.open(info) as link:
                    target = link.read(4096).decode(errors="replace")
                target = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
                if escapes(target):
                    raise outside(source, name)
                if target not in members:
                    continue
                info = members[target]
            yield Entry(plain, info.file_size, partial(read, archive, info))

    def read(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
        with archive.open(info) as member:
            return member.read(info.file_size + 1)  # the stated size may be false

    if path.stat().st_size > MAX_ZIP_BYTES:
        raise UserError(f"{source} is larger than {MAX_ZIP_BYTES // 10**6} MB.")
    try:
        with zipfile.ZipFile(path) as archive:
            return within_limits(entries(archive), source)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise UserError(f"{source} cannot be read as a zip: {error}. Ask for it again.") from error


def escapes(name: str) -> bool:
    return bool(re.match(r"/|[A-Za-z]:", name)) or ".." in name.split("/")


def under(files: Files, folder: str) -> Files:
    """The files in a folder, by their paths from there."""
    prefix = folder + "/" if folder else ""
    return {name.removeprefix(prefix): files[name] for name in files if name.startswith(prefix)}
