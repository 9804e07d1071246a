"""Text and tables that fit the terminal. click.echo drops the colours where they do not belong."""

import shutil
from collections.abc import Iterable, Sequence
from io import StringIO

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

MAX_WIDTH = 100
Cell = str | tuple[str, str]  # a text, or a text and its colour


def table(rows: Iterable[Sequence[Cell]], *columns: Column, indent: int = 0, gap: int = 2) -> str:
    """Rows without borders. A cell is shown as it is, never as markup."""
    grid = Table.grid(*columns, padding=(0, gap, 0, 0))
    for row in rows:
        grid.add_row(*(Text.assemble(cell) for cell in row))
    width = min(shutil.get_terminal_size().columns, MAX_WIDTH) - 1 - indent
    stream = StringIO()
    console = Console(file=stream, width=max(width, 40), color_system="standard")
    console.print(grid)
    return "\n".join((" " * indent + line).rstrip() for line in stream.getvalue().splitlines())


def fixed(width: int = 0) -> Column:
    """A column that does not wrap."""
    return Column(min_width=width, no_wrap=True)


def number(width: int = 0) -> Column:
    return Column(min_width=width, no_wrap=True, justify="right")


def wrapping() -> Column:
    return Column(overflow="fold")


def labelled(label: str, text: str, indent: int = 0) -> str:
    """The text, wrapped beside its label."""
    if not label:
        return table([[text]], wrapping(), indent=indent)
    return table([[label, text]], fixed(), wrapping(), indent=indent, gap=1)
