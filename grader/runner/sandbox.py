"""How a command is run at each level of containment."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..common.errors import UserError
from ..common.folders import GRADER, SOLUTIONS

NEEDED_TO_START = ("LD_LIBRARY_PATH", "SYSTEMROOT")
LIBRARIES = [Path(top, lib) for top in ("/usr", "/usr/local", "/") for lib in ("lib", "lib64")]
WORK = "parts"  # the child's working folder, inside its scratch folder


class Command(NamedTuple):
    """A program, and what it needs to see in addition to the system's libraries."""

    words: Sequence[str]
    environment: Mapping[str, str] = {}
    tools: Sequence[Path] = ()  # shown in their own places, if they exist
    file_size: int | None = None  # the limit, for a program that cannot set it itself
    hidden: Sequence[Path] = ()  # folders inside those that must look empty
    mounts: Mapping[str, Path] = {}
    """Files of the grader, by their place in the sandbox. See Sandbox.place."""


class Sandbox(NamedTuple):
    bubblewrap: str | None = None  # the program's path, if it is used

    @property
    def level(self) -> str:
        return "bubblewrap" if self.bubblewrap else "basic"

    def place(self, path: Path, mounted_at: str) -> str:
        """Where the child finds a file that is in its command's `mounts`."""
        return mounted_at if self.bubblewrap else str(path)

    def words(self, command: Command, scratch: Path) -> list[str]:
        if not self.bubblewrap:
            return list(command.words)
        words = [self.bubblewrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"]
        words += ["--bind", str(scratch), "/scratch", "--bind", str(scratch / "tmp"), "/tmp"]
        shown = list(dict.fromkeys([*LIBRARIES, Path("/etc/ld.so.cache"), *command.tools]))
        for path in shown:
            words += ["--ro-bind-try", str(path), str(path)]
        hidden = list(command.hidden)
        for private in (GRADER, SOLUTIONS, Path(tempfile.gettempdir())):
            if any(map(private.is_relative_to, shown)) and not any(
                map(private.is_relative_to, hidden)
            ):
                hidden.append(private)
        for path in hidden:
            if not path.is_symlink():
                words += ["--tmpfs", str(path), "--remount-ro", str(path)]
        for place, path in command.mounts.items():
            words += ["--ro-bind", str(path), place]
        words += ["--dev", "/dev", "--remount-ro", "/", "--chdir", f"/scratch/{WORK}"]
        return [*words, *command.words]

    def environment(self, command: Command, scratch: Path) -> dict[str, str]:
        home = self.place(scratch / "tmp", "/tmp")
        return {
            **{name: os.environ[name] for name in NEEDED_TO_START if name in os.environ},
            **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), home),
            "MALLOC_ARENA_MAX": "2",  # each thread's arena counts against the memory limit
            **command.environment,
        }


def choose(mode: str, trial: Command) -> Sandbox:
    """The sandbox for `--sandbox auto`, `require` or `off`. It must be able to run `trial`."""
    if mode == "off":
        return Sandbox()
    sandbox = Sandbox(shutil.which("bwrap"))
    problem = "it is not installed"
    if sandbox.bubblewrap:
        with tempfile.TemporaryDirectory(prefix="handkata-") as scratch:
            for folder in (WORK, "tmp"):
                Path(scratch, folder).mkdir()
            run = subprocess.run(sandbox.words(trial, Path(scratch)), capture_output=True)
        if run.returncode == 0:
            return sandbox
        problem = f"it does not work here ({run.stderr.decode(errors='replace').strip()})"
    if mode == "require":
        raise UserError(
            f"--sandbox require needs bubblewrap, but {problem}. Grade on a Linux machine with "
            "the package 'bubblewrap', or accept less containment with --sandbox auto."
        )
    return Sandbox()
