"""The languages, and which one a submission is in."""

from ..common.errors import UserError
from ..model.submission import Submission
from ..source.reading import Source, read_source
from .interface import Language
from .python.language import PYTHON

DEFAULT = PYTHON
LANGUAGES: dict[str, Language] = {language.name: language for language in [PYTHON]}


def open_submission(label: str, language: str | None = None, siblings: bool = True) -> Submission:
    """A folder, an archive, a git URL, or one file with the files beside it that it needs."""
    return find_submission(read_source(label, siblings), language)


def find_submission(source: Source, language: str | None = None) -> Submission:
    if source.only_file and not source.only_file.endswith(DEFAULT.suffixes):
        raise UserError(f"{source.label} is not a folder, a .py file or a .zip file.")
    return LANGUAGES[language or DEFAULT.name].find(source)
