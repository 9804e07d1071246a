"""The candidates in a folder or an archive of submissions, such as Moodle's or Canvas's."""

import os
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...source.bulk import Piece, pieces_in, pieces_inside
from ...source.names import stem
from .candidate import Candidate, plain_name

MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+(_(?P<file>.*))?")
CANVAS = re.compile(
    r"(?P<name>[^_]+?)(?P<late>_LATE|_late)?"
    r"_(?!20\d\d[01]\d[0-3]\d_)(?P<id>[1-9]\d*)"  # a date is not a person's number
    r"_((?P<upload>[1-9]\d\d+)_|(?=(text|link)\.html$))(?P<file>.+)"
)
OF_A_KIT = {"kata.toml", "NOTES.md", "part1.md"}
NOT_WORK = re.compile(r"(?i)(readme|notes|license)(\.(md|txt|rst|pdf|docx?))?|kata\.toml")


class Upload(NamedTuple):
    """A piece whose name says who handed it in."""

    site: str
    name: str
    id: str
    piece: Piece
    number: int = 0  # Canvas counts its files
    late: bool = False


def from_download(bulk: Path, out: Path) -> tuple[list[Candidate], list[str]]:
    """The candidates, and notes. An entry that is not a submission gets a row that says so."""
    pieces = [piece for piece in pieces_in(bulk) if not is_same(bulk / piece.path, out)]
    if bulk.is_file() and len(pieces) == 1 and not pieces[0].name and not upload_of(pieces[0]):
        pieces = pieces_inside(bulk, pieces[0].path)
    if len(OF_A_KIT & {piece.name for piece in pieces}) > 1:
        raise UserError(
            f"{bulk} is one kit, not a folder of submissions. Give it to `handkata grade`, "
            "or put it into a folder, under the candidate's name."
        )
    left_out = [piece for piece in pieces if NOT_WORK.fullmatch(piece.name)]
    pieces = [piece for piece in pieces if piece not in left_out]
    uploads = uploads_in(pieces)
    people: dict[tuple[str, str], list[Upload]] = {}
    for upload in uploads.values():
        people.setdefault((upload.name, upload.id), []).append(upload)
    candidates = [from_uploads(bulk, own) for own in people.values()]
    names = set()
    for piece in pieces:
        if piece not in uploads:
            candidate = from_piece(bulk, piece)
            if candidate.name in names:
                candidate = replace(candidate, id=piece.name)
            names.add(candidate.name)
            candidates.append(candidate)
    sites = sorted({upload.site for upload in uploads.values()})
    notes = [f"Files named as {site} names them are grouped by person." for site in sites]
    notes += [f"{piece.path} is left out: it is not a submission." for piece in left_out]
    return candidates, notes


def is_same(path: Path, other: Path) -> bool:
    return os.path.exists(path) and os.path.exists(other) and path.samefile(other)


def uploads_in(pieces: list[Piece]) -> dict[Piece, Upload]:
    """Canvas gives each file its own number. Names that share one only look like Canvas's."""
    found = {piece: upload for piece in pieces if (upload := upload_of(piece))}
    times = Counter((upload.id, upload.number) for upload in found.values() if upload.number)
    return {piece: upload for piece, upload in found.items() if times[upload.id, upload.number] < 2}


def upload_of(piece: Piece) -> Upload | None:
    if found := MOODLE.fullmatch(piece.path.rpartition("/")[2]):
        renamed = Piece(piece.path, piece.name and (found["file"] or piece.name))
        return Upload("Moodle", plain_name(found["name"]), found["id"], renamed)
    found = CANVAS.fullmatch(piece.name)
    if found and found["name"] == found["name"].lower():
        renamed, number = Piece(piece.path, found["file"]), int(found["upload"] or 0)
        name = plain_name(found["name"])
        return Upload("Canvas", name, found["id"], renamed, number, bool(found["late"]))
    return None


def from_piece(bulk: Path, piece: Piece) -> Candidate:
    name = stem(piece.name) or piece.path.rpartition("/")[2]
    candidate = Candidate(name, str(bulk / piece.path))
    return candidate if bulk.is_dir() else replace(candidate, bulk=str(bulk), pieces=(piece,))


def from_uploads(bulk: Path, uploads: list[Upload]) -> Candidate:
    """Of two files with one name, the later upload counts."""
    pieces: dict[str, Piece] = {}
    remarks = []
    for upload in sorted(uploads, key=lambda upload: upload.number):
        place = upload.piece.name or upload.piece.path
        if place in pieces:
            remarks.append(f"{pieces[place].path} is left out: {upload.piece.path} replaces it.")
        pieces[place] = upload.piece
    if any(upload.late for upload in uploads):
        remarks.append("Canvas marks this submission as late.")
    return Candidate(
        uploads[0].name,
        ", ".join(str(bulk / piece.path) for piece in pieces.values()),
        id=uploads[0].id,
        remarks=tuple(remarks),
        bulk=str(bulk),
        pieces=tuple(pieces.values()),
    )
