"""Why a candidate did not pass, in a sentence for the table."""

from ..common.errors import UserError
from ..rounds.record.entry import AWAITED, DAMAGED, FETCHED, UPLOADED, WAITING
from ..rounds.record.folder import Record
from .current import Item, State
from .evidence import Reader

NOT_SHOWN = "The reason may name the candidate, so it is not shown."


def reason(record: Record, state: State, item: Item, blind: bool) -> str:
    """It is kept in the state, because masking has to read the work."""
    if item.id not in state.reasons:
        state.reasons[item.id] = new_reason(record, state, item, blind)
    return state.reasons[item.id]


def new_reason(record: Record, state: State, item: Item, blind: bool) -> str:
    entry, row = item.entry, item.row
    if not row.stages:
        is_ours = entry.problem in (DAMAGED, FETCHED, WAITING, UPLOADED, *AWAITED)
        return entry.problem if is_ours or not blind else NOT_SHOWN
    failed = [id for id, stage in row.stages.items() if stage.problem and id not in row.left_out]
    if not failed:
        return entry.lateness(state.header.time_limit)
    problem = row.stages[failed[0]].problem
    if blind:
        try:
            problem = Reader(record, state, item, blind).hide(problem)
        except UserError:  # a damaged file; without the work, a name could get through
            problem = NOT_SHOWN
    return f"{failed[0]}: {problem}"
