from pathlib import Path

import click

from ..common.errors import UserError
from ..common.text import one_line
from ..rounds.planning.arrivals import NO_CLOCK
from ..rounds.planning.people import read_people, read_person
from ..rounds.planning.plan import require_plan
from ..rounds.record.folder import Record
from ..rounds.runs.inviting import invite_all
from .output import say
from .planned import first_header, lacks_a_clock


@click.command()
@click.argument("out", metavar="ROUND", type=click.Path(file_okay=False, path_type=Path))
@click.option("--name", metavar="NAME", help="As the letters will greet them.")
@click.option("--email", metavar="ADDRESS", help="It tells the candidates apart.")
@click.option("--language", metavar="L", help="Default: their choice, or the plan's first by mail.")
@click.option("--limit", metavar="4h", help="Their own time limit. Default: the plan's.")
@click.option(
    "--roster",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="A .csv or .xlsx with the columns name and email, and maybe language, limit and rules.",
)
@click.option("--update", is_flag=True, help="Correct an invitation, and write its draft again.")
def invite(out: Path, roster: Path | None, update: bool, **options: str | None) -> None:
    """Invite candidates to a planned round.

    Each gets a draft in ROUND/outbox, with their link or their kit. You send it: this command
    sends no mail. Inviting someone again changes nothing, unless you add --update.

    \b
    Examples:
      handkata invite round --name "Ada Lovelace" --email ada@example.com
      handkata invite round --roster people.csv
    """
    given = {field: text for field, text in options.items() if text is not None}
    if roster and given.keys() & {"name", "email"}:
        raise click.UsageError("Give --roster, or --name and --email, not both.")
    if not roster and not given.keys() >= {"name", "email"}:
        raise click.UsageError("Give --name and --email, or --roster.")
    plan = require_plan(out)
    try:
        people = read_people(roster, plan, given) if roster else [read_person(given, plan)]
    except ValueError as error:
        raise UserError(f"{error}.") from error
    record = Record(out)
    header = record.header() if record.exists() else first_header(plan)
    if invite_all(record, header, plan, people, update, lambda text: click.echo(one_line(text))):
        say("No mail is sent. Send each new draft; for webmail, its text is in the .txt beside it.")
        if lacks_a_clock(plan) or (not plan.portal and any(each.limit for each in people)):
            say(NO_CLOCK)
