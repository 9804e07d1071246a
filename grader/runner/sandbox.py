"""How a command is run at each level of containment."""

import os
import platform
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from subprocess import DEVNULL, PIPE, run
from typing import NamedTuple

from ..common.errors import UserError
from ..common.folders import GRADER, SOLUTIONS
from . import limits
from .scratch import WORK, scratch_folder

NEEDED_TO_START = ("LD_LIBRARY_PATH", "SYSTEMROOT")
LIBRARIES = [Path(top, lib) for top in ("/usr", "/usr/local", "/") for lib in ("lib", "lib64")]
WRITABLE = ("/scratch", "/tmp", "/dev/shm")  # in bubblewrap, each is a small file system in memory
HOW_TO_UNBLOCK = (
    "Most often user namespaces are blocked. On Ubuntu 24.04 or newer, allow them with: sudo "
    "sysctl -w kernel.apparmor_restrict_unprivileged_userns=0. In Docker, grade on the host."
)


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


class Sandbox(NamedTuple):
    bubblewrap: str | None = None  # the program's path, if it is used
    has_sizes: bool = True  # old versions of bubblewrap have no --size
    problem: str = ""  # why an installed bubblewrap is not used, and what to do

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
        words += ["--dev", "/dev"]
        if command.needs_proc:
            words += ["--proc", "/proc", "--remount-ro", "/proc"]
        size = ["--size", str(limits.FOLDER_SIZE)] if self.has_sizes else []
        for folder in WRITABLE:  # first, because a toolchain may be installed below one of them
            words += [*size, "--tmpfs", folder]
        words += read_only(command)
        if command.trusted:
            words += ["--bind", str(scratch), "/scratch"]
        else:
            words += copied(scratch)
        words += ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", f"/scratch/{WORK}"]
        if not command.trusted:
            words += ["/start/sh", "-c", start_script(), "sh"]
        return [*words, *command.words]

    def environment(self, command: Command, scratch: Path) -> dict[str, str]:
        home = self.place(scratch / "tmp", "/tmp")
        return {
            **{name: os.environ[name] for name in NEEDED_TO_START if name in os.environ},
            **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), home),
            "MALLOC_ARENA_MAX": "2",  # each thread's arena counts against the memory limit
            **command.environment,
        }


def read_only(command: Command) -> list[str]:
    """Bubblewrap's options that show what the command needs."""
    words = []
    tools = [*command.tools, *(folder for tool in command.tools for folder in brew_folders(tool))]
    shown = list(dict.fromkeys([*LIBRARIES, Path("/etc/ld.so.cache"), *tools]))
    for path in shown:
        words += ["--ro-bind-try", str(path), str(path)]
    hidden = list(command.hidden)
    for private in (GRADER, SOLUTIONS, Path(tempfile.gettempdir())):
        if any(map(private.is_relative_to, shown)) and not any(map(private.is_relative_to, hidden)):
            hidden.append(private)
    for path in hidden:
        if not path.is_symlink():
            words += ["--tmpfs", str(path), "--remount-ro", str(path)]
    for place, path in command.mounts.items():
        words += ["--ro-bind", str(path), place]
    return words


def brew_folders(tool: Path) -> list[Path]:
    """A program from Homebrew finds its loader and its shared libraries through these."""
    tops = [folder.parent for folder in tool.parents if folder.name == "Cellar"]
    return [top / name for top in tops for name in ("Cellar", "opt", "lib")]


def copied(scratch: Path) -> list[str]:
    """The options for `start_script`. Of the real disk, only the notes can be written to."""
    words = ["--dir", f"/scratch/{WORK}", "--ro-bind", str(scratch / WORK), "/start/files"]
    for name in ("sh", "cp"):
        words += ["--ro-bind", shutil.which(name, path=os.defpath) or name, f"/start/{name}"]
    for note in filter(Path.is_file, scratch.iterdir()):
        words += ["--bind", str(note), f"/scratch/{note.name}"]
    return words


def start_script() -> str:
    """Runs in the sandbox: it fills the working folder, and then becomes the command."""
    script = '/start/cp -R /start/files/. . && exec "$@"'
    if [*map(int, re.findall(r"\d+", platform.release())[:2])] < [5, 14]:
        return script  # there the limit would also count the user's threads outside the sandbox
    most = 2 * limits.THREADS  # between two looks at the child
    return f"{{ ulimit -u {most} || ulimit -p {most}; }} 2>/dev/null; {script}"  # bash, dash


def choose(mode: str, trial: Command) -> Sandbox:
    """The sandbox for `--sandbox auto`, `require` or `off`. It must be able to run `trial`."""
    if mode == "off":
        return Sandbox()
    problem = ""
    if program := shutil.which("bwrap"):
        for has_sizes in (True, False):
            sandbox = Sandbox(program, has_sizes)
            if not (said := refusal(sandbox, trial)):
                return sandbox
        problem = f"it does not work here ({said}). {HOW_TO_UNBLOCK}"
    if mode == "require":
        problem = problem or "it is not installed. On Linux, install the package 'bubblewrap'."
        raise UserError(
            f"--sandbox require needs bubblewrap, but {problem} "
            "Or accept less containment with --sandbox auto."
        )
    return Sandbox(problem=f"Bubblewrap is installed, but {problem}" if problem else "")


def refusal(sandbox: Sandbox, trial: Command) -> str:
    """What goes wrong with the command in this sandbox. Empty if it runs."""
    with scratch_folder({}, {}) as scratch:
        words, environment = sandbox.words(trial, scratch), sandbox.environment(trial, scratch)
        try:
            process = run(words, env=environment, stdout=DEVNULL, stderr=PIPE)
        except OSError as error:
            return str(error)
    if process.returncode == 0:
        return ""
    said = " ".join(process.stderr.decode(errors="replace").split())
    return said[:300] or f"exit code {process.returncode}"
