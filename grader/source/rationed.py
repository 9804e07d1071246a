"""zipfile and tarfile keep an archive's whole list of files in memory, however long it is."""

import io
from typing import IO

from ..common.errors import UserError


class Rationed(io.RawIOBase):
    """A stream that gives only so many bytes, until `left` is set to None."""

    def __init__(self, stream: IO[bytes], left: int, source: str) -> None:
        self.stream = stream
        self.left: int | None = left
        self.source = source

    def read(self, size: int = -1, /) -> bytes:
        if self.left is None:
            return self.stream.read(size)
        data = self.stream.read(size if 0 <= size <= self.left else self.left + 1)
        self.left -= len(data)
        if self.left < 0:
            raise UserError(f"{self.source} is refused: its list of files is too long.")
        return data

    def seek(self, offset: int, whence: int = 0, /) -> int:
        return self.stream.seek(offset, whence)

    def seekable(self) -> bool:
        return True
