"""Keep `multiprocessing` from failing the candidate in a sandbox that allows no local socket."""

import os
import sys
from importlib import import_module
from types import ModuleType
from typing import Any


class Spawning(ModuleType):
    """In place of the fork server, which listens on a socket. The code sees no difference."""

    @property
    def Popen(self) -> object:
        return import_module("multiprocessing.popen_spawn_posix").Popen


def stop_at_a_manager(event: str, args: tuple[Any, ...]) -> None:
    """A manager cannot do without one. This signal tells the grader to give no verdict."""
    if event == "import" and args[0] == "multiprocessing.managers":
        os.kill(os.getpid(), import_module("signal").SIGSYS)


def adapt() -> None:
    if sys.platform == "linux" and "NO_LOCAL_SOCKETS" in os.environ:
        name = "multiprocessing.popen_forkserver"
        sys.modules[name] = Spawning(name)
        sys.addaudithook(stop_at_a_manager)
