"""Messages and progress bars. They go to standard error, which keeps reports clean."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import click

from ..judge.checks import Progress
from ..render.text import wrap
from ..render.words import printable


def say(text: str, label: str = "") -> None:
    click.echo("\n".join(wrap(label, printable(text))))


def complain(label: str, text: str) -> None:
    click.echo(label + printable(text), err=True)


def bar(label: str, length: int) -> Any:
    """A progress bar on a terminal; nothing in a pipe."""
    hidden = not sys.stderr.isatty()
    return click.progressbar(length=length, label=label, file=sys.stderr, width=16, hidden=hidden)


@contextmanager
def bars() -> Iterator[Progress]:
    """A callback that starts a new bar for each label."""
    with ExitStack() as stack:
        shown: dict[str, Any] = {}

        def progress(label: str, done: int, total: int) -> None:
            if label not in shown:
                stack.close()
                shown[label] = stack.enter_context(bar(f"{label[:44]:<44}", total))
            shown[label].update(done - shown[label].pos)

        yield progress
