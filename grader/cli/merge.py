from pathlib import Path

import click

from ..rounds.runs.merging import merge_rounds
from .output import say
from .standings import out_option, show_standings

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.argument("rounds", metavar="ROUND...", nargs=-1, required=True, type=FOLDER)
@out_option
def merge(rounds: tuple[Path, ...], out: Path) -> None:
    """Join the shards of a round, and rank them together.

    Each ROUND is a folder that `batch` wrote. All must have been graded with the same options
    and the same handkata. This grades nothing, and runs no candidate's code.

    \b
    Examples:
      handkata merge shard-1 shard-2 --out round
    """
    show_standings(merge_rounds(rounds, out, say), out)
