"""What `batch` and `merge` share: the round's folder, and its ranking in the terminal."""

from pathlib import Path

import click
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ..common.shell import command_line
from ..common.text import one_line
from ..render.terminal import line_width
from ..rounds.standings.ranking import ranked, set_apart
from ..rounds.standings.tables import Standings
from .output import say

out_option = click.option(
    "--out",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The round's folder. A run adds to what is there.",
)


def empty_table() -> Table:
    """Only the names wrap. They may be in any script, and rich knows how wide each letter is."""
    rank, score = (Column(min_width=least, no_wrap=True, justify="right") for least in (4, 0))
    verdict, time, flagged = (Column(no_wrap=True) for _ in range(3))
    columns = rank, Column(overflow="fold"), verdict, score, time, flagged
    return Table.grid(*columns, padding=(0, 2, 0, 0))


def show_standings(standings: Standings, out: Path) -> None:
    table, apart = empty_table(), set_apart(standings.rows)
    for rank, row in [*ranked(standings.rows, standings.rank_by), *(("-", row) for row in apart)]:
        score = f"{row.score}/{row.max_score}" if row.counted else ""
        name, flagged = one_line(row.candidate.name), "flagged" if row.flags else ""
        table.add_row(*map(Text, (str(rank), name, row.verdict, score, row.time, flagged)))
    console = Console(width=line_width())
    for line in console.render_lines(table, pad=False) if table.rows else ():
        click.echo("".join(part.text for part in line).rstrip())
    if apart:
        say("A row with - has no rank: it was graded in another way than the others.")
    say(f"Open {out / 'index.html'} for the reasons and the scorecards.")
    click.echo("To review: " + one_line(command_line(["handkata", "review", str(out)])))
    for sentence in standings.warnings:
        say(sentence)
