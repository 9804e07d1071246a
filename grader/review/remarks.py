"""Remarks on lines of code: as a page sends them, and where they stand after a resubmission."""

import posixpath
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from functools import cache
from typing import Annotated

from msgspec import Meta

from ..common.errors import UserError
from ..rounds.record.entry import Entry, Id
from ..rounds.record.folder import Record
from ..rounds.reviews.marks import Remark
from .files import file_key, files_of
from .table import Line

MAX_QUOTED = 2000  # characters
LineNumber = Annotated[int, Meta(ge=1)]
Files = Mapping[str, str]


@dataclass(frozen=True)
class SentRemark:
    id: Id
    work: Id
    file: Id  # its `file_key`
    first: LineNumber
    last: LineNumber
    text: str
    for_candidate: bool = False


@dataclass(frozen=True)
class Place:
    """Where a page shows a remark."""

    file: str  # its `file_key`; empty if the file is gone
    first: int = 0  # 0 if the lines have changed
    last: int = 0


def as_sent(remark: Remark) -> SentRemark:
    place = file_key(remark.file), remark.first, remark.last
    return SentRemark(remark.id, remark.work, *place, remark.text, remark.for_candidate)


def versions_of(record: Record, entry: Entry) -> Callable[[str], Files]:
    """Reads each version of the work once. A remark outlasts a copy that is lost."""

    @cache
    def files(work: str) -> Files:
        try:
            return files_of(record, entry, work)
        except (UserError, OSError):
            return {}

    return files


def stored_remarks(
    record: Record, entry: Entry, sent: Iterable[SentRemark], known: Iterable[Remark]
) -> tuple[Remark, ...]:
    files, by_id, found = versions_of(record, entry), {each.id: each for each in known}, []
    for new in sent:
        if new.id in by_id:
            found.append(replace(by_id[new.id], text=new.text, for_candidate=new.for_candidate))
            continue
        path = next((path for path in files(new.work) if file_key(path) == new.file), "")
        lines = files(new.work).get(path, "").split("\n")[new.first - 1 : new.last]
        code = "\n".join(lines)[:MAX_QUOTED]
        place = path, new.first, new.last, code
        found.append(Remark(new.id, new.work, *place, new.text, new.for_candidate))
    return tuple(found)


def remarks_for(line: Line, me: str, hide: Callable[[str], str]) -> dict[str, object]:
    """For remarks.js. A remark follows its lines for as long as they stay the same."""
    mine = line.marks.remarks if line.marks else ()
    others = [(who, remark) for who, remark in line.opinions.remarks if who != me]
    work, files, places = line.item.entry.shown_work, versions_of(line.record, line.item.entry), {}
    for remark in (*mine, *(remark for _, remark in others)):
        place = Place(file_key(remark.file), remark.first, remark.last)
        if remark.work != work:
            place = moved(remark, files(remark.work), files(work))
        places[remark.id] = vars(place) | {"quote": "" if place.first else hide(remark.code)}
    return {
        "mine": [vars(as_sent(remark)) for remark in mine],
        "others": [
            {"id": r.id, "reviewer": who, "text": hide(r.text), "for_candidate": r.for_candidate}
            for who, r in others
        ],
        "places": places,
    }


def moved(remark: Remark, then: Files, now: Files) -> Place:
    paths = same_file(remark.file, then, now)
    for path in paths:
        before, after = (bare_lines(text) for text in (then.get(remark.file, ""), now[path]))
        for old, new, size in SequenceMatcher(None, before, after).get_matching_blocks():
            if old < remark.first and remark.last <= old + size:
                return Place(file_key(path), remark.first + new - old, remark.last + new - old)
    return Place(file_key(paths[0]) if len(paths) == 1 else "")


def same_file(path: str, then: Files, now: Files) -> Sequence[str]:
    """The files that may be this one now: it can have moved, or have a new name."""
    if path in now:
        return [path]
    new = [other for other in now if other not in then]
    if same_name := [o for o in new if posixpath.basename(o) == posixpath.basename(path)]:
        return same_name
    before = set(bare_lines(then.get(path, ""))) - {""}
    return [other for other in new if len(before & set(bare_lines(now[other]))) > len(before) / 2]


def bare_lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n")]
