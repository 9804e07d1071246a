"""A round as it is on disk now. It is read again only when one of its files has changed."""

import os
from base64 import b32encode
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..common.errors import UserError
from ..rounds.planning.plan import PLAN, Plan, read_plan
from ..rounds.record.entry import Entry, Header
from ..rounds.record.folder import Record
from ..rounds.record.work import digest
from ..rounds.reviews.marks import Reviews, read_reviews, review_files
from ..rounds.reviews.rubric import Rubric, rubric_of
from ..rounds.standings import same_code
from ..rounds.standings.ranking import Row, ranked, set_apart
from ..rounds.standings.tables import row_of
from .masking import name_words


@dataclass(frozen=True)
class Item:
    """One candidate."""

    id: str  # for addresses; it does not give the name away
    name: str  # an alias, in a blind review
    entry: Entry
    row: Row
    rank: int | None
    twins: dict[str, list[str]]  # the ids of others with the same code, and the files that hold it


@dataclass(frozen=True)
class State:
    header: Header
    items: dict[str, Item]  # by id
    plan: Plan | None = None
    problem: str = ""  # with the plan
    reasons: dict[str, str] = field(default_factory=dict)  # see reasons.py

    @cached_property
    def rubric(self) -> Rubric:
        return rubric_of(self.plan)

    @cached_property
    def languages(self) -> list[str]:
        return sorted({item.row.language for item in self.items.values()} - {""})

    @cached_property
    def words_of_names(self) -> set[str]:
        return {word for item in self.items.values() for word in name_words(item.entry.name)}


class CurrentRound:
    def __init__(self, record: Record, blind: bool) -> None:
        self.record, self.blind = record, blind
        self.known_state: tuple[object, State] | None = None
        self.known_reviews: tuple[object, Reviews] | None = None

    def state(self) -> State:
        top = str(self.record.folder)  # plain text is much faster than a Path for each
        paths = [f"{top}/round.json", *(f"{top}/{name}/entry.json" for name in os.listdir(top))]
        stamp, known = stamp_of([*paths, str(self.record.out / PLAN)]), self.known_state
        if not known or known[0] != stamp:
            known = self.known_state = stamp, self.read_state()
        return known[1]

    def reviews(self) -> Reviews:
        stamp, known = stamp_of(map(str, review_files(self.record))), self.known_reviews
        if not known or known[0] != stamp:
            known = self.known_reviews = stamp, read_reviews(self.record)
        return known[1]

    def read_state(self) -> State:
        header, entries = self.record.header(), {e.file: e for e in self.record.entries()}
        plan, problem = self.read_plan()
        header = replace(header, rank_by=plan.rank_by) if plan else header
        twins, rows = self.twins(entries.values()), []
        for file, entry in entries.items():
            others = twins.get(file, {}).items()
            same = same_code.sentences((entries[other].name, files) for other, files in others)
            rows.append(row_of(entry, header, same))
        items = {}
        for rank, row in [*ranked(rows, header.rank_by), *((None, r) for r in set_apart(rows))]:
            id, entry = id_of(row.file), entries[row.file]
            its_twins = {id_of(other): files for other, files in twins.get(row.file, {}).items()}
            name = alias_of(id) if self.blind else entry.name
            items[id] = Item(id, name, entry, row, rank, its_twins)
        by_id = dict(sorted(items.items()))  # so no order follows the real names
        return State(header, by_id, plan, problem)

    def read_plan(self) -> tuple[Plan | None, str]:
        """A slip while someone edits the plan must not stop the reviewers."""
        try:
            return read_plan(self.record.out), ""
        except UserError as error:
            if not self.known_state:
                raise
            why = f"{PLAN} cannot be used." if self.blind else error
            return self.known_state[1].plan, f"{why} These pages use the plan as it was before."

    def twins(self, entries: Iterable[Entry]) -> dict[str, dict[str, list[str]]]:
        """Only the first few are named, so in a blind review they go by their aliases."""
        in_order = sorted(entries, key=lambda e: alias_of(id_of(e.file)) if self.blind else e.file)
        return same_code.twins({e.file: e.result.fingerprints for e in in_order if e.result})


def stamp_of(paths: Iterable[str]) -> object:
    """Differs once one of these files has changed, come or gone."""
    found = {}
    for path in paths:
        with suppress(FileNotFoundError, NotADirectoryError):
            file = os.stat(path)
            found[path] = file.st_ino, file.st_mtime_ns, file.st_size
    return found


def id_of(file: str) -> str:
    return digest(os.fsencode(file))[:16]


def alias_of(id: str) -> str:
    return f"Candidate {b32encode(bytes.fromhex(id)).decode()[:6]}"
