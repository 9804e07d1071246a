import click

from ..common.errors import UserError
from ..common.shell import command_line
from ..kata.interview import hints_for
from ..kata.rules import STANDARD, Rules
from ..kata.stages import find
from ..render.words import rules_words
from .options import rules_option
from .output import say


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
    hints = hints_for(find(id).id, rules or STANDARD)
    if not 1 <= number <= len(hints):
        raise UserError(f"The hints for {id} are numbered 1 to {len(hints)}.")
    say(hints[number - 1], f"Hint {number} of {len(hints)}:")
    if number < len(hints):
        again = ["handkata", "hint", id, str(number + 1), *rules_words((rules or STANDARD).spec)]
        click.echo(f"For a stronger one: {command_line(again)}")
