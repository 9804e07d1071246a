"""Find exact copies of the model answers, today's and those of earlier releases."""

import hashlib
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..common.folders import PARTS, SOLUTIONS
from ..model.report import Flag
from ..model.submission import Submission

LONG_ENOUGH = 700  # characters of code that two people do not write alike by chance
START = 40
RELEASED = "released_answers.toml"  # in a language's folder


class Answer(NamedTuple):
    """Enough of a model answer's fingerprint to find it in another."""

    file: str
    start: str
    length: int
    checksum: str

    def is_in(self, code: str) -> bool:
        at = code.find(self.start)
        while at >= 0 and checksum(code[at : at + self.length]) != self.checksum:
            at = code.find(self.start, at + 1)
        return at >= 0


def checksum(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()[:16]


def answer(file: str, code: str) -> Answer:
    return Answer(file, code[:START], len(code), checksum(code))


def known_answers(language: str, fingerprint: Callable[[str], str]) -> list[Answer]:
    """Without the files that every kit has, and the adapter, which anyone may take."""
    released = Path(__file__).with_name(language) / RELEASED
    found = [Answer(*row) for row in tomllib.loads(released.read_text("utf-8"))["answers"]]
    for path in sorted(filter(Path.is_file, (SOLUTIONS / language).iterdir())):
        given = PARTS / language / path.name
        is_given = given.exists() and given.read_bytes() == path.read_bytes()
        if not is_given and path.stem != "adapter":
            found.append(answer(path.name, fingerprint(path.read_text("utf-8"))))
    return [each for each in found if each.length > LONG_ENOUGH]


def copies(
    submission: Submission, fingerprint: Callable[[str], str], body_of: Callable[[str], str] = str
) -> Iterator[Flag]:
    """`body_of` gives the part of a model answer that a copy must have."""
    answers = known_answers(submission.language, lambda text: fingerprint(body_of(text)))
    for file, text in submission.code.items():
        code = fingerprint(text)
        for name in dict.fromkeys(each.file for each in answers if each.is_in(code)):
            yield Flag("copy", f"is an exact copy of the model answer {name}", file)
