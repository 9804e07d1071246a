"""End a process, and everything that it started."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path


def kill_tree(process: "subprocess.Popen[bytes]", scratch: Path | None = None) -> None:
    """Kill the process, which leads a group. With `scratch`, find those that left the group."""
    if scratch:
        kill_leftovers(process.pid, scratch)
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()


def kill_leftovers(pid: int, scratch: Path) -> None:
    """Kill the process's descendants, and orphans that still have its private home folder."""
    import psutil

    home = str(scratch / "tmp")
    for _ in range(20):  # again, in case they were starting more
        leftovers = set()
        with suppress(psutil.Error):
            leftovers.update(psutil.Process(pid).children(recursive=True))
        for other in psutil.process_iter():
            with suppress(psutil.Error, OSError):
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
