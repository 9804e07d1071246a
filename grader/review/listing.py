"""The source as a page shows it: each file as highlighted lines, under their true numbers."""

from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup, escape
from pygments import highlight
from pygments.formatters import HtmlFormatter

from ..common.lexers import lexer_for
from ..common.text import printable
from ..render.html import MAX_CODE, MAX_FILE
from ..render.outline import PROVIDED, Outline
from .files import file_key

MAX_LINES_OF_FILE = 3000
MAX_LINES = 10_000
MAX_OPEN = 3000  # lines; the files after them are folded and have no colours, to keep a page quick


class Listing(NamedTuple):
    key: str
    name: str  # as it is shown
    role: str
    is_open: bool
    lines: list[Markup]
    left_out: int  # lines at the end, for which the page has no room

    @property
    def is_provided(self) -> bool:
        return self.role == PROVIDED


def listings(
    outline: Outline, name_of: Callable[[str], str], hide: Callable[[str], str]
) -> Iterator[Listing]:
    """The first files get the room. A line is masked alone, so that no line can move."""
    room, room_for_lines = MAX_CODE, MAX_LINES
    for path, role in outline.roles().items():
        text = outline.work.code[path]
        lines = text.removesuffix("\n").split("\n") if text else []
        ends = accumulate(map(len, lines[: min(room_for_lines, MAX_LINES_OF_FILE)]))
        shown = lines[: sum(end <= min(room, MAX_FILE) for end in ends)]
        is_early = MAX_LINES - room_for_lines < MAX_OPEN
        room -= sum(map(len, shown))
        room_for_lines -= len(shown)
        visible = [printable(hide(line).expandtabs(4)) for line in shown]
        yield Listing(
            file_key(path),
            name_of(path),
            role,
            is_early and role != PROVIDED,
            highlighted(visible, path, outline.work.language)
            if is_early
            else list(map(escape, visible)),
            len(lines) - len(shown),
        )


def highlighted(lines: list[str], path: str, language: str) -> list[Markup]:
    text = "\n".join(lines) + "\n"
    html = highlight(text, lexer_for(path, language), HtmlFormatter(nowrap=True))
    return [Markup(line) for line in html.split("\n")[: len(lines)]]
