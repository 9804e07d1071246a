from typing import BinaryIO

import click

from ..common.text import decode
from ..kata.bid_list import total_of
from ..kata.oracle.camel import Oracle
from ..kata.rules import STANDARD, Rules
from .options import rules_option
from .output import complain
from .used_rules import name_rules, point_to_kit_rules, rules_of_kit_here


@click.command()
@click.argument("file", type=click.File("rb"), default="-")
@click.option("--jokers", is_flag=True, help="Use J as a joker.")
@rules_option("Default: standard.")
def winnings(file: BinaryIO, jokers: bool, rules: Rules | None) -> None:
    """Total a list of hands and bids.

    Each line holds a hand and a bid. Without FILE, or with `-`, this reads standard input.

    \b
    Examples:
      handkata winnings input.txt
      handkata winnings --jokers - < bids.csv
    """
    text = decode(file.read(), getattr(file, "name", "The input"))
    oracle = Oracle(rules or STANDARD)
    click.echo(total_of(text, oracle.joker_key if jokers else oracle.key, complain))
    if rules_of_kit_here():
        name_rules(rules or STANDARD)
        point_to_kit_rules(rules or STANDARD)
