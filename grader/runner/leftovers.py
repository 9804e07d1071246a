"""End a process, and everything that it started."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from ..common.errors import UserError
from ..common.kill import kill_group, signal_group


def kill_tree(process: "subprocess.Popen[bytes]", scratch: Path | None) -> None:
    """Kill the process, which leads a group. With `scratch`, find those that left the group."""
    try:
        if scratch:
            signal_group(process, "SIGSTOP")  # so that it starts no more while they are listed
            with asking_psutil():
                kill_leftovers(process.pid, scratch)
    finally:
        kill_group(process)


def kill_leftovers(pid: int, scratch: Path) -> None:
    """Kill the process's descendants, and orphans that still have its private home folder."""
    home = str(scratch / "tmp")
    psutil.Process().environ()  # if even this fails, the errors below are not about one process
    for _ in range(20):  # again, in case they were starting more
        leftovers = set()
        with suppress(psutil.NoSuchProcess):
            leftovers.update(psutil.Process(pid).children(recursive=True))
        for other in psutil.process_iter():
            with suppress(psutil.Error, OSError, SystemError):  # the last is macOS's "denied"
                if other.pid != pid and other.environ().get("HOME") == home:
                    leftovers.add(other)
        killed = False
        for leftover in leftovers:
            with suppress(psutil.Error):
                if leftover.status() != psutil.STATUS_ZOMBIE:
                    leftover.kill()
                    killed = True
        if not killed:
            return


@contextmanager
def asking_psutil() -> Iterator[None]:
    """An error in here is a fault of the grader's machine, and never a verdict."""
    try:
        yield
    except Exception as error:
        raise UserError(
            f"The grader cannot watch the processes that it started: psutil raised {error!r}. "
            "Grade again. If that does not help, upgrade psutil."
        ) from error
