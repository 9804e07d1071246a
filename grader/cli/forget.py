from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from ..common.errors import UserError
from ..common.text import one_line
from ..rounds.candidates.likeness import is_respelled
from ..rounds.forgetting.erasing import cleaned_reviews, erase, is_inside, require_inside
from ..rounds.forgetting.kept import cleaned_copies
from ..rounds.forgetting.mentions import files_naming, notes_naming
from ..rounds.forgetting.person import Person, everyone_in, files_of, find_person
from ..rounds.planning.plan import read_plan
from ..rounds.record.folder import Record
from ..rounds.record.forgotten import Forgotten
from ..rounds.runs.opening import require_record
from .merge import FOLDER
from .output import say


@click.command()
@click.argument("rounds", metavar="ROUND...", nargs=-1, required=True, type=FOLDER)
@click.option("--who", metavar="NAME|ADDRESS", required=True, help="The candidate.")
@click.option("--yes", is_flag=True, help="Do not ask first.")
@click.option("--allow", is_flag=True, help="Let a forgotten person be listed or invited again.")
def forget(rounds: tuple[Path, ...], who: str, yes: bool, allow: bool) -> None:
    """Remove a person from rounds, for good.

    Their work, results, marks, letters and link go. It shows the files and asks first. A later
    run leaves the person out, even if a roster still lists them.

    \b
    Examples:
      handkata forget round --who ada@example.com
    """
    records, who = list({out.resolve(): Record(out) for out in rounds}.values()), who.strip()
    if not who:
        raise click.UsageError("--who needs a name or an address.")
    for record in records:
        require_inside(record)
        if not read_plan(record.out):
            require_record(record, say)
    if allow:
        let_in(records, who)
        return
    people = people_called(records, who)
    for person in people:
        show_what_goes(person)
    if not yes and not is_confirmed():
        say("Nothing is deleted. To go on without the question, add --yes.")
        raise click.exceptions.Exit(1)
    for person in people:
        with person.record.locked(say):
            now = find_person(person.record, who)  # another run may have changed the round
            if not now or now.entry.file != person.entry.file:
                raise UserError(f"{person.record.out} has changed. Run the same command again.")
            erase(now, say)
        say(f"{now.label} is forgotten in {now.record.out}.")
        show_list("These files still hold the name or the address:", files_naming(now))
    say("Nothing outside the round is changed: rosters, other copies and your mail stay.")


def people_called(records: Sequence[Record], who: str) -> list[Person]:
    found = {record: find_person(record, who) for record in records}
    people = [person for person in found.values() if person]
    if not people:
        everyone = [person for record in records for person in everyone_in(record)]
        near = sorted({each.label for each in everyone if is_respelled(each.entry.name, who)})
        advice = f"Did you mean {' or '.join(near[:5])}?" if near else "Give the whole name."
        raise UserError(f"Nobody in {', '.join(str(r.out) for r in records)} is {who!r}. {advice}")
    if len(addresses := {person.address for person in people} - {""}) > 1:
        raise UserError(f"{who!r} fits {' and '.join(sorted(addresses))}. Give one address.")
    for record, person in found.items():
        if not person:
            say(f"Nobody in {record.out} is {who!r}. They may have another name or address there.")
    return people


def show_what_goes(person: Person) -> None:
    record, files = person.record, files_of(person)
    say(
        f"{person.label}, in {record.out}" + ("" if person.entry.file else ", is already forgotten")
    )
    show_list("These will be deleted:", files)
    reviews = cleaned_reviews(person, lambda _: None)
    copies = [path for path in cleaned_copies(person) if path not in files]
    tables = ["the tables, and other candidates' pages"]
    show_list("They will be taken out of:", [*tables, *reviews, *copies])
    stay = "These notes may name them, and stay. Ask who wrote them:"
    show_list(stay, notes := list(notes_naming(person)))
    if notes:
        say("A blind review will show the name there: the round keeps no name to hide.")
    outside = [each for each in sorted(person.sources) if not is_inside(record, Path(each))]
    show_list("Their own work is outside the round, and stays:", outside)


def show_list(heading: str, items: Iterable[object]) -> None:
    if lines := [f"  {one_line(str(item))}" for item in items]:
        click.echo("\n".join([heading, *lines]))


def is_confirmed() -> bool:
    try:
        return click.confirm("This cannot be undone. Go on?")
    except click.Abort:  # such as the end of the input
        click.echo()
        return False


def let_in(records: Sequence[Record], who: str) -> None:
    if not (knowing := [record for record in records if Forgotten(record).called(who)]):
        raise UserError(f"Nobody called {who!r} is forgotten here.")
    for record in knowing:
        with record.locked(say):
            Forgotten(record).allow(who)
        say(f"{who} may be listed or invited again in {record.out}. Nothing is restored.")
