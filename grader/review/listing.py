"""The source as a page shows it: each file as highlighted lines, under their true numbers."""

from collections.abc import Callable, Iterator, Mapping
from itertools import accumulate
from typing import NamedTuple

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter

from ..common.lexers import lexer_for
from ..common.text import printable
from ..render.html import MAX_CODE, MAX_FILE
from .files import file_key

MAX_LINES_OF_FILE = 3000
MAX_LINES = 10_000


class Listing(NamedTuple):
    key: str
    name: str  # as it is shown
    lines: list[Markup]
    left_out: int  # lines at the end, for which the page has no room


def listings(
    code: Mapping[str, str], names: Mapping[str, str], language: str, hide: Callable[[str], str]
) -> Iterator[Listing]:
    """The first files get the room. A line is masked alone, so that no line can move."""
    room, room_for_lines = MAX_CODE, MAX_LINES
    for path, text in code.items():
        lines = text.removesuffix("\n").split("\n") if text else []
        ends = accumulate(map(len, lines[: min(room_for_lines, MAX_LINES_OF_FILE)]))
        shown = lines[: sum(end <= min(room, MAX_FILE) for end in ends)]
        room -= sum(map(len, shown))
        room_for_lines -= len(shown)
        coloured = highlighted(list(map(hide, shown)), path, language)
        yield Listing(file_key(path), names.get(path, path), coloured, len(lines) - len(shown))


def highlighted(lines: list[str], path: str, language: str) -> list[Markup]:
    if not lines:
        return []
    text = printable("\n".join(lines).expandtabs(4)) + "\n"
    html = highlight(text, lexer_for(path, language), HtmlFormatter(nowrap=True))
    return [Markup(line) for line in html.split("\n")[: len(lines)]]
