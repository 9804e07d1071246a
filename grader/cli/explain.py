import click

from ..common.errors import UserError
from ..kata import explain as explanations
from ..kata.oracle.camel import Oracle
from ..kata.rules import STANDARD, Rules
from .options import rules_option
from .output import say
from .used_rules import name_rules, point_to_kit_rules


@click.command()
@click.argument("cards", metavar="HAND...", nargs=-1, required=True)
@click.option("--poker-style", is_flag=True, help="Break ties by groups.")
@click.option("--real-deck", is_flag=True, help="Allow four cards of a rank.")
@click.option("--jokers", is_flag=True, help="Use J as a joker.")
@rules_option("Default: standard.")
def explain(cards: tuple[str, ...], rules: Rules | None, **flags: bool) -> None:
    """Say what some cards are under the rules, and why.

    Give one hand, two hands, or seven Hold'em cards. Put a hand with `?` in quotes.

    \b
    Examples:
      handkata explain KK7K2
      handkata explain 33332 2aaaa --poker-style
      handkata explain "2345?" 23456
      handkata explain Ah 2h 3h 4h 5h 10c Kd
    """
    chosen = [name.replace("_", "-") for name, given in flags.items() if given]
    if len(chosen) > 1:
        raise UserError(f"Choose one of --{' and --'.join(chosen)}.")
    lines = explanations.explain(Oracle(rules or STANDARD), cards, *chosen)
    if rules:
        click.echo(f"Rules: {rules.spec}")
    else:
        name_rules(STANDARD)
    for line in lines:
        say(line)
    point_to_kit_rules(rules or STANDARD)
