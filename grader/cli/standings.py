"""What `batch` and `merge` share: the round's folder, and its ranking in the terminal."""

import re
from collections.abc import Sequence
from pathlib import Path

import click
from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

from ..common.shell import command_line
from ..common.text import one_line
from ..render.terminal import labelled, line_width
from ..render.words import FLAGS
from ..rounds.record.entry import NOT_TIMED
from ..rounds.standings.ranking import Row, ranked, set_apart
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
    places = [*ranked(standings.rows, standings.rank_by), *((mark_of(row), row) for row in apart)]
    for rank, row in places:
        score = f"{row.score}/{row.max_score}" if row.counted else ""
        name, flagged = one_line(row.candidate.name), "flagged" if row.flags else ""
        table.add_row(*map(Text, (str(rank), name, row.verdict, score, row.time, flagged)))
    console = Console(width=line_width())
    for line in console.render_lines(table, pad=False) if table.rows else ():
        click.echo("".join(part.text for part in line).rstrip())
    if any(not row.awaited for row in apart):
        say("A row with - has no rank: it was graded in another way than the others.")
    rows = [row for _, row in places if not row.awaited]
    show_reasons("Flagged", [(row, FLAGS.get(kind, kind)) for row in rows for kind in row.flags])
    show_reasons("Not timed", [(row, NOT_TIMED) for row in rows if row.timing == NOT_TIMED])
    show_reasons("Not graded", [(row, why_not_graded(row)) for row in rows if not row.counted])
    click.echo()
    say(f"Open {out / 'index.html'} for the details and the scorecards.")
    click.echo("To review: " + one_line(command_line(["handkata", "review", str(out)])))
    for sentence in standings.warnings:
        say(sentence)


def mark_of(row: Row) -> str:
    """In place of a rank."""
    return "" if row.awaited else "-"


def show_reasons(heading: str, reasons: Sequence[tuple[Row, str]]) -> None:
    """Each reason once, after the names of all to whom it applies."""
    names: dict[str, list[str]] = {}
    for row, reason in reasons:
        names.setdefault(reason, []).append(row.candidate.name)
    if names:
        click.echo(f"\n{heading}:")
    for reason, who in names.items():
        click.echo(labelled("-", one_line(f"{', '.join(who)}: {reason}"), indent=2))


def why_not_graded(row: Row) -> str:
    if row.stages:
        return "No stage of this round is measured in every language."
    sentences = re.split(r"(?<=\.) ", " ".join(row.remark.split()))
    return " ".join(sentences[:2])  # the cause comes first, and index.html has the rest
