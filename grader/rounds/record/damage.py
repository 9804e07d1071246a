"""Tell a whole file of the record from one that is cut off, changed or gone."""

import json
from dataclasses import replace
from pathlib import Path

from .entry import Entry, Result
from .folder import FEEDBACK, SUFFIXES, Record
from .work import digest, history_file


def checksum(data: bytes) -> str:
    return digest(data.replace(b"\r\n", b"\n"))  # git may change the line ends


def store(record: Record, entry: Entry, path: Path, data: bytes) -> Entry:
    """Write a file of the entry. Gives the entry with its checksum, which is not saved yet."""
    record.write(path, data)
    return replace(entry, checksums=entry.checksums | {path.name: checksum(data)})


def read_whole(entry: Entry, path: Path) -> bytes | None:
    """None if the file is damaged or missing."""
    try:
        data = path.read_bytes()
    except OSError:
        return None
    expected = path.stem if path.suffix == ".work" else entry.checksums.get(path.name)
    is_whole = checksum(data) == expected if expected else looks_whole(path, data)
    return data if is_whole else None


def looks_whole(path: Path, data: bytes) -> bool:
    """Release 1.3 and older stored no checksums."""
    try:
        text = data.decode()
        if path.suffix in (".html", FEEDBACK):
            return "\0" not in text and "<html" in text and text.rstrip().endswith("</html>")
        return bool(json.loads(text))
    except ValueError:
        return False


def result_files(record: Record, entry: Entry, result: Result) -> list[Path]:
    paths = [record.result_file(entry, result.id, suffix) for suffix in SUFFIXES]
    feedback = record.result_file(entry, result.id, FEEDBACK)
    if feedback.name in entry.checksums or feedback.exists():
        return [*paths, feedback]
    # Release 1.2 wrote no feedback. That a later one did shows only in the page made from it.
    was_shown = (record.out / "feedback" / f"{entry.file}.html").exists()
    return [*paths, feedback] if was_shown and result == entry.results[-1] else paths


def work_files(record: Record, entry: Entry) -> list[Path]:
    if not entry.work:
        return []
    copy = record.work_file(entry, entry.work)
    history = history_file(copy)
    return [copy, history] if history.name in entry.checksums or history.exists() else [copy]


def damaged(entry: Entry, paths: list[Path]) -> list[Path]:
    return [path for path in paths if read_whole(entry, path) is None]


def damage_in(record: Record, entry: Entry) -> list[str]:
    """A sentence on each file that counts for this candidate, and cannot be used."""
    if entry.is_damaged:
        return [f"{record.folder / entry.file / 'entry.json'}: {entry.problem}"]
    results = result_files(record, entry, entry.result) if entry.result else []
    calls = [record.result_file(entry, id, s) for id in entry.calls[-1:] for s in SUFFIXES]
    remedies = {
        "`batch` grades the work again.": results,
        "`batch` copies it again when the candidate is listed.": work_files(record, entry),
        "Merge a good copy of the round, or grade the call again.": calls,
    }
    return [
        f"{path} is damaged or missing. {remedy}"
        for remedy, paths in remedies.items()
        for path in damaged(entry, paths)
    ]
