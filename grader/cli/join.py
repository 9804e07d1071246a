from pathlib import Path

import click

from ..rounds.record.folder import Record
from ..rounds.runs.joining import join_rows
from ..rounds.runs.opening import require_record
from .merge import FOLDER
from .output import say
from .standings import show_standings


@click.command()
@click.argument("out", metavar="ROUND", type=FOLDER)
@click.argument("old")
@click.argument("new")
def join(out: Path, old: str, new: str) -> None:
    """Make one row of two that are the same person.

    OLD and NEW are the names of their folders in ROUND/record. The row gets the name of NEW,
    and keeps the results and marks of both. `batch` prints this command when it is in doubt.

    \b
    Examples:
      handkata join round ada-byron ada-lovelace
    """
    require_record(Record(out), say)
    show_standings(join_rows(Record(out), old, new, say), out)
