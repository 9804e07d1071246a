"""List and unpack the members of a zip, without trusting the sizes that it states."""

import bz2
import copy
import lzma
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import IO

from .files import CHUNK, Entry, chunks_of
from .limits import MB, Effort
from .rationed import Rationed

LIST_BYTES = 10 * MB
MAX_BAD_NAMES = 10
HAS_PASSWORD, HAS_END_MARK, HAS_UTF8_NAME = 0x1, 0x2, 0x800  # a member's flags
LZMA_WINDOW = 64 * 2**20  # the most that the usual tools choose


class Renaming(Rationed):
    """Spells some members' names in ASCII: in the list of files, and in their own headers."""

    names: tuple[bytes, ...] = ()

    def read(self, size: int = -1, /) -> bytes:
        data = super().read(size)
        for name in self.names:
            if self.left is not None or data == name:
                data = data.replace(name, re.sub(rb"[\x80-\xff]", b"_", name))
        return data


def open_zip(stream: IO[bytes], source: str) -> zipfile.ZipFile:
    """zipfile refuses a whole zip for one name that claims to be UTF-8 and is not."""
    renaming = Renaming(stream, LIST_BYTES, source)
    for _ in range(MAX_BAD_NAMES):
        try:
            archive = zipfile.ZipFile(renaming)
        except UnicodeDecodeError as error:
            renaming.names += (error.object,)
            renaming.left = LIST_BYTES
        else:
            renaming.left = None
            return archive
    raise zipfile.BadZipFile("many of its names are not valid UTF-8")


def members(stream: IO[bytes], source: str, effort: Effort) -> list[Entry]:
    archive = open_zip(stream, source)
    effort.add(source, entries=len(archive.infolist()))
    found = []
    for info in archive.infolist():
        if not info.filename.endswith(("/", "\\")):
            is_link = stat.S_ISLNK(info.external_attr >> 16)
            found.append(
                Entry(name_of(info), info.file_size, partial(read, archive, info), is_link)
            )
    return found


def name_of(info: zipfile.ZipInfo) -> str:
    if not info.flag_bits & HAS_UTF8_NAME:
        with suppress(UnicodeError):  # macOS writes UTF-8 and does not set the flag
            return info.filename.encode("cp437").decode()
    return info.filename


def read(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Iterator[bytes]:
    if info.flag_bits & HAS_PASSWORD:
        raise zipfile.BadZipFile("it needs a password")
    size, checksum = 0, 0
    for chunk in unpack(archive, info):
        size, checksum = size + len(chunk), zlib.crc32(chunk, checksum)
        if size > info.file_size:
            raise zipfile.BadZipFile(f"{info.filename!r} is larger than the size that it states")
        yield chunk
    if (size, checksum) != (info.file_size, info.CRC):
        raise zipfile.BadZipFile(f"{info.filename!r} is damaged")


def unpack(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> Iterator[bytes]:
    """zipfile unpacks bzip2 and LZMA with no bound on memory, so it only fetches those bytes."""
    unchecked = copy.copy(info)
    del unchecked.CRC
    if info.compress_type not in (zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA):
        unchecked.file_size += 1
        return chunks_of(archive.open(unchecked))
    unchecked.compress_type, unchecked.file_size = zipfile.ZIP_STORED, info.compress_size
    packed = archive.open(unchecked)
    if info.compress_type == zipfile.ZIP_BZIP2:
        return chunks_of(bz2.BZ2File(packed))
    return unpack_lzma(packed, info)


def unpack_lzma(packed: IO[bytes], info: zipfile.ZipInfo) -> Iterator[bytes]:
    """The data is that of an .lzma file, under another header."""
    settings, window = struct.unpack("<4xBI", packed.read(9))
    size = -1 if info.flag_bits & HAS_END_MARK else info.file_size
    decompressor = lzma.LZMADecompressor(lzma.FORMAT_ALONE)
    decompressor.decompress(struct.pack("<BIq", settings, min(window, LZMA_WINDOW), size))
    while not decompressor.eof:
        data = b""
        if decompressor.needs_input and not (data := packed.read(CHUNK)):
            return
        yield decompressor.decompress(data, CHUNK)
