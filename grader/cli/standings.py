"""What `batch` and `merge` share: the round's folder, and its ranking in the terminal."""

from pathlib import Path

import click

from ..common.shell import command_line
from ..common.text import one_line
from ..render.terminal import fixed, number, table, wrapping
from ..rounds.ranking import ranked, set_apart
from ..rounds.tables import Standings
from .output import say

out_option = click.option(
    "--out",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The round's folder. A run adds to what is there.",
)


def show_standings(standings: Standings, out: Path) -> None:
    lines, apart = [], set_apart(standings.rows)
    for rank, row in [*ranked(standings.rows, standings.rank_by), *(("-", row) for row in apart)]:
        score = f"{row.score}/{row.max_score}" if row.counted else ""
        name, flagged = one_line(row.candidate.name), "flagged" if row.flags else ""
        lines.append((str(rank), name, row.verdict, score, row.time, flagged))
    if lines:
        click.echo(table(lines, number(4), wrapping(), fixed(), number(), fixed(), fixed()))
    if apart:
        say("A row with - has no rank: it was graded in another way than the others.")
    say(f"Open {out / 'index.html'} for the reasons and the scorecards.")
    click.echo("To review: " + one_line(command_line(["handkata", "review", str(out)])))
    for sentence in standings.warnings:
        say(sentence)
