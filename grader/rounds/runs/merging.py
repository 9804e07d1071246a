"""Add whole rounds, such as shards, to a round. Nothing is graded."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...common.errors import UserError
from ..record.entry import FETCHED, WAITING, Entry, Header
from ..record.folder import Record, Tell
from ..record.names import free_name
from ..reviews.joining import add_reviews
from ..standings.tables import Standings, publish
from .opening import limit_of, opened, with_rule_on_tests

WAITS = (WAITING, FETCHED)


def merge_rounds(folders: Sequence[Path], out: Path, tell: Tell) -> Standings:
    parts, record = [Record(folder) for folder in folders], Record(out)
    header = shared_header(parts)
    incoming = [(part, entry) for part in parts for entry in part.entries()]
    with opened(record, header, tell) as outputs:
        entries = {entry.candidate.key: entry for entry in record.entries()}
        for part, entry in sorted(incoming, key=lambda pair: pair[1].file):
            key = entry.candidate.key
            if key in entries:
                merged = combined(entries[key], entry)
            else:
                taken = {other.file for other in entries.values()}
                merged = replace(entry, file=free_name(entry.file, taken))
            copy_files(part.folder / entry.file, record, merged)
            record.save(merged)
            entries[key] = merged
        for part in parts:
            files = {old.file: entries[old.candidate.key].file for p, old in incoming if p is part}
            for problem in add_reviews(record, part, files):
                tell(problem)
        header = record.header()
        standings = publish(outputs, header, list(entries.values()))
        outputs.check()
    if missing := header.missing_shards():
        tell(f"This is not the whole round. Missing shards: {', '.join(missing)}.")
    return standings


def shared_header(parts: Sequence[Record]) -> Header:
    for part in parts:
        if not part.exists():
            raise UserError(f"{part.out} is not a round: it has no record/round.json.")
    first = parts[0].header()
    shards = set(first.shards)
    for part in parts[1:]:
        header = part.header()
        differences = header.settings.differences(first.settings)
        if not differences and header.time_limit != first.time_limit:
            differences = f"time limit: {limit_of(header)}, not {limit_of(first)}"
        if not differences and header.rank_by != first.rank_by:
            differences = f"ranked by: {header.rank_by}, not {first.rank_by}"
        if differences:
            raise UserError(
                f"{part.out} was not graded like {parts[0].out} ({differences}). "
                "Grade them with the same options and the same handkata, then merge again."
            )
        shards.update(header.shards)
    first = with_rule_on_tests(first, [part.header() for part in parts])
    return replace(first, shards=tuple(sorted(shards)))


def combined(ours: Entry, theirs: Entry) -> Entry:
    """The newer entry, with the results of both. One that only waits replaces no other."""
    older, newer = sorted([ours, theirs], key=lambda e: (e.problem not in WAITS, e.changed))
    results = {result.id: result for result in (*older.results, *newer.results)}
    calls = tuple(sorted({*older.calls, *newer.calls}))
    return replace(newer, file=ours.file, results=tuple(results.values()), calls=calls)


def copy_files(folder: Path, record: Record, entry: Entry) -> None:
    for path in folder.iterdir():
        target = record.folder / entry.file / path.name
        if path.name != "entry.json" and not path.is_symlink() and not target.exists():
            record.write(target, path.read_bytes())
