"""Open the work that a command names, with the rules of its kit."""

from typing import NamedTuple

from ..grading.kit_settings import kit_rules
from ..kata.rules import Rules
from ..languages.registry import find_submission
from ..model.submission import Submission
from ..source.reading import Source, read_source


class Work(NamedTuple):
    source: Source
    submission: Submission

    @property
    def kit_rules(self) -> Rules | None:
        """One file of a kit has the rules of the kata.toml beside it."""
        return kit_rules({**self.source.beside("kata", ".toml"), **self.submission.files})


def open_work(label: str, language: str | None) -> Work:
    source = read_source(label)
    return Work(source, find_submission(source, language))
