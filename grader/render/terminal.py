"""Text that fits the terminal. Not with rich: its import takes a tenth of a quick grade."""

import shutil
import textwrap
from collections.abc import Sequence

from click import unstyle

MAX_WIDTH = 100
MIN_ROOM = 20  # for the text beside a label


def line_width() -> int:
    return max(min(shutil.get_terminal_size().columns, MAX_WIDTH) - 1, 40)


def labelled(label: str, text: str, indent: int = 0, wrap: bool = True) -> str:
    """The text, wrapped beside its label. The label may have colours."""
    start = " " * indent + (f"{label} " if label else "")
    margin = len(unstyle(start))
    room = max(line_width() - margin, MIN_ROOM)
    lines = []
    for line in text.split("\n"):
        lines += (textwrap.wrap(line, room, break_on_hyphens=False) or [""]) if wrap else [line]
    return (start + ("\n" + " " * margin).join(lines)).rstrip()


def table(
    rows: Sequence[tuple[str, str]], least: int = 0, indent: int = 0, whole: Sequence[str] = ()
) -> str:
    """Labels and their texts. The labels take at least so many characters.

    A text is wrapped unless its label is in `whole`.
    """
    width = max([least, *(len(label) for label, _ in rows)])
    return "\n".join(
        labelled(label.ljust(width + 1), text, indent, label not in whole) for label, text in rows
    )
