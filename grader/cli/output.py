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
    """Gives a function of a label, the work done and all work. Shows nothing in a pipe.

    The bar is there only while work is left, so that no message runs into it.
    """
    from rich.console import Console  # slow to import, and most grades have no bar
    from rich.progress import Progress

    console = Console(stderr=True)
    # No thread refreshes the bar, because workers are forked while it is shown.
    bar = Progress(console=console, auto_refresh=False, transient=True)
    task = bar.add_task("")

    def show(label: str, done: int, total: int) -> None:
        if done < total and console.is_terminal:
            bar.update(task, description=label, completed=done, total=total, refresh=True)
            bar.start()
        else:
            bar.live.stop()

    try:
        yield show
    finally:
        bar.live.stop()
