"""The level that needs no installation and no root: a process gives up rights for good.

Landlock guards the files (`ruleset`). A filter stops the network and the ways to other processes
(`seccomp`), and asks the grader about a few calls (`supervisor`). Only Linux can import this.
"""

import ctypes
import platform
import socket
import struct
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from subprocess import SubprocessError

from ..common.errors import UserError
from . import ruleset, seccomp, supervisor
from .basic import Sandbox
from .command import Command

assert sys.platform == "linux"

OLDEST = 2  # before that, a compiler cannot move a file to another folder
NO_NEW_PRIVILEGES, SET_FILTER, WITH_LISTENER = 38, 1, 8
OWN_CAPABILITIES, NONE = struct.pack("Ii", 0x20080522, 0), bytes(24)


@dataclass(frozen=True)
class Landlock(Sandbox):
    level = "landlock"

    version: int

    @classmethod
    def on_this_machine(cls) -> list[Sandbox]:
        return [cls(ruleset.kernel_version())]

    def environment(self, command: Command, scratch: Path) -> dict[str, str]:
        # Node does not start if OpenSSL's settings exist but cannot be read.
        own = {"OPENSSL_CONF": "/dev/null"}
        if self.version < seccomp.LOCAL_SOCKETS:
            own["NO_LOCAL_SOCKETS"] = "1"  # for Python's child
        return own | super().environment(command, scratch)

    @contextmanager
    def entrance(self, command: Command, scratch: Path) -> Iterator[Callable[[], None]]:
        if self.version < OLDEST:
            raise UserError("it needs Linux 5.19 or newer, with Landlock turned on")
        if platform.machine() not in seccomp.MACHINES or sys.maxsize < 2**32:
            raise UserError("it needs a 64-bit Python on x86-64 or ARM")
        steps = seccomp.program(self.version)
        code = ctypes.create_string_buffer(b"".join(steps))
        program = struct.pack("HP", len(steps), ctypes.addressof(code))
        ours, theirs = socket.socketpair()
        with ours, theirs:
            try:
                with ruleset.opened(command, scratch, self.version) as rules:
                    yield partial(enter, rules, seccomp.numbers()["seccomp"], program, theirs)
            except (OSError, SubprocessError) as error:
                why = error if isinstance(error, OSError) else "the system refused a restriction"
                raise UserError(f"Cannot start {command.words[0]} under Landlock: {why}") from error
            _, (listener,), _, _ = socket.recv_fds(ours, 1, 1)
        threading.Thread(target=supervisor.supervise, args=(listener, scratch), daemon=True).start()


def enter(rules: int, filter_call: int, program: bytes, grader: socket.socket) -> None:
    """Runs in the new process, and must import nothing. If a step fails, no command starts."""
    ruleset.call("prctl", NO_NEW_PRIVILEGES, 1, 0, 0, 0)  # else root gets its capabilities back
    ruleset.call("capset", OWN_CAPABILITIES, NONE)
    ruleset.call("syscall", ruleset.RESTRICT_SELF, rules, 0)
    listener = ruleset.call("syscall", filter_call, SET_FILTER, WITH_LISTENER, program)
    grader.sendmsg([b"."], [(socket.SOL_SOCKET, socket.SCM_RIGHTS, struct.pack("i", listener))])
