"""List the files of a folder."""

import os
from collections.abc import Iterator
from pathlib import Path

from .files import Entry, broken_link, chunks_of, outside
from .limits import Effort, check_levels
from .names import ENVIRONMENT_FILE, is_skipped


class Walk:
    """One pass through a folder. Links are followed only within it."""

    def __init__(self, top: Path, source: str) -> None:
        self.top = top.resolve()
        self.source = source
        self.effort = Effort()
        self.environments: set[str] = set()

    def everything(self) -> Iterator[Entry]:
        return self.inside(self.top, "", ())

    def only(self, name: str) -> Iterator[Entry]:
        """One file or folder at the top."""
        return self.at(self.top / name, name, (self.top,))

    def inside(self, folder: Path, name: str, above: tuple[Path, ...]) -> Iterator[Entry]:
        children = sorted(os.listdir(folder))
        self.effort.add(self.source, entries=len(children))
        if ENVIRONMENT_FILE in children:
            self.environments.add(name)
        for child in children:
            child_name = f"{name}/{child}" if name else child
            if not is_skipped(child_name, self.environments):
                yield from self.at(folder / child, child_name, (*above, folder))

    def at(self, path: Path, name: str, above: tuple[Path, ...]) -> Iterator[Entry]:
        check_levels(self.source, name)
        if path.is_symlink():
            self.effort.add(self.source, links=1)
            if not os.path.exists(path):
                yield broken_link(name)
                return
        if path.is_symlink() or path.is_dir():  # a junction on Windows is a folder
            path = path.resolve()
        if not path.is_relative_to(self.top):
            raise outside(self.source, name)
        if path.is_file():
            yield file_entry(path, name)
        elif path.is_dir() and path not in above:
            yield from self.inside(path, name, above)


def file_entry(path: Path, name: str) -> Entry:
    return Entry(name, path.stat().st_size, lambda: chunks_of(path.open("rb")))
