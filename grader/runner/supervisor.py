"""Answer the calls that the filter cannot judge from their numbers. See seccomp_unotify(2)."""

import ctypes
import errno
import fcntl
import os
import select
import struct
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from .seccomp import numbers

assert sys.platform == "linux"

RECEIVE, SEND, GO_AHEAD = 0xC0502100, 0xC0182101, 1
REQUEST, REPLY = struct.Struct("QIIiIQ6Q"), struct.Struct("QqiI")
WORKING_FOLDER, LONGEST_PATH = -100, 4096


def supervise(listener: int, scratch: Path) -> None:
    """Until the last process in the sandbox has ended. Without an answer, a call fails."""
    names = {number: name for name, number in numbers().items()}
    waiting = select.poll()
    waiting.register(listener, select.POLLIN)
    with open(listener, "rb", 0):
        while waiting.poll()[0][1] != select.POLLHUP:
            with suppress(OSError):  # the caller may be killed at any moment
                request = fcntl.ioctl(listener, RECEIVE, bytes(REQUEST.size))
                id, caller, _, number, _, _, *arguments = REQUEST.unpack(request)
                try:
                    error, flags = 0, answer(names[number], caller, arguments, scratch)
                except OSError as refused:
                    error, flags = refused.errno or errno.EPERM, 0
                except (psutil.Error, OverflowError, ValueError):
                    error, flags = errno.ESRCH, 0
                fcntl.ioctl(listener, SEND, REPLY.pack(id, 0, -error, flags))


def answer(call: str, caller: int, arguments: list[int], scratch: Path) -> int:
    first, second, third, *_ = arguments
    number = ctypes.c_int(first).value
    if call == "chmod":
        change_mode(path_at(caller, WORKING_FOLDER, first), second, scratch)
    elif call == "fchmodat":
        change_mode(path_at(caller, number, second), third, scratch)
    elif call == "fchmod":
        change_mode(f"/proc/{caller}/fd/{number}", second, scratch)
    else:
        check_signal(caller, abs(number) or caller)  # 0 and below name a group
        return GO_AHEAD
    return 0


def check_signal(caller: int, target: int) -> None:
    """Each sandbox starts a session, and no process can join another one."""
    session = os.getsid(caller)
    if os.getsid(target) == session:
        return
    if all(os.getsid(parent.pid) != session for parent in psutil.Process(target).parents()):
        raise PermissionError


def path_at(caller: int, folder: int, address: int) -> str:
    with open(f"/proc/{caller}/mem", "rb", 0) as memory:
        name = os.fsdecode(os.pread(memory.fileno(), LONGEST_PATH, address).partition(b"\0")[0])
    start = "cwd" if folder == WORKING_FOLDER else f"fd/{folder}"
    return os.path.join(f"/proc/{caller}/{start}", name.replace("/proc/self/", f"/proc/{caller}/"))


def change_mode(path: str, mode: int, scratch: Path) -> None:
    """The grader does it itself, since the caller could change the path after it was checked."""
    file = os.open(path, os.O_PATH)
    try:
        if not place_of(file).is_relative_to(scratch):
            raise PermissionError
        os.chmod(f"/proc/self/fd/{file}", mode & 0o777)
    finally:
        os.close(file)


def place_of(file: int, tries: int = 8) -> Path:
    """Its path. For a folder that is too deep to have one, that of a folder far above it."""
    try:
        return Path(os.readlink(f"/proc/self/fd/{file}"))
    except OSError as error:
        if error.errno != errno.ENAMETOOLONG or not tries:
            raise
    above = os.open("../" * 500, os.O_PATH, dir_fd=file)
    try:
        return place_of(above, tries - 1)
    finally:
        os.close(above)
