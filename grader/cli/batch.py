from datetime import timedelta
from pathlib import Path

import click

from ..desk import roster
from ..desk.ranking import ranked
from ..desk.round import Round
from ..desk.times import read_duration
from ..errors import UserError
from ..grading import Options
from ..kata.model import Stage
from ..kata.stages import CODING
from ..render.words import one_line
from .options import cores, grading_options, stage_options
from .output import bar, say


@click.command()
@click.argument("source", metavar="FOLDER|ROSTER.csv", type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    metavar="DIR",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the tables and scorecards go.",
)
@stage_options
@click.option("--time-limit", type=read_duration, metavar="3h", help="From sent to submitted.")
@grading_options
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="At once; default: one per core.")
def batch(
    source: Path,
    out: Path,
    stages: tuple[Stage, ...],
    time_limit: timedelta | None,
    options: Options,
    jobs: int | None,
) -> None:
    """Grade and rank a whole hiring round.

    A FOLDER holds one submission per entry. A roster has the columns name and source, and
    optionally sent and submitted. It exits 0 once every row is written, whatever the verdicts.

    \b
    Examples:
      handkata batch submissions --out round
      handkata batch roster.csv --out round --through part2 --time-limit 3h
    """
    candidates = roster.from_folder(source, out) if source.is_dir() else roster.from_roster(source)
    if not candidates:
        raise UserError(f"{source} holds no submissions.")
    if time_limit and all(candidate.took is None for candidate in candidates):
        raise UserError("--time-limit needs a roster with times in the columns sent and submitted.")
    ids = tuple(stage.id for stage in stages or CODING)
    with bar("Grading", len(candidates)) as progress:
        round = Round(out, ids, options, time_limit)
        rows = round.run(candidates, jobs or cores(), lambda row: progress.update(1))
    for rank, row in ranked(rows):
        score = f"{row.score}/{row.max_score}" if row.statuses else ""
        name, flagged = one_line(row.candidate.name)[:30], "flagged" * bool(row.flags)
        click.echo(
            f"{rank:>4}  {name:<32}{row.verdict:<11}{score:>7}  {row.time:<10}{flagged}".rstrip()
        )
    say(f"Open {out / 'index.html'} for the reasons and the scorecards.")
