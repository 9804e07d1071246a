"""Files that may be work, and that no language reads. We must not call such work "not started"."""

import posixpath
from collections.abc import Collection

from ..kata.stages import CODING, STAGES
from ..model.stage import Stage
from ..model.submission import Submission
from ..source.files import Files

PAPERS = {"readme", "license", "notes", "kata", *(stage.module for stage in STAGES.values())}
BESIDE_A_KIT = {  # the suffixes of settings, and of what tools write
    *("", ".md", ".txt", ".toml", ".xml", ".cfg", ".ini", ".json", ".yml", ".yaml", ".lock"),
    *(".iml", ".gradle", ".kts", ".properties", ".bat", ".cmd", ".sh", ".csv", ".log"),
}


def is_paper(path: str) -> bool:
    stem, suffix = posixpath.splitext(posixpath.basename(path).lower())
    return stem in PAPERS and suffix in ("", ".md", ".toml")


def possible_work(files: Files, has_skeletons: bool, read_suffixes: Collection[str]) -> list[str]:
    """For a source in which no language found work."""
    harmless = {*BESIDE_A_KIT, *read_suffixes} if has_skeletons else set()
    found = []
    for path, data in sorted(files.items()):
        suffix = posixpath.splitext(path.lower())[1]
        is_other = suffix not in harmless or any(
            named_after(path, s, read_suffixes) for s in CODING
        )
        if is_other and data.strip() and not is_paper(path):
            found.append(path)
    return found


def named_after(path: str, stage: Stage, read_suffixes: Collection[str]) -> bool:
    """Such as part2.py.txt or Part2.cpp."""
    name = posixpath.basename(path).lower()
    stem, suffix = posixpath.splitext(name)
    code_as_text = suffix == ".txt" and stem.endswith(tuple(read_suffixes))
    other_code = suffix not in {*BESIDE_A_KIT, *read_suffixes}
    return name.startswith(f"{stage.module}.") and (code_as_text or other_code)


def why_not_read(submission: Submission, stage: Stage, suffixes: Collection[str]) -> list[str]:
    """For a stage without code: a sentence on each file that may hold it."""
    others = [path for path in submission.files if path not in submission.code]
    named = [path for path in others if named_after(path, stage, suffixes)]
    return [*submission.unread, *(f"{path} is not in a form that can be graded." for path in named)]
