"""Read a candidate's report and work back from the record."""

import json
from dataclasses import replace

import msgspec

from ...common.errors import UserError
from ...languages.registry import DEFAULT
from ...model.report import Report
from .damage import read_whole
from .entry import Entry
from .folder import Record
from .work import Copied


def report_of(record: Record, entry: Entry) -> Report | None:
    """The result that counts, without its code. Any release may have written it."""
    return stored_report(record, entry, entry.current) if entry.current else None


def last_call(record: Record, entry: Entry) -> Report | None:
    return stored_report(record, entry, entry.calls[-1]) if entry.calls else None


def stored_report(record: Record, entry: Entry, id: str) -> Report:
    path = record.result_file(entry, id, ".json")
    if (data := read_whole(entry, path)) is None:
        raise UserError(f"{path} is damaged or missing. Restore it, or grade again.")
    try:
        fields = {"language": DEFAULT, "code": {}} | json.loads(data)
        return msgspec.convert(fields, Report)
    except (ValueError, TypeError, msgspec.ValidationError) as error:
        raise UserError(f"{path} is damaged: {error}. Restore it, or grade again.") from error


def copy_of_shown_work(record: Record, entry: Entry) -> Copied:
    return record.copy_of(replace(entry, work=entry.shown_work))
