"""The files of one version of a candidate's work, as a reviewer reads them."""

import os
from dataclasses import replace

from ..common.errors import UserError
from ..languages.registry import OTHER, find_submission
from ..model.submission import Submission
from ..rounds.record.entry import Entry
from ..rounds.record.folder import Record
from ..rounds.record.work import digest


def work_of(record: Record, entry: Entry, work: str) -> Submission:
    """If the grader cannot read the work, a person may: then every text file counts as code."""
    source = record.copy_of(replace(entry, work=work)).open()
    language = next((result.language for result in entry.results if result.work == work), None)
    try:
        return find_submission(source, language)
    except UserError:
        texts = {name: data for name, data in source.files.items() if b"\0" not in data}
        return Submission(source.label, texts, OTHER, code_suffixes=("",))


def files_of(record: Record, entry: Entry, work: str) -> dict[str, str]:
    """The text of each file, by its path."""
    return work_of(record, entry, work).code


def file_key(path: str) -> str:
    """What a page calls a file. The path may hold the candidate's name."""
    return f"file-{digest(os.fsencode(path))[:12]}"
