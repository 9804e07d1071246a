"""Tell Landlock what a command may do with which files. See landlock(7)."""

import ctypes
import os
import stat
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .command import Command, packages_above_mounts, private_folders, view_of
from .seccomp import LOCAL_SOCKETS, SIGNALS, TRUNCATION

assert sys.platform == "linux"

CREATE_RULESET, ADD_RULE, RESTRICT_SELF = 444, 445, 446
EXECUTE, WRITE, READ, LIST, REMOVE, MAKE_FILE = 1, 1 << 1, 1 << 2, 1 << 3, 1 << 5, 1 << 8
TRUNCATE, CONTROL_DEVICE, CONNECT = 1 << 14, 1 << 15, 1 << 16
# The rights, by the version that brought them. One that is not named is not restricted.
RIGHTS = {2: (1 << 14) - 1, TRUNCATION: TRUNCATE, 5: CONTROL_DEVICE, LOCAL_SOCKETS: CONNECT}
OF_A_FILE = EXECUTE | WRITE | READ | TRUNCATE | CONTROL_DEVICE
SEE, CHANGE, ALL = EXECUTE | READ | LIST, READ | WRITE | TRUNCATE, -1
SCOPES = 0b11  # abstract sockets and signals stay inside the sandbox
DEVICES = ("null", "zero", "full", "random", "urandom")
LIBRARY = ctypes.CDLL(None, use_errno=True)


def call(function: str, *arguments: object) -> int:
    """A function of the C library."""
    values = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = getattr(LIBRARY, function)(*values)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def kernel_version() -> int:
    """Of Landlock. It is 0 if the kernel has none, or if it is turned off."""
    try:
        return call("syscall", CREATE_RULESET, None, 0, 1)
    except OSError:
        return 0


def grants(command: Command, scratch: Path) -> Iterator[tuple[Path | str, int]]:
    shown, hidden = view_of(command)
    closed = {os.path.realpath(folder) for folder in [*hidden, *private_folders()]}
    for path in dict.fromkeys(map(os.path.realpath, shown)):
        yield path, LIST
        yield from ((part, SEE) for part in without(path, closed))
    yield from ((file, SEE) for file in command.mounts.values())
    for above in dict.fromkeys(packages_above_mounts(command)):
        yield above, LIST if above.is_dir() else READ
    yield from ((f"/dev/{name}", CHANGE | CONTROL_DEVICE) for name in DEVICES)
    yield "/dev/shm", CHANGE | MAKE_FILE | REMOVE  # the locks of a pool of processes are there
    yield scratch.parent / "errors", CHANGE  # behind /dev/stderr
    yield scratch, ALL
    if command.needs_proc:  # Landlock still guards the memory and variables of other processes
        yield "/proc", READ | LIST


def without(path: str, closed: set[str]) -> Iterator[str]:
    """A rule holds for all that is below it. So name what is beside each closed folder."""
    if path in closed:
        return
    start = path.rstrip("/") + "/"
    if not (below := {folder for folder in closed if folder.startswith(start)}):
        yield path
    elif os.path.isdir(path):
        for entry in list(os.scandir(path)):
            if not entry.is_symlink():  # its target has a rule of its own, or must have none
                yield from without(entry.path, below)


@contextmanager
def opened(command: Command, scratch: Path, version: int) -> Iterator[int]:
    known = sum(rights for since, rights in RIGHTS.items() if since <= version)
    settings = struct.pack("QQQ", known, 0, SCOPES if version >= SIGNALS else 0)
    rules = call("syscall", CREATE_RULESET, settings, len(settings), 0)
    try:
        for path, rights in grants(command, scratch):
            allow(rules, path, rights & known)
        yield rules
    finally:
        os.close(rules)


def allow(rules: int, path: Path | str, rights: int) -> None:
    try:
        file = os.open(path, os.O_PATH)
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return
    try:
        if not stat.S_ISDIR(os.fstat(file).st_mode):
            rights &= OF_A_FILE
        if rights:
            call("syscall", ADD_RULE, rules, 1, struct.pack("=Qi", rights, file), 0)
    finally:
        os.close(file)
