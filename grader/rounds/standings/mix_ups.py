"""Work that may be another candidate's."""

from collections.abc import Sequence

from ..record.entry import KIT_RULES, Entry
from .ranking import Row


def whose_rules(entry: Entry, row: Row, entries: Sequence[Entry]) -> str:
    """A sentence, if the kit has rules that only one other person got.

    It is never stored, so it reaches no blind review, and goes when that person is forgotten.
    """
    if KIT_RULES not in row.remark:
        return ""
    owners = [other for other in entries if f"{KIT_RULES} {other.rules}, but " in row.remark]
    if len(owners) != 1 or owners[0] is entry:
        return ""
    return f"Its kit has the rules of {owners[0].name}, so this may be their work."
