"""A command, and the files that it may read at any level of containment."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..common.folders import GRADER, SOLUTIONS

LIBRARIES = [Path(top, lib) for top in ("/usr", "/usr/local", "/") for lib in ("lib", "lib64")]


class Command(NamedTuple):
    """A program, and what it needs to see in addition to the system's libraries."""

    words: Sequence[str]
    environment: Mapping[str, str] = {}
    tools: Sequence[Path] = ()  # shown in their own places, if they exist
    file_size: int | None = None  # the limit, for a program that cannot set it itself
    hidden: Sequence[Path] = ()  # folders inside those that must look empty
    mounts: Mapping[str, Path] = {}
    """Files of the grader, by their place in the sandbox. See Sandbox.place."""
    trusted: bool = False  # it may write to the real scratch folder, for the grader to read
    needs_proc: bool = False  # /proc, with the sandbox's own processes; many tools look there


class View(NamedTuple):
    """What a command may read beside its `mounts`, which can lie inside a hidden folder."""

    shown: list[Path]  # files and folders; some may be links, or missing
    hidden: list[Path]  # folders inside those


def view_of(command: Command) -> View:
    tools = [*command.tools, *(folder for tool in command.tools for folder in brew_folders(tool))]
    shown = list(dict.fromkeys([*LIBRARIES, Path("/etc/ld.so.cache"), *tools]))
    hidden = list(command.hidden)
    for private in private_folders():
        if any(map(private.is_relative_to, shown)) and not any(map(private.is_relative_to, hidden)):
            hidden.append(private)
    return View(shown, hidden)


def private_folders() -> list[Path]:
    return [GRADER, SOLUTIONS, Path(tempfile.gettempdir())]


def packages_above_mounts(command: Command) -> list[Path]:
    """To import a mount where it really is, Python lists each package above it, and runs that."""
    folders: list[Path] = []
    for place, path in command.mounts.items():
        folders += path.parents[: place.count("/") - 1]
    return [*folders, *(folder / "__init__.py" for folder in folders)]


def brew_folders(tool: Path) -> list[Path]:
    """A program from Homebrew finds its loader and its shared libraries through these."""
    tops = [folder.parent for folder in tool.parents if folder.name == "Cellar"]
    return [top / name for top in tops for name in ("Cellar", "opt", "lib")]
