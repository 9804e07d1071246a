"""The languages, and which one a submission is in."""

import posixpath

from ..common.errors import UserError
from ..common.folders import SOLUTIONS
from ..kata.stages import STAGES
from ..model.submission import Submission
from ..source.files import Files
from ..source.reading import Source, read_source
from .interface import Language
from .java.language import JAVA
from .python.interpreter import python
from .python.language import PYTHON

DEFAULT = PYTHON
SANDBOX_TRIAL = python("-V")  # the one toolchain that is always there
LANGUAGES: dict[str, Language] = {language.name: language for language in [PYTHON, JAVA]}
OUTPUT_FOLDERS = {"build", "target", "out", "bin"}
PAPERS = {"readme", "license", "notes", "kata", *(stage.module for stage in STAGES.values())}
SETTINGS = ("", ".md", ".txt", ".toml", ".xml", ".cfg", ".ini", ".json", ".yml", ".yaml", ".lock")
SETTINGS_OF_TOOLS = (
    ".iml",
    ".gradle",
    ".kts",
    ".properties",
    ".bat",
    ".cmd",
    ".sh",
    ".csv",
    ".log",
)
MAX_LISTED = 8


def open_submission(label: str, language: str | None = None, siblings: bool = True) -> Submission:
    """A folder, an archive, a git URL, or one file with the files beside it that it needs."""
    return find_submission(read_source(label, siblings), language)


def find_submission(source: Source, language: str | None = None) -> Submission:
    """The work in the language that is named, or else in the one language that holds work."""
    outside = {
        n: d for n, d in source.files.items() if OUTPUT_FOLDERS.isdisjoint(n.split("/")[:-1])
    }
    found = look_in(source._replace(files=outside), language)
    if not any(has_work for _, has_work in found) and len(outside) < len(source.files):
        found = look_in(source, language)
    work = [submission for submission, has_work in found if has_work]
    if len(work) > 1:
        names = [submission.language for submission in work]
        options = " or ".join(f"--language {name}" for name in names)
        raise UserError(
            f"{source.label} holds work in {' and '.join(names)}. Choose with {options}."
        )
    if work:
        return work[0]
    for other, has_work in look_in(source, None) if language else []:
        if has_work:
            raise UserError(
                f"{source.label} holds work in {other.language}, but none in {language}."
            )
    skeletons = [submission for submission, has_work in found if has_work is not None]
    is_checkout = skeletons and any("grader/kata/" in name for name in source.files)
    if not is_checkout and (unread := unread_files(source, bool(skeletons))):
        more = f" and {len(unread) - MAX_LISTED} more" if len(unread) > MAX_LISTED else ""
        raise UserError(
            f"{source.label} has no work that can be graded: no file in "
            f"{language or ' or '.join(LANGUAGES)} has a stage's function with code. "
            f"Found: {', '.join(unread[:MAX_LISTED])}{more}."
        )
    return (skeletons or [submission for submission, _ in found])[0]


def look_in(source: Source, language: str | None) -> list[tuple[Submission, bool | None]]:
    """The submission in each language that may apply, and its `Language.has_work`."""
    languages = [LANGUAGES[language]] if language else list(LANGUAGES.values())
    if not language:
        source = source._replace(files=without_other_model_answers(source.files))
    submissions = [(each.find(source), each) for each in languages]
    return [(submission, each.has_work(submission)) for submission, each in submissions]


def without_other_model_answers(files: Files) -> Files:
    """A copy of `solutions/` counts as Python, although it has a folder for each language."""
    marker = (SOLUTIONS / "__init__.py").read_bytes()
    tops = [posixpath.dirname(name) for name, data in files.items() if data == marker]
    others = tuple(posixpath.join(top, name, "") for top in tops for name in LANGUAGES)
    return {name: data for name, data in files.items() if not name.startswith(others)}


def unread_files(source: Source, has_skeletons: bool) -> list[str]:
    """The files that may be work. Of these we must not say "not started"."""
    suffixes = tuple(suffix for each in LANGUAGES.values() for suffix in each.suffixes)
    harmless = {*SETTINGS, *SETTINGS_OF_TOOLS, *suffixes} if has_skeletons else set()
    found = []
    for name, data in sorted(source.files.items()):
        base = posixpath.basename(name).lower()
        stem, suffix = posixpath.splitext(base)
        is_paper = stem in PAPERS and suffix in ("", ".md", ".toml")
        is_renamed_work = suffix == ".txt" and base.startswith(
            tuple(s.module for s in STAGES.values())
        )
        if data.strip() and not is_paper and (is_renamed_work or suffix not in harmless):
            found.append(name)
    return found
