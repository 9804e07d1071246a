import click

from ..common.errors import UserError
from ..kata.interview import HINTS
from ..kata.stages import find
from .output import say


@click.command()
@click.argument("id")
@click.argument("number", metavar="[N]", default=1)
def hint(id: str, number: int) -> None:
    """Show a stage's first or N-th hint, weakest first.

    \b
    Examples:
      handkata hint part1
      handkata hint holdem 2
    """
    hints = HINTS[find(id).id]["hints"]
    if not 1 <= number <= len(hints):
        raise UserError(f"The hints for {id} are numbered 1 to {len(hints)}.")
    say(hints[number - 1], f"Hint {number} of {len(hints)}:")
    if number < len(hints):
        say(f"For a stronger one: handkata hint {id} {number + 1}")
