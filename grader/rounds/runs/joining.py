"""Make one row of two that are one person's."""

import time
from dataclasses import replace

from ...common.errors import UserError
from ..forgetting.erasing import delete, require_inside
from ..forgetting.person import Person, everyone_in, pages_of
from ..planning.invitations import Invitations
from ..record.folder import Record, Tell
from ..reviews.joining import joined
from ..reviews.marks import read_reviews, review_lock, save_review
from ..standings.outputs import Outputs
from ..standings.tables import Standings, publish
from .merging import combined, copy_files


def join_rows(record: Record, old_file: str, new_file: str, tell: Tell) -> Standings:
    """The old row stays. It gets the new one's name, work and marks, and keeps its own."""
    require_inside(record)
    with record.locked(tell):
        old, new = row_of(record, old_file), row_of(record, new_file)
        if old.entry.file == new.entry.file:
            raise UserError("Give two different rows.")
        invited = {each.email for each in Invitations(record.out).everyone()}
        if old.entry.id in invited and new.entry.id in invited:
            raise UserError("Both rows have an invitation. Remove one with `handkata forget`.")
        who = old.entry if old.entry.id in invited else new.entry
        changed = time.time() if new.entry.work else 0  # the later one's work counts
        both = combined(old.entry, replace(new.entry, changed=changed))
        entry = replace(both, name=who.name, id=who.id)
        copy_files(record.folder / new_file, record, entry)
        record.save(entry)
        move_marks(record, new_file, old_file)
        for path in [*pages_of(new), record.folder / new_file]:
            if path.parent.name != "kept":
                delete(record, path, tell)
        outputs = Outputs(record, tell)
        standings = publish(outputs, record.header(), record.entries())
        outputs.check()
    return standings


def row_of(record: Record, file: str) -> Person:
    for person in everyone_in(record):
        if person.entry.file == file and not person.entry.is_damaged:
            return person
    raise UserError(f"{record.out} has no row {file!r}. Give a folder's name in {record.folder}.")


def move_marks(record: Record, source: str, target: str) -> None:
    with review_lock(record):
        for review in read_reviews(record).by_key.values():
            marks = dict(review.marks)
            if moved := marks.pop(source, None):
                marks[target] = joined(marks.get(target, moved), moved)
                save_review(record, replace(review, marks=marks))
