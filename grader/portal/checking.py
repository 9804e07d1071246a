"""Read an upload as `batch` will, while the candidate can still send a better one."""

import io
import re
from collections.abc import Sequence
from typing import NamedTuple

from ..common.errors import UserError
from ..languages.registry import LANGUAGES, find_submission
from ..source import archives
from ..source.contents import Contents, read
from ..source.limits import MB, Effort
from ..source.reading import source_of

MAX_UPLOAD = 50 * MB
MAX_UPLOADS = 30  # of one candidate
LABEL = "Your upload"
TOO_LARGE = (
    f"{LABEL} is larger than {MAX_UPLOAD // MB} MB. "
    "Leave out folders such as node_modules, .venv, target and .git."
)
FOR_INTERVIEWERS = re.compile(r" (Ask for|Grade|Choose with|Unpack it, or ask) [^.]*\.")


class Refused(Exception):
    """The message is for the candidate."""


class Checked(NamedTuple):
    files: tuple[str, ...]
    problem: str  # why it may hold no work


def check(data: bytes, languages: Sequence[str]) -> Checked:
    if not data.startswith(b"PK"):
        raise Refused(f"{LABEL} is not a zip. Make a zip of the folder with your work.")
    try:
        with archives.opened(io.BytesIO(data), LABEL, Effort()) as members:
            contents = read(archives.entries(members, LABEL), LABEL)
    except UserError as error:
        advice = "Make a new zip of only the folder with your work."
        raise Refused(f"{for_a_candidate(error)} {advice}") from error
    if not contents.files:
        raise Refused(f"{LABEL} holds no source files. Make a zip of the folder with your work.")
    return Checked(tuple(sorted(contents.files)), problem_in(contents, languages))


def problem_in(contents: Contents, languages: Sequence[str]) -> str:
    try:
        work = find_submission(source_of(contents, LABEL, ""))
    except UserError as error:
        return for_a_candidate(error)
    if not LANGUAGES[work.language].layout(work).has_work():
        return "We found no work of yours in this zip. Is it the right folder, and is all saved?"
    if work.language not in languages:
        return f"{LABEL} is in a language that you were not offered."
    return ""


def for_a_candidate(error: UserError) -> str:
    return FOR_INTERVIEWERS.sub("", str(error))
