"""Measure the memory that a process really uses, on any system."""

import ctypes
import sys
from collections.abc import Iterable
from contextlib import suppress

import psutil

from . import limits

FIELDS, FOOTPRINT = 12, 9  # macOS's rusage_info_v0 as 64-bit numbers, and ri_phys_footprint in it


def any_uses_too_much(processes: Iterable[psutil.Process]) -> bool:
    """Each counts alone. A sum would count the pages that forked workers share many times."""
    for process in processes:
        with suppress(psutil.Error, OSError):  # it is ending
            if in_use(process) > limits.MEMORY * limits.MEMORY_MARGIN:
                return True
    return False


def in_use(process: psutil.Process) -> int:
    """Resident bytes. Short of memory, macOS and Windows move some away, and those count too."""
    info = process.memory_info()
    private = footprint(process.pid) if sys.platform == "darwin" else getattr(info, "private", 0)
    return int(max(info.rss, private))


def footprint(pid: int) -> int:
    """What Activity Monitor shows, which includes compressed pages. 0 if the process has ended."""
    usage = (ctypes.c_uint64 * FIELDS)()
    ctypes.CDLL(None).proc_pid_rusage(pid, 0, usage)
    return int(usage[FOOTPRINT])
