from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from pathlib import Path

import click

from ..common.errors import UserError
from ..grading.options import Options
from ..kata.stages import CODING, select
from ..model.stage import Stage
from ..rounds.candidates.candidate import Candidate
from ..rounds.candidates.listing import read_listing
from ..rounds.candidates.times import read_duration
from ..rounds.planning.following import hand_on_plan, shared_plan
from ..rounds.planning.listing import planned_listing
from ..rounds.planning.plan import PLAN, RANDOM
from ..rounds.record.entry import Header
from ..rounds.record.folder import Record
from ..rounds.record.settings import grader_ids, settings_of
from ..rounds.runs.opening import asked_only_python_for_tests
from ..rounds.runs.released import is_released_round
from ..rounds.runs.round import Round
from ..rounds.runs.shards import Shard, read_shard
from ..rounds.runs.update import Updater
from ..runner.sandbox import Sandbox
from .options import cores, grading_options, rank_option, stage_options
from .output import complain, progress_bar, say
from .planned import planned_options
from .standings import show_standings

UNPROTECTED = """\
Warning: the sandbox is basic, so the candidates' code can read and change your
files and use your network. If you do not trust them, press Ctrl-C, and grade
with --sandbox require."""


def read_columns(ctx: click.Context, _: click.Parameter, texts: Sequence[str]) -> dict[str, str]:
    columns = {}
    for text in texts:
        field, heading = (part.strip() for part in text.partition("=")[::2])
        if not field or not heading:
            raise click.BadParameter(f"{text!r} is not FIELD=HEADING, such as name=Student.")
        if field.lower() in columns:
            raise click.BadParameter(f"{field} is given twice.")
        columns[field.lower()] = heading
    return columns


@click.command()
@click.argument(
    "source", metavar="ROUND|FOLDER|ROSTER", type=click.Path(exists=True, path_type=Path)
)
@click.option(
    "--out",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="The round's folder. A run adds to what is there. A planned round needs none.",
)
@stage_options
@click.option("--time-limit", type=read_duration, metavar="3h", help="From sent to submitted.")
@rank_option("How those who passed are ranked. Default: time.", default="time")
@click.option(
    "--column",
    "columns",
    metavar="FIELD=HEADING",
    multiple=True,
    callback=read_columns,
    help="The roster's heading for a field, such as name=Student.",
)
@grading_options
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="At once; default: one per core.")
@click.option("--shard", type=read_shard, metavar="K/N", help="Only part K of N; see merge.")
@click.option("--regrade", is_flag=True, help="Also grade the work that has not changed.")
@click.option(
    "--fetch-only", is_flag=True, help="Copy the work into the round, and run none of it."
)
def batch(
    source: Path,
    out: Path | None,
    stages: tuple[Stage, ...],
    time_limit: timedelta | None,
    rank_by: str,
    columns: dict[str, str],
    options: Options,
    jobs: int | None,
    shard: Shard | None,
    regrade: bool,
    fetch_only: bool,
) -> None:
    """Grade and rank a whole hiring round.

    A planned ROUND needs no option: see `plan`.

    A FOLDER or a zip holds one submission per entry. A ROSTER (.csv or .xlsx) has the columns
    name and source, and optionally sent and submitted. A round's folder stands for its candidates.

    Every run adds to the round, and grades only what is new or changed. It exits 0 once every
    row is written, whatever the verdicts.

    \b
    Examples:
      handkata batch round
      handkata batch submissions --out round
      handkata batch roster.csv --out round --through part2 --time-limit 3h
    """
    if regrade and fetch_only:
        raise click.UsageError("Give --regrade or --fetch-only, not both.")
    if out is None and not (source / PLAN).exists():
        raise click.UsageError("Missing option '--out'. Only a planned round needs none.")
    out = out or source
    if plan := shared_plan([out, source]):
        options = planned_options(plan, out if (out / PLAN).exists() else source, options)
        stages, time_limit, rank_by = select(plan.stages), plan.limit, plan.rank_by
    candidates = candidates_in(source, out, columns, time_limit)
    if plan:
        candidates = planned_listing(source, out, candidates, say)
    if time_limit and not plan and not is_round(out) and all(c.took is None for c in candidates):
        raise UserError("--time-limit needs a roster with times in the columns sent and submitted.")
    if any(map(asked_only_python_for_tests, (source, out))):
        options = options._replace(tests_only_in_python=True)
    settings = settings_of([stage.id for stage in stages or CODING], options)
    if plan and plan.rules == RANDOM:
        settings = replace(settings, rules=RANDOM)
    hand_on_plan([source], out)
    if problem := options.sandbox.problem:
        say(f"Sandbox: {options.sandbox.level}. {problem}")
    if options.sandbox.level == Sandbox.level:
        complain(UNPROTECTED)
    shards = (shard,) if shard else ()
    header = Header(
        settings,
        time_limit,
        shards,
        sandbox_problem=problem,
        rank_by=rank_by,
        grader_ids=grader_ids(),
    )
    updater = Updater(Record(out), header, options, regrade, fetch_only)
    with progress_bar() as progress:
        standings = Round(updater, say, progress).run(candidates, shard, jobs or cores())
    show_standings(standings, out)


def is_round(folder: Path) -> bool:
    return (folder / PLAN).exists() or Record(folder).exists() or is_released_round(folder)


def candidates_in(
    source: Path, out: Path, columns: dict[str, str], time_limit: timedelta | None
) -> Sequence[Candidate]:
    if out.exists() and source.samefile(out):
        if not is_round(out):
            raise UserError(f"--out must not be the folder of submissions. Try {out / 'round'}.")
        return []  # a round's own rows need no listing
    if (out / "results.csv").exists() and source.samefile(out / "results.csv"):
        raise UserError(
            f"{source} is where this round's table goes. If it is your roster, rename it. "
            "To grade a round's own rows again, give its folder in place of the roster."
        )
    if (other := Record(source)).exists() or (source / PLAN).exists():
        return [other.copy_of(entry) for entry in other.entries()]
    listing = read_listing(source, out, columns, time_limit)
    for note in listing.notes:
        say(note)
    if not listing.candidates:
        raise UserError(f"{source} holds no submissions.")
    return listing.candidates
