"""List the files of an archive of any kind. No member's name is ever used as a path on disk."""

import errno
import os
import posixpath
import re
import struct
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import IO

from ..common.errors import UserError
from . import limits
from .files import Entry, broken_link, outside
from .limits import Effort
from .names import ENVIRONMENT_FILE, OTHER_ARCHIVES, is_skipped

MAX_NAME_BYTES = 255  # of a file or a folder, on the usual file systems


@contextmanager
def opened(stream: IO[bytes], source: str, effort: Effort) -> Iterator[list[Entry]]:
    """The members, under the names that the archive gives. They can be read within the block."""
    import lzma  # only here, so that a Python that was built without it can still grade a folder

    from . import tars, zips

    damage = (zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError, struct.error)
    if stream.seek(0, os.SEEK_END) > limits.MAX_ARCHIVE_BYTES:
        raise UserError(f"{source} is larger than {limits.MAX_ARCHIVE_BYTES // limits.MB} MB.")
    stream.seek(0)
    is_tar = tars.is_tar(stream.read(tarfile.BLOCKSIZE))
    stream.seek(0)
    try:
        with ExitStack() as stack:
            if is_tar:
                plain = stack.enter_context(on_disk(tars.unpack(stream), source, effort))
                members = tars.members(plain, source, effort)
            else:
                members = zips.members(stream, source, effort)
            yield [member._replace(name=with_slashes(member.name)) for member in members]
    except (*damage, OSError, EOFError, RuntimeError, ValueError, OverflowError) as error:
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            raise
        kind = "a tar archive" if is_tar else "a zip"
        cause = str(error) or "it is cut short"
        raise UserError(f"{source} cannot be read as {kind}: {cause}. Ask for it again.") from error


def check_kind(name: str, source: str) -> None:
    if name.lower().endswith(OTHER_ARCHIVES):
        raise UserError(
            f"{source} is a kind of archive that is not read. Unpack it, or ask for a zip."
        )


@contextmanager
def on_disk(chunks: Iterable[bytes], source: str, effort: Effort) -> Iterator[IO[bytes]]:
    """A temporary file, so that a large archive costs no memory."""
    with tempfile.TemporaryFile() as file:
        for chunk in chunks:
            effort.add(source, unpacked=len(chunk))
            file.write(chunk)
        file.seek(0)
        yield file


def with_slashes(name: str) -> str:
    return re.sub(r"^(\./+)+", "", name.replace("\\", "/"))


def escapes(name: str) -> bool:
    return bool(re.match(r"/|[A-Za-z]:/|\.\.(/|$)", posixpath.normpath(name)))


def entries(members: list[Entry], source: str) -> Iterator[Entry]:
    """The members that are not skipped, with plain names and with links followed."""
    for member in members:
        if escapes(member.name):
            raise outside(source, member.name)
    by_name = {posixpath.normpath(member.name): member for member in members}
    places = map(posixpath.split, by_name)
    environments = {folder for folder, name in places if name == ENVIRONMENT_FILE}
    effort = Effort()
    for name, member in by_name.items():
        # Nothing below the limit is looked at, so a very deep name costs no time.
        steps = name.split("/", limits.MAX_LEVELS + 1)[: limits.MAX_LEVELS + 1]
        if is_skipped("/".join(steps), environments):
            continue
        limits.check_levels(source, name)
        if any(len(step.encode()) > MAX_NAME_BYTES or "\0" in step for step in steps):
            yield Entry(name, problem=f"{name[:60]!r} has a name that no file can have.")
        elif member.is_link:
            yield followed(name, by_name, source, effort)
        else:
            yield member._replace(name=name)


def followed(link: str, by_name: dict[str, Entry], source: str, effort: Effort) -> Entry:
    name, seen = link, set()
    while name in by_name and name not in seen:
        if not by_name[name].is_link:
            return by_name[name]._replace(name=link)
        seen.add(name)
        effort.add(source, links=1)
        target = next(by_name[name].chunks(), b"").decode(errors="replace")
        name = posixpath.normpath(posixpath.join(posixpath.dirname(name), target))
        if escapes(name):
            raise outside(source, link)
    return broken_link(link)
