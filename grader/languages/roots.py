"""Find the folder of the work in a source, for a language whose projects may have any layout."""

import posixpath
import re
from collections.abc import Collection

from ..source.files import Files, under

MARK_OF_CHECKOUT = "grader/kata/"
KIT_FILES = ("kata.toml", "NOTES.md")
NOTES = re.compile(r"(?i)(notes|readme)(\.(md|markdown|txt))?")


def checkouts_in(files: Files) -> set[str]:
    """The start of the paths in each copy of this project."""
    return {name.partition(MARK_OF_CHECKOUT)[0] for name in files if MARK_OF_CHECKOUT in name}


def without_ours(files: Files, language: str) -> Files:
    """A copy of this project is graded on `parts/` alone."""
    skeletons = f"parts/{language}/"
    tops = checkouts_in(files) | {n.partition(skeletons)[0] for n in files if skeletons in n}
    folders = ("solutions", "grader", "tests", "tools", "examples")
    ours = tuple(f"{top}{folder}/" for top in tops for folder in folders)
    return {name: data for name, data in files.items() if not name.startswith(ours)}


def project_folder(files: Files, suffixes: tuple[str, ...], project_files: Collection[str]) -> str:
    """The innermost folder that holds all the code and a project's file, or else just the code."""
    code = [name for name in files if name.lower().endswith(suffixes)]
    common = folder = posixpath.commonpath([posixpath.dirname(name) for name in code] or [""])
    while not any(posixpath.join(folder, name) in files for name in (*KIT_FILES, *project_files)):
        if not folder:
            return common
        folder = posixpath.dirname(folder)
    return folder


def project_in(files: Files, folder: str) -> Files:
    """With the kit's settings and notes, which may lie above a module such as Gradle's app/."""
    found = under(files, folder)
    for above in folders_above(folder):
        for name in KIT_FILES:
            if (path := posixpath.join(above, name)) in files:
                found.setdefault(name, files[path])
    return found


def is_notes(path: str) -> bool:
    return bool(NOTES.fullmatch(path))


def notes_above(files: Files, folder: str) -> Files:
    """The nearest of each name. Those at the top of a copy of this project are ours."""
    found: Files = {}
    ours = checkouts_in(files)
    for above in folders_above(folder):
        if posixpath.join(above, "") in ours:
            break
        found = {name: data for name, data in under(files, above).items() if is_notes(name)} | found
    return found


def folders_above(path: str) -> list[str]:
    """For a/b/c: a/b, a and the top."""
    found = []
    while path:
        path = posixpath.dirname(path)
        found.append(path)
    return found
