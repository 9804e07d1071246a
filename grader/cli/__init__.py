"""The `handkata` command. Each subcommand is a module, imported only when it is used."""

import atexit
import gc
import io
import os
import sys
from importlib import import_module
from typing import Any

import click

from ..common.errors import message_for
from ..common.interrupts import stop_on_signals
from .output import complain
from .patterns import expanded

GROUPS = {
    "For candidates": (
        "practice",
        "start",
        "watch",
        "grade",
        "hint",
        "answer",
        "explain",
        "winnings",
    ),
    "For interviewers": ("start", "grade", "batch", "review", "twist", "merge", "fetch"),
    "To run a round": ("plan", "invite", "portal", "join", "forget"),
    "To check the grader": ("languages", "selftest"),
}
COMMANDS = {name for names in GROUPS.values() for name in names}
CANNOT_GRADE = 2
INTERRUPTED = 130


def command_named(name: str) -> click.Command:
    command: click.Command = getattr(import_module(f".{name}", __name__), name)
    return command


def summary_of(name: str) -> str:
    return command_named(name).get_short_help_str(limit=80)


class Commands(click.Group):
    def main(self, args: Any = None, *others: Any, **options: Any) -> Any:
        if args is None and sys.platform == "win32":
            args = expanded(sys.argv[1:])
        return super().main(args, *others, **options)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return command_named(cmd_name) if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, names in GROUPS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), summary_of(name)) for name in names])

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        ctx.color = False if os.environ.get("NO_COLOR") else None
        gc.set_threshold(500_000)  # cases are many small objects, and hold no cycles
        atexit.register(gc.freeze)  # then Python does not search them all again as it ends
        stop_on_signals()
        try:
            return super().invoke(ctx)
        except (BrokenPipeError, click.ClickException, click.exceptions.Exit):
            raise  # click deals with these
        except Exception as error:  # exit code 1 would look like a verdict
            complain(f"Error: {message_for(error)}")
            ctx.exit(CANNOT_GRADE)
        except KeyboardInterrupt:
            click.echo("\nStopped.", err=True)
            ctx.exit(INTERRUPTED)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="handkata", prog_name="handkata")
def main() -> None:
    """A card-ranking kata, with a grader that names the mistake.

    \b
    Examples:
      handkata start my-kata      get the statements and skeletons
      handkata watch my-kata      grade on every save
      handkata grade alex.zip     grade a submission
    """
