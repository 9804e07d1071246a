"""Open a source of any kind, and find the work in it."""

import posixpath
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ..errors import UserError
from ..kata.stages import CODING
from . import git
from .files import Files, entries_at, read_folder, read_zip, within_limits
from .submission import Submission, is_test_file, solves
from .syntax import imported_words, text_of

MODULES = {stage.module for stage in CODING}
NEVER_THE_WORK = {"solutions", "grader"}  # beside parts/


def open_source(source: str, siblings: bool = True) -> Submission:
    """A folder, a zip, a git URL, or one file with the modules beside it that it imports."""
    if git.is_url(source):
        name = PurePosixPath(source.partition("#")[0]).stem
        return arrange(git.without_secrets(source), name, git.read_repository(source))
    path = Path(source)
    try:
        if not source or not path.exists():
            raise UserError(
                f"There is no {source!r}. Give a folder, a .py file, a .zip file or a git URL."
            )
        if path.is_dir():
            real = path.resolve()
            found = arrange(source, real.name, read_folder(path, source))
            beside = all((real.parent / name).exists() for name in ("parts", "solutions/NOTES.md"))
            return replace(found, is_reference=real.name == "solutions" and beside)
        if path.suffix.lower() == ".zip" and path.is_file():
            return arrange(source, path.stem, read_zip(path, source))
        if path.suffix == ".py" and path.is_file():
            return one_file(source, path.resolve(), siblings)
    except OSError as error:
        raise UserError(f"Cannot read {error.filename or source}: {error.strerror}.") from error
    raise UserError(f"{source} is not a folder, a .py file or a .zip file. Unpack it first.")


def one_file(source: str, path: Path, siblings: bool) -> Submission:
    top = path.parent

    def module(name: str) -> Files:
        places = [top / f"{name}.py", top / name]
        found = [place for place in places if place.is_file() or any(place.glob("*.py"))]
        return within_limits((e for place in found for e in entries_at(top, place, source)), source)

    files = within_limits(entries_at(top, path, source), source)
    if siblings:
        files = with_imports(files, module)
    return Submission(source, files, "", (top.name,), only_file=path.name)


def with_imports(files: Files, module: Callable[[str], Files]) -> Files:
    """The files, and those of each outside module that they import, directly or not."""
    files, waiting, seen = dict(files), list(files), set(NEVER_THE_WORK)
    while waiting:
        if (file := waiting.pop()).endswith(".py"):
            for name in sorted(imported_words(text_of(files[file])) - seen):
                seen.add(name)
                new = {path: data for path, data in module(name).items() if path not in files}
                files |= new
                waiting += new
    return files


def under(files: Files, folder: str) -> Files:
    prefix = folder + "/" if folder else ""
    return {name.removeprefix(prefix): files[name] for name in files if name.startswith(prefix)}


def arrange(source: str, name: str, files: Files) -> Submission:
    folder = work_folder(source, files)
    work = under(files, folder)
    parent, base = posixpath.split(folder)
    around = under(files, parent)
    if base in ("parts", "src") or (folder and any(map(is_test_file, under(around, "tests")))):
        # The tests of this project itself are not the candidate's.
        wanted = (
            "NOTES.md",
            "kata.toml",
            *(() if under(around, "grader") else ("tests/", "test_")),
        )
        work = {path: data for path, data in around.items() if path.startswith(wanted)} | work

        def module(word: str) -> Files:
            starts = () if word == base else (f"{word}.py", f"{word}/")
            return {path: data for path, data in around.items() if path.startswith(starts)}

        work = with_imports(work, module)
    return Submission(source, work, folder, (base or name,))


def work_folder(source: str, files: Files) -> str:
    """The one outermost folder that holds stages, or else the one that holds tests."""
    code = [name for name in files if name.endswith(".py")]
    tops = {name.removesuffix("/__init__.py").removesuffix(".py") for name in code}
    named = folders(top for top in tops if posixpath.basename(top) in MODULES)
    found = outermost(named, files) or outermost(
        folders(n for n in code if any(solves(n, text_of(files[n]), stage) for stage in CODING)),
        files,
    )
    if len(found) > 1:
        choices = ", ".join(f"{folder or '.'}/" for folder in found)
        raise UserError(
            f"{source} holds work in several folders: {choices}. Grade the one that counts, "
            "or use `handkata batch` if they are different people's."
        )
    if found:
        return found[0]
    return "parts" if under(files, "solutions") and under(files, "grader") else ""


def folders(names: Iterable[str]) -> set[str]:
    return {folder for folder in map(posixpath.dirname, names) if "tests" not in folder.split("/")}


def outermost(candidates: set[str], files: Files) -> list[str]:
    """A folder inside another is its helper package, unless it is called parts."""

    def belongs_to_the_kata(folder: str) -> bool:
        steps = folder.split("/")
        return any(
            step in NEVER_THE_WORK
            and (
                "/".join([*steps[:at], "parts"]) in candidates or is_checkout("/".join(steps[:at]))
            )
            for at, step in enumerate(steps)
        )

    def is_checkout(folder: str) -> bool:
        return all(under(files, posixpath.join(folder, name)) for name in NEVER_THE_WORK)

    own = {folder for folder in candidates if not belongs_to_the_kata(folder)}
    return sorted(
        folder
        for folder in own
        if posixpath.basename(folder) == "parts"
        or not any(
            other != folder and f"/{folder}/".startswith(f"/{other}".rstrip("/") + "/")
            for other in own
        )
    )
