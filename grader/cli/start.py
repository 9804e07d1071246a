from pathlib import Path

import click

from ..common.shell import command_line
from ..grading.kit import write_kit
from ..kata.stages import STAGES
from ..model.stage import Stage
from .options import language_option, stage_options
from .output import say


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@stage_options
@language_option("Default: python.")
def start(folder: Path, stages: tuple[Stage, ...], language: str | None) -> None:
    """Write a kit of statements, skeletons and examples.

    The kit has all stages unless you choose some; the stage `tests` is only for Python. It
    needs only the language's usual tools, and holds no hints or answers. Run this again to add
    stages: your work is never overwritten.

    \b
    Examples:
      handkata start my-kata
      handkata start take-home --through part2 --stage tests
      handkata start holdem --stage holdem --stage showdown --language java
    """
    new = write_kit(folder, stages or tuple(STAGES.values()), language)
    say(f"Wrote {len(new)} new files in {folder}." if new else f"{folder} has all these stages.")
    statements = [name for name in new if name in {f"{s.module}.md" for s in STAGES.values()}]
    if statements:
        say(f"read {folder / statements[0]}, and keep this running while you work:", "Next:")
        click.echo("      " + command_line(["handkata", "watch", str(folder)]))
