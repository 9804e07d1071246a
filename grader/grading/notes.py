"""A candidate's notes: NOTES.md, and what they wrote in a README."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from pathlib import Path

from .. import languages
from ..kata.interview import own_lines
from ..languages.released_examples import as_released
from ..languages.roots import is_notes
from ..model.submission import Submission
from .kit import README, RELEASED_WORDING, WHAT_COUNTS
from .live_kit import HOW_TO_RUN, LIVE_README

MAX_NOTES = 20_000
MAX_README = 2 * MAX_NOTES  # with the kit's own text
KIT_LINES = 3  # a README with fewer lines of the kit's did not start as the kit's
LONG = 25  # characters; a shorter piece of the kit's text may be anyone's, such as a heading
LAYOUT = re.compile(r"^\s*[-*+]\s|[\s\\]")  # what a formatter may change
ONLY_MARKUP = re.compile(r"\s*```\w*\s*|\W*")


def notes_in(work: Submission) -> dict[str, str]:
    """The text of each file that has notes. Of the kit's README, only the added lines count."""
    found = {}
    for name in sorted(filter(is_notes, work.files), key=str.lower):
        text = work.text_of(name)
        if name.lower().startswith("readme"):
            text = without_kit_lines(text[:MAX_README])
        if text.strip():
            found[name] = text[:MAX_NOTES]
    return {name: text for name, text in found.items() if own_lines(text)} or found


def joined_notes(work: Submission) -> str:
    return "\n\n".join(notes_in(work).values())[:MAX_NOTES]


def without_kit_lines(readme: str) -> str:
    text = readme
    for now, before in RELEASED_WORDING.items():
        text = text.replace(before, now)
    kept, count = [], 0
    for _, lines in groupby(text.split("\n"), key=lambda line: not line.strip()):
        paragraph = list(lines)
        own = list(lines_not_ours(paragraph))
        count += len(paragraph) - len(own)
        if own == paragraph or not all(map(ONLY_MARKUP.fullmatch, own)):
            kept += own
    if count < KIT_LINES:
        return readme
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept)).strip("\n")


def lines_not_ours(paragraph: list[str]) -> Iterator[str]:
    """An editor may have wrapped the kit's sentences in another way."""
    whole_line, all_text = kit_wording()
    is_ours = False
    for line in paragraph:
        plain = LAYOUT.sub("", line)
        is_piece = (is_ours or len(plain) >= LONG) and plain in all_text
        is_ours = not ONLY_MARKUP.fullmatch(line) and bool(is_piece or whole_line.fullmatch(plain))
        if not is_ours:
            yield line


@cache
def kit_wording() -> tuple[re.Pattern[str], str]:
    """A pattern for a line of any kit's README, and all their text. Both are without layout."""
    templates: list[Path] = []
    for name in (README, HOW_TO_RUN):
        templates += Path(languages.__file__).parent.glob(f"*/templates/{name}")
    templates += [WHAT_COUNTS, LIVE_README]
    text = "".join(path.read_text(encoding="utf-8") for path in templates)
    text += as_released(text)
    lines = [LAYOUT.sub("", line) for line in text.split("\n") if not line.startswith("{%")]
    patterns = [".{0,60}".join(map(re.escape, re.split(r"(?:{{.*?}})+", line))) for line in lines]
    return re.compile("|".join(patterns)), "".join(lines)
