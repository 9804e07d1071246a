"""List and read the members of a tar archive, packed or not."""

import bz2
import gzip
import lzma
import posixpath
import tarfile
from collections.abc import Iterator
from functools import partial
from typing import IO, cast

from .files import CHUNK, Entry, chunks_of
from .limits import MB, Effort
from .rationed import Rationed

GZIP, BZIP2, XZ = b"\x1f\x8b", b"BZh", b"\xfd7zXZ"
LIST_BYTES = 30 * MB
XZ_MEMORY = 80 * MB  # enough for `xz -9`
MAX_GLOBAL_HEADERS = 20  # tarfile copies them to every member


def is_tar(start: bytes) -> bool:
    return start.startswith((GZIP, BZIP2, XZ)) or start[257:262] == b"ustar"


def unpack(stream: IO[bytes]) -> Iterator[bytes]:
    start = stream.read(CHUNK)
    stream.seek(0)
    if start.startswith(GZIP):
        return chunks_of(cast(IO[bytes], gzip.GzipFile(fileobj=stream, mode="rb")))
    if start.startswith(BZIP2):
        return chunks_of(bz2.BZ2File(stream))
    if start.startswith(XZ):
        lzma.LZMADecompressor(memlimit=XZ_MEMORY).decompress(start, 1)  # LZMAFile has no limit
        return chunks_of(lzma.LZMAFile(stream))
    return chunks_of(stream)


def members(stream: IO[bytes], source: str, effort: Effort) -> list[Entry]:
    """The stream is unpacked already."""
    rationed = Rationed(stream, LIST_BYTES, source)
    archive = tarfile.TarFile(fileobj=rationed, encoding="utf-8", errors="replace")
    found = []
    for info in archive:
        effort.add(source, entries=1)
        if len(archive.pax_headers) > MAX_GLOBAL_HEADERS or info.size < 0:
            raise tarfile.ReadError("its headers are not valid")
        if info.isfile():
            found.append(Entry(info.name, info.size, partial(read, archive, info)))
        elif info.issym() or info.islnk():
            found.append(Entry(info.name, 0, partial(target, info), is_link=True))
    rationed.left = None
    stream.seek(archive.offset)
    if stream.read(tarfile.BLOCKSIZE) != bytes(tarfile.BLOCKSIZE):  # tarfile just stops there
        raise tarfile.ReadError("it is damaged or cut short")
    return found


def read(archive: tarfile.TarFile, info: tarfile.TarInfo) -> Iterator[bytes]:
    return chunks_of(cast(IO[bytes], archive.extractfile(info)))


def target(info: tarfile.TarInfo) -> Iterator[bytes]:
    """Where a link points, from its own folder. A hard link states it from the top."""
    path = info.linkname
    if info.islnk():
        path = posixpath.relpath(f"/{path}", posixpath.dirname(f"/{info.name}"))
    yield path.encode()
