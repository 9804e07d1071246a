import click

from ..common.errors import UserError
from ..common.folders import SOLUTIONS
from ..grading.grader import Grader, build
from ..grading.options import Options
from ..kata.functions import HAND_TYPE
from ..languages.interface import Language
from ..languages.registry import LANGUAGES, SANDBOX_TRIAL, open_submission
from ..render.terminal import labelled
from ..runner.sandbox import choose
from .output import say


@click.command()
def languages() -> None:
    """Say which languages can be graded on this machine.

    Each one that has its tools is tried with one call to the model answer.

    \b
    Examples:
      handkata languages
    """
    options = Options(choose("auto", SANDBOX_TRIAL))
    width = max(map(len, LANGUAGES))
    for name, language in LANGUAGES.items():
        (state, colour), details = try_out(language, options)
        click.echo(labelled(f"{name:<{width}}  {click.style(f'{state:<7}', fg=colour)} ", details))
    click.echo(f"\nSandbox: {options.sandbox.level}")
    if options.sandbox.problem:
        say(options.sandbox.problem)


def try_out(language: Language, options: Options) -> tuple[tuple[str, str], str]:
    """Its state with a colour, and the details."""
    try:
        tools = language.tools()
    except UserError as error:
        return ("missing", "yellow"), str(error)
    try:
        grader = Grader(build(open_submission(str(SOLUTIONS), language.name), options), options)
        works = grader.coding.replay(HAND_TYPE, [("22233",)]).is_all_right
    except UserError as error:
        return ("broken", "red"), f"{tools}: {error}"
    if not works:
        return ("broken", "red"), f"{tools}: the model answer did not run."
    return ("works", "green"), tools
