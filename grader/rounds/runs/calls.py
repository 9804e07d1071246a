"""Add the result of a follow-up call to a candidate's row. It changes no verdict and no rank."""

import os
import time
from dataclasses import replace

from ...common.errors import UserError
from ...model.report import Report
from ...render import html, json
from ...source.reading import Source
from ..record.damage import read_whole, store
from ..record.entry import Entry
from ..record.folder import Record, Tell, new_id
from ..record.stored import copy_of_shown_work
from ..standings.outputs import Outputs
from ..standings.tables import publish


def who_handed_in(record: Record, source: Source) -> Entry:
    """The candidate whose work in the round has the same files."""
    found = []
    for entry in record.entries():
        if entry.shown_work and read_whole(entry, record.work_file(entry, entry.shown_work)):
            files = copy_of_shown_work(record, entry).open().files
            if sorted(files.values()) == sorted(source.files.values()):
                found.append(entry)
    label = source.label
    named = [
        e for e in found if label == e.source or os.path.abspath(label) == os.path.abspath(e.source)
    ]
    if len(named) == 1 or len(found) == 1:
        return (named or found)[0]
    if not found:
        raise UserError(f"Nobody in {record.out} handed in the files of {label}.")
    sources = ", ".join(entry.source for entry in found[:5])
    raise UserError(f"Several candidates handed in these files. Give --since one of: {sources}.")


def add_call(record: Record, entry: Entry, report: Report, tell: Tell) -> None:
    with record.locked(tell):
        entry, id = record.entry(entry.file), new_id()
        texts = {".json": json.render(report), ".html": html.render(report, entry.name)}
        for suffix, text in texts.items():
            entry = store(record, entry, record.result_file(entry, id, suffix), text.encode())
        record.save(replace(entry, calls=(*entry.calls, id), changed=time.time()))
        outputs = Outputs(record, tell)
        for warning in publish(outputs, record.header(), record.entries()).warnings:
            tell(warning)
        outputs.check()
    tell(f"Added to the row of {entry.name} in {record.out}.")
