"""Files by their paths, before and after they are read."""

from collections.abc import Callable, Iterator
from typing import IO, NamedTuple

from ..common.errors import UserError

CHUNK = 2**16

Files = dict[str, bytes]


class Entry(NamedTuple):
    """A file that is listed, and not read yet."""

    name: str
    size: int = 0
    chunks: Callable[[], Iterator[bytes]] = lambda: iter(())
    is_link: bool = False  # in an archive; the chunks hold the path that it points to
    problem: str = ""  # a sentence that says why it cannot be read


def chunks_of(stream: IO[bytes]) -> Iterator[bytes]:
    with stream:
        while chunk := stream.read(CHUNK):
            yield chunk


def outside(source: str, name: str) -> UserError:
    return UserError(f"{source} is refused: {name!r} points outside its folder.")


def broken_link(name: str) -> Entry:
    return Entry(name, problem=f"{name} is a link that does not lead to a file.")


def under(files: Files, folder: str) -> Files:
    """The files in a folder, by their paths from there."""
    prefix = folder + "/" if folder else ""
    return {name.removeprefix(prefix): files[name] for name in files if name.startswith(prefix)}
