"""Read listed files into memory, and unpack the archives among them."""

import posixpath
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from ..common.errors import UserError
from . import archives, limits
from .files import Entry, Files
from .limits import Effort
from .names import is_archive, is_compiled, is_document

LFS_POINTER = b"version https://git-lfs.github.com/spec/"
OPENING_COST = 100  # in entries: many small archives take time too


@dataclass
class Contents:
    files: Files = field(default_factory=dict)
    unread: dict[str, str] = field(default_factory=dict)  # a path, and a sentence that says why
    compiled: list[str] = field(default_factory=list)

    @property
    def size(self) -> int:
        return sum(map(len, self.files.values()))

    def check(self, source: str) -> None:
        """Name the cause, if all that could be the work is what was not read."""
        if all(name in self.unread or is_document(name) for name in self.files):
            causes = list(dict.fromkeys(self.unread.values()))[:3]
            if self.compiled:
                causes.append(f"{self.compiled[0]} is a compiled file. Ask for the source code.")
            if causes:
                raise UserError(f"No code could be read in {source}. {' '.join(causes)}")


def read_archive(path: Path, source: str) -> Contents:
    archives.check_kind(path.name, source)
    with path.open("rb") as stream, archives.opened(stream, source, Effort()) as members:
        return read(archives.entries(members, source), source)


def read(
    entries: Iterable[Entry], source: str, effort: Effort | None = None, nesting: int = 0
) -> Contents:
    """No file is read before all are counted. `effort` is that of the archive around them."""
    contents, plain, packed, size = Contents(), [], [], 0
    for entry in entries:
        if entry.problem:
            contents.unread[entry.name] = entry.problem
        elif is_compiled(entry.name):
            contents.compiled.append(entry.name)
        elif is_archive(entry.name):
            packed.append(entry)
        else:
            plain.append(entry)
            size += entry.size
        limits.check_size(source, len(plain) + len(packed), size)
    if effort:
        effort.add(source, unpacked=size)
    for entry in plain:
        data = b"".join(entry.chunks())
        if data.startswith(LFS_POINTER):
            contents.unread[entry.name] = lfs_pointer(entry.name)
        else:
            contents.files[entry.name] = data
    for number, entry in enumerate(packed):
        try:
            if number >= limits.MAX_ARCHIVES:
                raise UserError(f"{entry.name} was not opened: there are too many archives.")
            add(contents, entry.name, unpack(entry, effort or Effort(), nesting + 1))
        except UserError as error:
            contents.unread[entry.name] = str(error)
            contents.files[entry.name] = b""
    for name in named_like_folders(contents.files):
        del contents.files[name]
        contents.unread[name] = f"{name} is the name of a file and of a folder."
    return contents


def named_like_folders(files: Files) -> list[str]:
    """An archive can hold both `a` and `a/b`, and a disk cannot."""
    names = sorted(f"{name}/" for name in files)
    return [name[:-1] for name, after in pairwise(names) if after.startswith(name)]


def unpack(entry: Entry, effort: Effort, nesting: int) -> Contents:
    name = entry.name
    archives.check_kind(name, name)
    if nesting > limits.MAX_NESTING:
        raise UserError(f"{name} was not opened: the archives are nested too deeply.")
    effort.add(name, entries=OPENING_COST)
    with archives.on_disk(entry.chunks(), name, effort) as stream:
        if stream.read(len(LFS_POINTER)) == LFS_POINTER:
            raise UserError(lfs_pointer(name))
        with archives.opened(stream, name, effort) as members:
            return read(archives.entries(members, name), name, effort, nesting)


def add(contents: Contents, archive: str, inner: Contents) -> None:
    """Put an archive's files in a folder of its name, unless they are all here already."""
    known = {(posixpath.basename(name), data) for name, data in contents.files.items()}
    if any((posixpath.basename(name), data) not in known for name, data in inner.files.items()):
        count = len(contents.files) + len(inner.files)
        limits.check_size(f"With {archive}, the source", count, contents.size + inner.size)
        contents.files |= {f"{archive}/{name}": data for name, data in inner.files.items()}
    contents.unread |= {f"{archive}/{name}": cause for name, cause in inner.unread.items()}
    contents.compiled += [f"{archive}/{name}" for name in inner.compiled[:1]]


def lfs_pointer(name: str) -> str:
    return f"{name} is a Git LFS pointer, not the file itself. Ask for the work without LFS."
