"""Messages, and progress bars. Errors and bars go to standard error, so reports stay clean."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from ..common.text import printable
from ..render.terminal import labelled


def say(text: str, label: str = "") -> None:
    click.echo(labelled(label, printable(text)))


def complain(text: str) -> None:
    click.echo(printable(text), err=True)


@contextmanager
def progress_bar() -> Iterator[Callable[[str, int, int], None]]:
    """Gives a function of a label, the work done and all work. Shows nothing in a pipe."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    # No thread refreshes the bar, because workers are forked while it is shown.
    hidden = not console.is_terminal
    with Progress(console=console, auto_refresh=False, transient=True, disable=hidden) as bar:
        task = bar.add_task("Grading", total=None)

        def show(label: str, done: int, total: int) -> None:
            bar.update(task, description=label, completed=done, total=total, refresh=True)

        yield show
