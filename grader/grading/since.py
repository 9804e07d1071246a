"""What a candidate changed, from their earlier work to this."""

import posixpath
from collections import Counter
from dataclasses import replace
from difflib import unified_diff

from ..common.errors import UserError
from ..kata.rules import Rules
from ..kata.stages import STAGES, WITHOUT_SUITS
from ..languages.evidence import is_example
from ..languages.interface import Program
from ..languages.registry import LANGUAGES
from ..model.report import FileChange, Report, Since
from ..model.stage import Stage
from ..model.submission import Submission
from .kit_settings import SETTINGS

MAX_COMPARED = 3000  # lines of a file; the search for the shortest diff can be slow
MAX_SHOWN = 400


def require_same_language(earlier: Submission, now: Submission) -> None:
    if earlier.language != now.language:
        raise UserError(
            f"{earlier.source} is in {earlier.language}, and {now.source} in {now.language}. "
            "--since needs two versions of the same work."
        )


def with_changes(report: Report, program: Program, earlier: Submission, rules: Rules) -> Report:
    """`rules` are those of the earlier work."""
    old, new = their_files(earlier), their_files(program.submission)
    names = [name for name in sorted(old | new) if old.get(name) != new.get(name)]
    files = tuple(change_in(name, old.get(name, ""), new.get(name, "")) for name in names)
    stages = [STAGES[stage.id] for stage in report.stages if stage.status == "passed"]
    share = LANGUAGES[earlier.language].own_code

    def is_untouched(stage: Stage) -> bool:
        file = program.file_of(stage) or ""
        return file in old and file in new and share(old[file], stage) == share(new[file], stage)

    followed = tuple(stage.id for stage in stages if stage in WITHOUT_SUITS and is_untouched(stage))
    return replace(report, since=Since(earlier.source, rules.spec, files, followed))


def their_files(work: Submission) -> dict[str, str]:
    """Without the files that `twist` writes."""
    return {
        name: text
        for name, text in work.code.items()
        if not is_example(name) and posixpath.basename(name) != SETTINGS
    }


def change_in(file: str, old: str, new: str) -> FileChange:
    before, after = old.splitlines(), new.splitlines()
    if max(len(before), len(after)) > MAX_COMPARED:
        added, removed = Counter(after) - Counter(before), Counter(before) - Counter(after)
        return FileChange(file, added.total(), removed.total(), "(too long to compare in full)")
    lines = list(unified_diff(before, after, lineterm="", n=2))[2:]
    counts = Counter(line[0] for line in lines)
    if len(lines) > MAX_SHOWN:
        lines[MAX_SHOWN:] = [f"(and {len(lines) - MAX_SHOWN} more lines)"]
    return FileChange(file, counts["+"], counts["-"], "\n".join(lines))
