"""Open a round's folder for writing."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ...common.errors import UserError
from ..candidates.times import show_duration
from ..planning.following import differences, plan_of
from ..planning.plan import PLAN
from ..record.damage import damage_in
from ..record.entry import AWAITED, UPLOADED, Header
from ..record.folder import Record, Tell, Unreadable
from ..standings.outputs import Outputs
from .released import adopt, is_released_round


@contextmanager
def opened(record: Record, header: Header, tell: Tell) -> Iterator[Outputs]:
    """Lock the round, and make `header` its header. The record has it after this."""
    with record.locked(tell):
        outputs, before = Outputs(record, tell), None
        if record.exists():
            record.mend(tell)
            try:
                before = record.header()
            except Unreadable:
                tell(f"{record.folder / 'round.json'} was damaged. It now has this run's options.")
        elif is_released_round(record.out):
            before = adopt(record, outputs, tell)
        if before:
            header = with_rule_on_tests(header, [before])
            if not all(entry.problem in (*AWAITED, UPLOADED) for entry in record.entries()):
                tell_changes(before, header, tell)
            if not (record.out / PLAN).exists() and differences(plan_of(before), plan_of(header)):
                tell("To keep a round's options from run to run, see `handkata plan`.")
            if header.shards:
                header = replace(header, shards=tuple(sorted({*before.shards, *header.shards})))
        record.save_header(header)
        yield outputs


def with_rule_on_tests(header: Header, earlier: Sequence[Header]) -> Header:
    """If some candidates were never asked for tests, that holds for the round that they join."""
    if any(each.settings.tests_only_in_python for each in earlier):
        return replace(header, settings=replace(header.settings, tests_only_in_python=True))
    return header


def asked_only_python_for_tests(folder: Path) -> bool:
    record = Record(folder)
    if record.exists():
        try:
            return record.header().settings.tests_only_in_python
        except Unreadable:
            results = [entry.result for entry in record.entries() if entry.result]
            return any(result.settings.tests_only_in_python for result in results)
    return is_released_round(folder)


def require_record(record: Record, tell: Tell) -> None:
    """For a command that only reads a round. One of release 1.0.0 is given its record first."""
    if is_released_round(record.out):
        with record.locked(tell):
            if header := adopt(record, Outputs(record, tell), tell):
                record.save_header(header)
    if not record.exists():
        raise UserError(f"{record.out} is not a round. Give the folder that `batch --out` wrote.")
    for entry in record.entries():
        for sentence in damage_in(record, entry):
            tell(sentence)


def tell_changes(before: Header, now: Header, tell: Tell) -> None:
    if found := before.settings.differences(now.settings):
        tell(
            f"The earlier results were graded in another way ({found}). "
            "They are kept, but only new ones are ranked."
        )
    if before.time_limit != now.time_limit:
        tell(
            f"The time limit was {limit_of(before)}. "
            f"It is now {limit_of(now)}, for every row that has none of its own."
        )
    if before.rank_by != now.rank_by:
        tell(f"The round was ranked by {before.rank_by}. It is now ranked by {now.rank_by}.")


def limit_of(header: Header) -> str:
    return show_duration(header.time_limit) if header.time_limit else "none"
