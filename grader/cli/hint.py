import click

from ..common.errors import UserError
from ..common.shell import command_line
from ..kata.interview import hints_for
from ..kata.rules import STANDARD, Rules
from ..kata.stages import WITH_SUITS, find
from ..render.words import rules_words
from .options import rules_option
from .output import say
from .used_rules import name_rules, point_to_kit_rules


@click.command()
@click.argument("id")
@click.argument("number", metavar="[N]", default=1)
@rules_option("Default: standard.")
def hint(id: str, number: int, rules: Rules | None) -> None:
    """Show a stage's first or N-th hint, weakest first.

    \b
    Examples:
      handkata hint part1
      handkata hint holdem 2
    """
    stage, used = find(id), rules or STANDARD
    hints = hints_for(stage.id, used)
    if not 1 <= number <= len(hints):
        raise UserError(f"The hints for {id} are numbered 1 to {len(hints)}.")
    name_rules(used)
    say(hints[number - 1], f"Hint {number} of {len(hints)}:")
    if number < len(hints):
        again = ["handkata", "hint", id, str(number + 1), *rules_words(used.spec)]
        click.echo(f"For a stronger one: {command_line(again)}")
    if stage not in WITH_SUITS:  # house rules do not change Hold'em
        point_to_kit_rules(used)
