"""The lowest level of containment. Each other level changes some of what it does."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from .command import Command
from .scratch import WORK

NEEDED_TO_START = ("LD_LIBRARY_PATH", "SYSTEMROOT")


@dataclass(frozen=True, kw_only=True)
class Sandbox:
    level: ClassVar[str] = "basic"
    has_namespaces: ClassVar[bool] = False  # its own files and processes, which end with it
    advice: ClassVar[str] = ""  # what to do if the level is here, but does not work

    problem: str = ""  # why a better level is not used, and what to do

    @property
    def refuses(self) -> bool:
        """Whether what lies outside is there but forbidden. With namespaces it is not there."""
        return self.level != Sandbox.level and not self.has_namespaces

    @classmethod
    def on_this_machine(cls) -> list["Sandbox"]:
        """The forms of this level that are worth a try, best first."""
        return [cls()]

    def place(self, path: Path, mounted_at: str) -> str:
        """Where the child finds a file that is in its command's `mounts`."""
        return str(path)

    def words(self, command: Command, scratch: Path) -> list[str]:
        program, *arguments = command.words
        if program.startswith("./"):  # Windows would look in the grader's own working folder
            program = str(scratch / WORK / program)
        return [program, *arguments]

    @contextmanager
    def entrance(self, command: Command, scratch: Path) -> Iterator[Callable[[], None] | None]:
        """Around the start of a process. It gives a function for that process to call first."""
        yield None

    def environment(self, command: Command, scratch: Path) -> dict[str, str]:
        home = self.place(scratch / "tmp", "/tmp")
        return {
            **{name: os.environ[name] for name in NEEDED_TO_START if name in os.environ},
            **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), home),
            "MALLOC_ARENA_MAX": "2",  # each thread's arena counts against the memory limit
            **command.environment,
        }
