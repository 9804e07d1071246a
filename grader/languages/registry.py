"""The languages, and which one a submission is in."""

from ..model.submission import Submission
from ..source.reading import read_source
from .interface import Language
from .python.language import PYTHON

DEFAULT = PYTHON
LANGUAGES: dict[str, Language] = {language.name: language for language in [PYTHON]}


def open_submission(label: str, language: str | None = None, siblings: bool = True) -> Submission:
    """A folder, a zip, a git URL, or one file with the files beside it that it needs."""
    return LANGUAGES[language or DEFAULT.name].find(read_source(label, DEFAULT.suffixes, siblings))
