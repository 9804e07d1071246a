"""The languages, and which one a submission is in."""

import posixpath
from collections.abc import Iterator, Mapping
from dataclasses import replace
from importlib import import_module

from ..common.errors import UserError
from ..common.folders import SOLUTIONS
from ..model.submission import Submission
from ..source.disk import fit_for_disk
from ..source.files import Files, under
from ..source.names import is_archive
from ..source.reading import Source, read_source
from .interface import Language
from .python.interpreter import python
from .roots import checkouts_in, notes_above
from .unread import possible_work

NAMES = ("python", "java", "typescript", "go", "other")  # each is a folder here
DEFAULT, OTHER = "python", "other"
SUFFIXES_OF = {name: import_module(f".{name}", __package__).SUFFIXES for name in NAMES}
SUFFIXES = [suffix for suffixes in SUFFIXES_OF.values() for suffix in suffixes]
SANDBOX_TRIAL = python()  # the one toolchain that is always there
OUTPUT_FOLDERS = {"build", "target", "out", "bin", "dist", "coverage"}
MAX_LISTED = 8


class Languages(Mapping[str, Language]):
    """Imports a language when it is first needed, so that the others cost a grade no time."""

    def __getitem__(self, name: str) -> Language:
        if name not in NAMES:
            raise KeyError(name)
        language: Language = import_module(f".{name}.language", __package__).LANGUAGE
        return language

    def __iter__(self) -> Iterator[str]:
        return iter(NAMES)

    def __len__(self) -> int:
        return len(NAMES)


LANGUAGES = Languages()


def open_submission(label: str, language: str | None = None, siblings: bool = True) -> Submission:
    """A folder, an archive, a git URL, or one file with the files beside it that it needs."""
    return find_submission(read_source(label, siblings), language)


def find_submission(source: Source, language: str | None = None) -> Submission:
    """The work in the language that is named, or else in the one language that holds work."""
    inner = {name: data for name, data in source.files.items() if is_inner(name)}
    outer = {name: data for name, data in source.files.items() if name not in inner}
    found = look_in(source._replace(files=outer), language)
    if inner and not any(has_work for _, has_work in found):
        deeper = look_in(source._replace(files=inner), language)
        if any(has_work for _, has_work in deeper) or all(each is None for _, each in found):
            found = deeper
    work = [submission for submission, has_work in found if has_work]
    if len(work) > 1:
        names = [submission.language for submission in work]
        options = " or ".join(f"--language {name}" for name in names)
        raise UserError(
            f"{source.label} holds work in {' and '.join(names)}. Choose with {options}."
        )
    if work:
        whole = with_needed(work[0], under(inner, work[0].folder))
        files = {**notes_above(source.files, whole.folder), **whole.files}
        return fit_for_disk(replace(whole, files=files, unread=tuple(source.unread.values())))
    for other, has_work in look_in(source, None) if language else []:
        if has_work:
            raise UserError(
                f"{source.label} holds work in {other.language}, but none in {language}."
            )
    skeletons = [submission for submission, has_work in found if has_work is not None]
    require_nothing_unread(source, bool(skeletons), language)
    return fit_for_disk((skeletons or [submission for submission, _ in found])[0])


def with_needed(work: Submission, inner: Files) -> Submission:
    """A package of the candidate's own may have the name of a folder for output."""
    more = {name: data for name, data in inner.items() if is_inner(name)}
    if not more:
        return work
    layout = LANGUAGES[work.language].layout
    return replace(work, files={**layout(work).needed_of(more), **work.files})


def require_nothing_unread(source: Source, has_skeletons: bool, language: str | None) -> None:
    """For a source in which no work was found."""
    is_checkout = has_skeletons and checkouts_in(source.files)
    if source.unread:
        raise UserError(f"{source.label} cannot be graded. {' '.join(source.unread.values())}")
    unread = [] if is_checkout else possible_work(source.files, has_skeletons, SUFFIXES)
    settings = tuple(suffix for each in LANGUAGES.values() for suffix in each.settings_suffixes)
    unread = [path for path in unread if not (has_skeletons and path.endswith(settings))]
    if source.only_file and not source.only_file.endswith(tuple(SUFFIXES)):
        unread = [source.only_file]
    if unread:
        more = f" and {len(unread) - MAX_LISTED} more" if len(unread) > MAX_LISTED else ""
        names = language or " or ".join(name for name in LANGUAGES if name != OTHER)
        no_function = f"no file in {names} has a stage's function with code"
        no_program = "no kata.toml gives a `run` command"
        why = no_program if language == OTHER else no_function
        hint = "" if language else f" For any other language, {no_program}."
        raise UserError(
            f"{source.label} has no work that can be graded: {why}. "
            f"Found: {', '.join(unread[:MAX_LISTED])}{more}.{hint}"
        )


def is_inner(path: str) -> bool:
    """Whether the file is in an archive or in a folder for output, where copies of work may be."""
    return any(name in OUTPUT_FOLDERS or is_archive(name) for name in path.split("/")[:-1])


def look_in(source: Source, language: str | None) -> list[tuple[Submission, bool | None]]:
    """The submission in each language that may apply, and its `Layout.has_work`."""
    if language:
        return [look_for(LANGUAGES[language], source)]
    source = source._replace(files=without_other_model_answers(source.files))
    programs = [look_for(LANGUAGES[OTHER], source)] if has_file(source, ("kata.toml",)) else []
    for program, has_commands in programs:
        if has_commands:  # all in its folder is part of that program, whatever the language
            inside = posixpath.join(program.folder, "")
            files = {n: data for n, data in source.files.items() if not n.startswith(inside)}
            source = source._replace(files=files, only_file=None)
    names = [name for name in NAMES if name == DEFAULT or has_file(source, SUFFIXES_OF[name])]
    return [*(look_for(LANGUAGES[name], source) for name in names), *programs]


def has_file(source: Source, endings: tuple[str, ...]) -> bool:
    return any(name.lower().endswith(endings) for name in source.files)


def look_for(language: Language, source: Source) -> tuple[Submission, bool | None]:
    submission = language.layout.find(source)
    return submission, language.layout(submission).has_work()


def without_other_model_answers(files: Files) -> Files:
    """A copy of `solutions/` counts as Python, although it has a folder for each language."""
    marker = (SOLUTIONS / "__init__.py").read_bytes()
    tops = [posixpath.dirname(name) for name, data in files.items() if data == marker]
    others = tuple(posixpath.join(top, name, "") for top in tops for name in LANGUAGES)
    return {name: data for name, data in files.items() if not name.startswith(others)}
