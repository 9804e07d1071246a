"""Read one person's part of a folder or an archive that holds the work of many."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from . import archives
from .contents import read
from .files import Entry, outside
from .folders import Walk, file_entry
from .limits import Effort
from .names import is_archive, is_clutter
from .reading import Source, cannot_read, source_of


class Piece(NamedTuple):
    """A file or a folder in a bulk download."""

    path: str
    name: str  # what the file is called in the work; empty for a folder, whose files are the work


def pieces_in(bulk: Path) -> list[Piece]:
    """What is at the top."""
    if bulk.is_dir():
        paths = [f"{path.name}/" if path.is_dir() else path.name for path in bulk.iterdir()]
        return at_top(paths, "")
    return at_top(paths_in(bulk), "")


def pieces_inside(bulk: Path, folder: str) -> list[Piece]:
    """What is in one folder of an archive."""
    return at_top(paths_in(bulk), f"{folder}/")


def paths_in(bulk: Path) -> list[str]:
    archives.check_kind(bulk.name, str(bulk))
    with bulk.open("rb") as stream, archives.opened(stream, str(bulk), Effort()) as members:
        for member in members:
            if member.name.startswith(("/", "../")):
                raise outside(str(bulk), member.name)
        return [member.name for member in members]


def at_top(paths: list[str], prefix: str) -> list[Piece]:
    found = set()
    for path in paths:
        name, slash, _ = path.removeprefix(prefix).partition("/")
        if path.startswith(prefix) and name and not is_clutter(name) and not name.startswith("__"):
            found.add(Piece(prefix + name, "" if slash else name))
    return sorted(found)


def read_pieces(bulk: Path, pieces: tuple[Piece, ...], label: str, name: str) -> Source:
    """A link may not leave the pieces, so nobody can hand in another person's file."""
    try:
        if bulk.is_dir():
            contents = read(from_folder(bulk, pieces, label), label)
        else:
            with bulk.open("rb") as stream, archives.opened(stream, label, Effort()) as members:
                contents = read(archives.entries(chosen(members, pieces), label), label)
    except OSError as error:
        raise cannot_read(label, error) from error
    source = source_of(contents, label, name)
    if len(pieces) == 1 and is_own_file(pieces[0]):
        return source._replace(only_file=pieces[0].name)
    return source


def is_own_file(piece: Piece) -> bool:
    """Whether it is a file such as NAME.py, which holds all of a person's work."""
    return piece.name == piece.path.rpartition("/")[2] and not is_archive(piece.name)


def from_folder(bulk: Path, pieces: tuple[Piece, ...], label: str) -> Iterator[Entry]:
    for piece in pieces:
        path = bulk / piece.path
        if not piece.name:
            yield from Walk(path, label).everything()
        elif not is_clutter(piece.name) and path.is_file():
            yield file_entry(path, piece.name)


def chosen(members: list[Entry], pieces: tuple[Piece, ...]) -> list[Entry]:
    found = []
    for piece in pieces:
        for member in members:
            if piece.name and member.name == piece.path:
                found.append(member._replace(name=piece.name))
            elif not piece.name and member.name.startswith(f"{piece.path}/"):
                found.append(member._replace(name=member.name.removeprefix(f"{piece.path}/")))
    return found
