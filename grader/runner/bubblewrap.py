"""The level with namespaces: a command sees only its own files, processes and network."""

import os
import platform
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from . import limits
from .basic import Sandbox
from .command import Command, view_of
from .scratch import WORK

WRITABLE = ("/scratch", "/tmp", "/dev/shm")  # in bubblewrap, each is a small file system in memory
HOW_TO_UNBLOCK = (
    "Most often user namespaces are blocked. On Ubuntu 24.04, allow them for bubblewrap alone: "
    "`sudo apt install apparmor-profiles && "
    "sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && "
    "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`. In Docker, grade on the host."
)


@dataclass(frozen=True)
class Bubblewrap(Sandbox):
    level = "bubblewrap"
    has_namespaces = True
    advice = HOW_TO_UNBLOCK

    program: str
    has_sizes: bool  # old versions have no --size

    @classmethod
    def on_this_machine(cls) -> list[Sandbox]:
        program = shutil.which("bwrap")
        return [cls(program, has_sizes) for has_sizes in (True, False)] if program else []

    def place(self, path: Path, mounted_at: str) -> str:
        return mounted_at

    def words(self, command: Command, scratch: Path) -> list[str]:
        words = [self.program, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL"]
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


def read_only(command: Command) -> list[str]:
    """The options that show what the command needs."""
    words = []
    shown, hidden = view_of(command)
    for path in shown:
        words += ["--ro-bind-try", str(path), str(path)]
    for path in hidden:
        if not path.is_symlink():
            words += ["--tmpfs", str(path), "--remount-ro", str(path)]
    for place, path in command.mounts.items():
        words += ["--ro-bind", str(path), place]
    return words


def copied(scratch: Path) -> list[str]:
    """The options for `start_script`. Of the real disk, only the notes can be written to."""
    words = ["--dir", f"/scratch/{WORK}", "--ro-bind", str(scratch / WORK), "/start/files"]
    words += ["--symlink", "/tmp", "/scratch/tmp"]  # where it is at the other levels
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
