"""Add whole rounds, such as shards, to a round. Nothing is graded."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ...common.errors import UserError
from ..planning.following import differences, hand_on_plan, plan_of, shared_plan
from ..planning.plan import PLAN
from ..record.damage import damage_in, read_whole
from ..record.entry import AWAITED, FETCHED, UPLOADED, WAITING, Entry, Header
from ..record.folder import Record, Tell
from ..record.forgotten import Forgotten
from ..reviews.joining import add_reviews
from ..standings.tables import Standings, publish
from .opening import limit_of, opened, with_rule_on_tests

WAITS = (WAITING, FETCHED, UPLOADED, *AWAITED)


def merge_rounds(folders: Sequence[Path], out: Path, tell: Tell) -> Standings:
    parts, record = [Record(folder) for folder in folders], Record(out)
    plan = shared_plan([out, *folders])
    header = shared_header(parts)
    if plan and (found := differences(plan_of(header), plan)):
        raise UserError(
            f"{folders[0]} was not graded as the plan says ({found}). "
            f"Grade each part with the round's {PLAN} in its folder, then merge again."
        )
    hand_on_plan(folders, out)
    incoming = [(part, entry) for part in parts for entry in part.entries()]
    with opened(record, header, tell) as outputs:
        entries = {entry.file: entry for entry in record.entries()}
        by_key = {e.candidate.key: e.file for e in entries.values() if not e.is_damaged}
        forgotten = Forgotten(record)
        forgotten.add(*(trace for part in parts for trace in Forgotten(part).traces))
        files: dict[Record, dict[str, str]] = {part: {} for part in parts}
        for part, entry in sorted(incoming, key=lambda pair: (pair[1].is_damaged, pair[1].file)):
            ours = None if entry.is_damaged else entries.get(by_key.get(entry.candidate.key, ""))
            if not ours and stands_for(record, entries.get(entry.file), part, entry):
                ours = entries[entry.file]
            if ours:
                merged = combined(ours, entry)
            elif forgotten.lets_in(entry.candidate, tell):
                merged = replace(entry, file=forgotten.free_name(entry.file, entries.keys()))
            else:
                continue
            copy_files(part.folder / entry.file, record, merged)
            record.save(merged)
            entries[merged.file], files[part][entry.file] = merged, merged.file
            if not merged.is_damaged:
                by_key[merged.candidate.key] = merged.file
        for part in parts:
            for problem in add_reviews(record, part, files[part]):
                tell(problem)
        for entry in entries.values():
            for problem in damage_in(record, entry):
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
        found = header.settings.differences(first.settings)
        if not found and header.time_limit != first.time_limit:
            found = f"time limit: {limit_of(header)}, not {limit_of(first)}"
        if not found and header.rank_by != first.rank_by:
            found = f"ranked by: {header.rank_by}, not {first.rank_by}"
        if found:
            raise UserError(
                f"{part.out} was not graded like {parts[0].out} ({found}). "
                "Grade them with the same options and the same handkata, then merge again."
            )
        shards.update(header.shards)
    first = with_rule_on_tests(first, [part.header() for part in parts])
    return replace(first, shards=tuple(sorted(shards)))


def stands_for(record: Record, ours: Entry | None, part: Record, theirs: Entry) -> bool:
    """Whether two entries, of which one is damaged, are one person's. Two shards may use a name."""
    if not ours or not (ours.is_damaged or theirs.is_damaged):
        return False
    here, there = (stored_names(each.folder / ours.file) for each in (record, part))
    return bool(here & there) or here == there


def stored_names(folder: Path) -> set[str]:
    return {path.name for path in folder.iterdir() if path.stem != "entry"}


def combined(ours: Entry, theirs: Entry) -> Entry:
    """The newer entry, with the results of both. One that only waits replaces no other."""
    older, newer = sorted(
        [ours, theirs], key=lambda e: (not e.is_damaged, e.problem not in WAITS, e.changed)
    )
    results = {result.id: result for result in (*older.results, *newer.results)}
    calls = tuple(sorted({*older.calls, *newer.calls}))
    both = replace(newer, results=tuple(results.values()), calls=calls)
    return replace(both, file=ours.file, checksums=older.checksums | newer.checksums)


def copy_files(folder: Path, record: Record, entry: Entry) -> None:
    """Only whole files are copied, and they replace only what is damaged or missing."""
    for name in stored_names(folder):
        path, target = folder / name, record.folder / entry.file / name
        if path.is_symlink() or read_whole(entry, target):
            continue
        if data := read_whole(entry, path):
            record.write(target, data)
