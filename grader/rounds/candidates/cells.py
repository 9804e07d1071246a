"""What a roster's cells show that its headings do not: where the work is, and who is no person."""

import os
import re
from pathlib import Path

from ...source import git
from ...source.names import is_archive, is_document
from .columns import HEADINGS, Columns, plain_words
from .sheets import Line

GIT_HOSTS = ("github.com/", "www.github.com/", "gitlab.com/", "bitbucket.org/", "codeberg.org/")
REPOSITORY = re.compile(rf"({'|'.join(map(re.escape, GIT_HOSTS))})[^/\s]+/[^/\s]|\.git/?$|^git@")
NOT_A_NAME = re.compile(
    r"(?i)(e\.g\.|eg:|z\. ?b\.|for example|please|enter|fill in|do not|one row) "
    r"|(example|sample|note|instructions?)( candidate| name| row)?(:|$| - )"
    r"|.*\((example|sample|required|optional)\)|(required|optional)$|# |```|<.*>$|\[.*\]$|\(.*\)$"
    r"|(the |your |candidate.s |first and last |first |full )+name\b|name of "
)
ABOUT_THE_ROW = re.compile(r"(?i)example row|(delete|remove) this (row|line)|yyyy.mm|(dd|mm).yyyy")


def locate(source: str, folder: Path) -> str:
    """A path starts at the roster's folder."""
    if not source:
        return ""
    path = folder / os.path.expanduser(source)
    for place in (path, folder / source.replace("\\", "/")):
        if os.path.exists(place):
            return str(place)
    if source.startswith(GIT_HOSTS):
        return f"https://{source}"
    return source if git.is_url(source) else str(path)


def is_work(text: str, folder: Path) -> bool:
    if REPOSITORY.search(text) or is_archive(text) or text.startswith("file://"):
        return True
    return bool(text.strip("./")) and not is_document(text) and os.path.exists(locate(text, folder))


def column_of_work(header: Line, lines: list[Line], columns: Columns, folder: Path) -> int:
    """An applicant tracker's Source says where a person was found, and another column has the work.

    Only a column with words gives way to any other. One with links, or with nothing, may be right.
    """

    def texts(at: int) -> list[str]:
        return [line.cells[at] for line in lines if any(line.cells[at : at + 1])]

    def works(at: int) -> int:
        return sum(is_work(text, folder) for text in set(texts(at)))

    chosen = columns["source"][0]
    words = [text for text in texts(chosen) if not git.is_url(text) and not is_work(text, folder)]
    taken = {at for found in columns.values() for at in found}
    free = [at for at in range(len(header.cells)) if at not in taken]
    usual = "|".join(HEADINGS["source"][:2])
    named = [at for at in free if re.fullmatch(usual, plain_words(header.cells[at]))]
    if len(words) > len(texts(chosen)) / 2:
        return max([chosen, *(list(filter(works, named)) or free)], key=works)
    return chosen if works(chosen) else max([chosen, *named], key=works)


def is_instruction(line: Line, cells: dict[str, str], folder: Path) -> bool:
    """Whether the row explains the columns, or is an example. One with real files never is."""
    if os.path.exists(locate(cells.get("source", ""), folder)):
        return False
    name = cells.get("name", "")
    is_sentence = len(cells) == 1 and sum(word.islower() for word in name.split()) > 4
    if is_sentence or NOT_A_NAME.match(name):
        return True
    return any(map(ABOUT_THE_ROW.match, line.cells)) and not is_work(
        cells.get("source", ""), folder
    )
