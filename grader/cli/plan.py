from collections.abc import Iterator, Set
from contextlib import suppress
from pathlib import Path
from typing import Any

import click
import msgspec

from ..common.errors import UserError
from ..common.shell import command_line
from ..common.text import one_line
from ..kata.stages import CODING
from ..languages.registry import LANGUAGES, SANDBOX_TRIAL
from ..model.stage import Stage
from ..render.terminal import table
from ..rounds.planning.arrivals import NO_CLOCK
from ..rounds.planning.following import differences, grading_of, plan_of
from ..rounds.planning.invitations import Invitations
from ..rounds.planning.plan import PLAN, RANDOM, Plan, read_plan
from ..rounds.planning.values import RANKINGS, SANDBOXES
from ..rounds.planning.writing import BUILT_IN, COMMENTS, write_plan
from ..rounds.record.folder import Record
from ..rounds.runs.opening import require_record
from ..rounds.runs.released import is_released_round
from ..runner.sandbox import Sandbox, choose
from .options import stage_options
from .output import say
from .planned import lacks_a_clock

FOR_THE_INVITED = {
    "stages": "They are graded on these stages, even if the kit that they have asked for others.",
    "time_limit": "They keep the limit of their invitation.",
    "rules": "They keep the rules of their invitation.",
    "rank_by": "A kit that they have may say that they are ranked in another way.",
    "portal": "A link that was sent stays as it is, so keep its address working.",
}


@click.command()
@click.argument("out", metavar="ROUND", type=click.Path(file_okay=False, path_type=Path))
@click.argument("named", metavar="[STAGE]...", nargs=-1)
@stage_options
@click.option("--time-limit", metavar="3h", help="The time that a candidate has, or none.")
@click.option("--rules", metavar="SPEC", help="House rules, or random: each gets their own.")
@click.option("--rank-by", metavar="|".join(RANKINGS), help="The order of those who passed.")
@click.option(
    "--language",
    "--languages",
    "languages",
    metavar="L",
    multiple=True,
    help=f"One to choose from; repeat it for more. Default: {', '.join(LANGUAGES)}.",
)
@click.option("--portal", metavar="URL", help="Where candidates reach the portal, or none.")
@click.option("--sender", metavar="ADDRESS", help="Who the letters are from.")
@click.option(
    "--copy",
    "copies",
    type=click.Choice(list(BUILT_IN), case_sensitive=False),
    multiple=True,
    help=f"Put the built-in wording into {PLAN}, to edit it there.",
)
@click.option(
    "--exhaustive/--no-exhaustive",
    default=None,
    help="Confirm each pass with every hand (the default), or not.",
)
@click.option("--seed", type=int, metavar="N", help="Use other random cases.")
@click.option("--time-scale", type=float, metavar="X", help="Multiply the code's time limits.")
@click.option("--sandbox", metavar="|".join(SANDBOXES), help="When to use a sandbox.")
@click.option("--grade-as", metavar="L", help="Read all work as this language, or none.")
def plan(
    out: Path,
    named: tuple[str, ...],
    stages: tuple[Stage, ...],
    copies: tuple[str, ...],
    **options: Any,
) -> None:
    """Plan a hiring round, or change its plan.

    This writes ROUND/round.toml, which the other commands then follow. Only what you give is
    changed. A round that `batch` began keeps its settings.

    \b
    Examples:
      handkata plan round --through part2 --time-limit 3h --rules random
      handkata plan round --portal https://kata.example.com
    """
    options["stages"] = (*named, *(stage.id for stage in stages))
    changes = {key: value for key, value in options.items() if value not in (None, ())}
    is_new, before = not (out / PLAN).exists(), None
    if is_new:
        changes = changes_between(Plan(stages=()), first_plan(out)) | changes
    with suppress(UserError):  # this change may be what mends the file
        before = read_plan(out)
    now = write_plan(out, changes, copies)
    say(f"The plan is in {out / PLAN}:")
    click.echo(table(summary_of(now), indent=2))
    for sentence in consequences(now, out, changes_between(before or now, now).keys()):
        say(sentence)
    if is_new:
        invite = ["handkata", "invite", str(out), "--name", "NAME", "--email", "ADDRESS"]
        click.echo("To invite: " + one_line(command_line(invite)))


def first_plan(out: Path) -> Plan:
    """That of a round which `batch` began has its settings."""
    record = Record(out)
    if not record.exists() and not is_released_round(out):
        return Plan(tuple(stage.id for stage in CODING))
    require_record(record, say)
    header = record.header()
    say(f"{out} is a round already. It keeps its rows, and each setting that you did not give.")
    is_off = header.settings.sandbox == Sandbox().level != choose("auto", SANDBOX_TRIAL).level
    return msgspec.structs.replace(plan_of(header), sandbox="off" if is_off else "auto")


def changes_between(old: Plan, new: Plan) -> dict[str, Any]:
    values = msgspec.structs.asdict(new)
    return {key: value for key, value in values.items() if value != getattr(old, key)}


def summary_of(plan: Plan) -> list[tuple[str, str]]:
    values = grading_of(plan) | {
        "languages": " ".join(plan.languages),
        "portal": plan.portal or "none",
        "sender": one_line(plan.sender) or "none",
    }
    return [(key, values[key]) for key in COMMENTS]


def consequences(plan: Plan, out: Path, changed: Set[str]) -> Iterator[str]:
    if lacks_a_clock(plan):
        yield NO_CLOCK
    if invited := len(Invitations(out).everyone()):
        for key in sorted(FOR_THE_INVITED.keys() & changed):
            yield f"Already invited: {invited}. {FOR_THE_INVITED[key]}"
    record = Record(out)
    if record.exists() and differences(plan_of(record.header()), plan):
        batch = one_line(command_line(["handkata", "batch", str(out)]))
        yield f"Earlier results are kept. The tables follow this plan after: {batch}"
        if plan.rules == RANDOM and not all(entry.rules for entry in record.entries()):
            yield "A row without an invitation then needs its rules in the roster's column rules."
