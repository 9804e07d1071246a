from pathlib import Path
from typing import Any

import click

from ..common.shell import command_line
from ..common.text import one_line
from ..kata.stages import CODING
from ..languages.registry import LANGUAGES
from ..model.stage import Stage
from ..rounds.planning.plan import PLAN
from ..rounds.planning.values import RANKINGS, SANDBOXES
from ..rounds.planning.writing import BUILT_IN, write_plan
from .options import stage_options
from .output import say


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
@click.option("--sandbox", metavar="|".join(SANDBOXES), help="When to use bubblewrap.")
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
      handkata plan round --portal https://kata.example.com --sender jobs@example.com
    """
    options["stages"] = (*named, *(stage.id for stage in stages))
    changes = {key: value for key, value in options.items() if value not in (None, ())}
    if not (out / PLAN).exists():
        changes = {"stages": [stage.id for stage in CODING], **changes}
    write_plan(out, changes, copies)
    say(f"The plan is in {out / PLAN}.")
    click.echo("To invite: " + one_line(command_line(["handkata", "invite", str(out)])))
