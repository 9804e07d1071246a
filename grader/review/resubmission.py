"""What a candidate changed after a reviewer marked their work."""

from collections.abc import Callable, Mapping

from ..common.errors import UserError
from ..grading.notes import notes_in
from ..grading.since import change_in
from ..model.submission import Submission
from ..rounds.record.entry import Entry
from ..rounds.record.folder import Record
from .files import work_of

TITLE = "Since your marks"
GONE = "The round no longer has the version that you marked, so the changes cannot be shown."
ONLY_OTHERS = "The code and the notes are the same. Only other files have changed."
MAX_FILES = 30
MAX_LINE = 500


def texts_of(work: Submission) -> dict[str, str]:
    return notes_in(work) | work.code


def marked_texts(record: Record, entry: Entry, work: str) -> dict[str, str] | None:
    """None if that version is gone."""
    try:
        return texts_of(work_of(record, entry, work))
    except (OSError, UserError):
        return None


def since_marks(
    old: Mapping[str, str] | None,
    new: Mapping[str, str],
    name_of: Callable[[str], str],
    hide: Callable[[str], str],
) -> tuple[str, list[str], list[tuple[str, str]]]:
    """A title, sentences, and a heading and the diff for each file."""
    if old is None:
        return TITLE, [GONE], []
    paths = [path for path in {**new, **old} if old.get(path) != new.get(path)]
    sentences = [f"Files that changed: {len(paths)}." if paths else ONLY_OTHERS]
    if len(paths) > MAX_FILES:
        sentences.append(f"The first {MAX_FILES} are shown.")

    def shown(line: str) -> str:
        return line[:1] + (hide(line[1:]) if len(line) <= MAX_LINE else "(a very long line)")

    diffs = []
    for path in paths[:MAX_FILES]:
        change = change_in(path, old.get(path, ""), new.get(path, ""))
        diff = "\n".join(map(shown, change.diff.split("\n"))).expandtabs(4)
        diffs.append((f"{name_of(path)} (+{change.added} -{change.removed})", diff))
    return TITLE, sentences, diffs
