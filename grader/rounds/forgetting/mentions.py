"""Where a person is still named. Other people wrote that, so it is listed and not changed."""

import html
import json
import os
import re
from base64 import b64decode
from collections.abc import Iterator
from pathlib import Path

from ...source.names import is_archive
from ..candidates.likeness import words_in_order, words_of
from ..reviews.marks import read_reviews
from .person import Person

SHORTEST_WORD = 3  # of a name, to be looked for alone
JSON_ESCAPE = re.compile(r"(?:\\u[0-9a-f]{4}|\\[nrt])+")


def notes_naming(person: Person) -> list[str]:
    """A sentence on each. Colleagues often write only a first or a last name."""
    words = {w for name in person.names for w in words_of(name) if len(w) >= SHORTEST_WORD}
    others, found = {other.file: other.name for other in person.others}, []
    for review in read_reviews(person.record).by_key.values():
        for file, marks in review.marks.items():
            if file not in others:
                continue
            texts = [each.notes for each in (marks, *marks.kept)]
            texts += [remark.text for each in (marks, *marks.kept) for remark in each.remarks]
            theirs = words - set(words_of(others[file]))
            found += [
                f"{review.reviewer} on {others[file]}: {line.strip()[:200]!r}"
                for line in "\n".join(texts).splitlines()
                if theirs & set(words_of(line)) or is_named(person, line)
            ]
    return found


def files_naming(person: Person) -> Iterator[Path]:
    """By their text or their path. No link is followed, and no archive is opened."""
    out = person.record.out
    for folder, _, names in os.walk(out):
        for path in sorted(Path(folder, name) for name in names):
            if is_named(person, f"{path.relative_to(out)} {text_of(path)}"):
                yield path


def text_of(path: Path) -> str:
    if path.is_symlink() or not path.is_file() or is_archive(path.name):
        return ""
    try:
        data = path.read_bytes()
        if path.suffix == ".work":
            files = json.loads(data)["files"]
            data = b" ".join([data, *map(b64decode, files.values())])
    except (OSError, ValueError):
        return ""
    text = html.unescape(data.replace(b"\0", b"").decode(errors="replace"))  # UTF-16 has zeros
    return JSON_ESCAPE.sub(lambda escapes: json.loads(f'"{escapes[0]}"'), text)


def is_named(person: Person, text: str) -> bool:
    """Alex is not named by the name of another candidate, Alex Smith."""
    text, names = spaced(text), [spaced(name) for name in (*person.names, person.address) if name]
    for other in [spaced(other.name) for other in person.others if any(n in text for n in names)]:
        if other not in names and any(name in other for name in names):
            text = text.replace(other, "  ")
    return any(name.strip() and name in text for name in names)


def spaced(text: str) -> str:
    """Each word has its own space on both sides."""
    return f" {'  '.join(words_in_order(text))} "
