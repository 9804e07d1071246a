from typing import BinaryIO

import click

from ..kata.ledger import total_of
from ..textfile import decoded
from .output import complain


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--jokers", is_flag=True, help="Take J for a joker.")
def winnings(file: BinaryIO, jokers: bool) -> None:
    """Total a list of hands and bids.

    Each line holds a hand and a bid. Without FILE, or with `-`, this reads standard input.

    \b
    Examples:
      handkata winnings input.txt
      handkata winnings --jokers - < bids.csv
    """
    text = decoded(file.read(), getattr(file, "name", "The input"))
    click.echo(total_of(text, jokers, lambda note: complain("", note)))
