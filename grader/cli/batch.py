from datetime import timedelta
from pathlib import Path

import click

from ..common.errors import UserError
from ..common.text import one_line
from ..grading.grader import Options
from ..kata.stages import CODING
from ..model.stage import Stage
from ..render.terminal import fixed, number, table, wrapping
from ..rounds.listing import read_listing
from ..rounds.ranking import ranked
from ..rounds.round import Round
from ..rounds.times import read_duration
from .options import cores, grading_options, stage_options
from .output import progress_bar, say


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
    candidates = read_listing(source, out, {}, time_limit).candidates
    if not candidates:
        raise UserError(f"{source} holds no submissions.")
    if time_limit and all(candidate.took is None for candidate in candidates):
        raise UserError("--time-limit needs a roster with times in the columns sent and submitted.")
    ids = tuple(stage.id for stage in stages or CODING)
    with progress_bar() as progress:
        rows = Round(out, ids, options, time_limit).run(candidates, jobs or cores(), progress)
    lines = []
    for rank, row in ranked(rows):
        score = f"{row.score}/{row.max_score}" if row.stages else ""
        name, flagged = one_line(row.candidate.name), "flagged" if row.flags else ""
        lines.append((str(rank), name, row.verdict, score, row.time, flagged))
    click.echo(table(lines, number(4), wrapping(), fixed(), number(), fixed(), fixed()))
    say(f"Open {out / 'index.html'} for the reasons and the scorecards.")
