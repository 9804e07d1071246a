"""Have the system end a child and its own children if the grader is killed."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from . import limits

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    EXTENDED_LIMITS = 9
    LIMIT_PROCESSES, KILL_ON_CLOSE = 0x8, 0x2000
    SET_QUOTA, TERMINATE = 0x100, 0x1

    class BasicLimits(ctypes.Structure):
        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
        )

    class JobLimits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION"""

        _fields_ = (
            ("basic", BasicLimits),
            ("counters", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    KERNEL = ctypes.WinDLL("kernel32", use_last_error=True)
    KERNEL.CreateJobObjectW.restype = KERNEL.OpenProcess.restype = wintypes.HANDLE

    def checked(result: int | None) -> int:
        if not result:
            raise ctypes.WinError(ctypes.get_last_error())
        return result

    @contextmanager
    def closed_after(number: int | None) -> Iterator[wintypes.HANDLE]:
        handle = wintypes.HANDLE(checked(number))
        try:
            yield handle
        finally:
            KERNEL.CloseHandle(handle)

    @contextmanager
    def lifeline(pid: int) -> Iterator[None]:
        """Windows ends all processes of a job when the grader's handle to it closes."""
        basic = BasicLimits(flags=LIMIT_PROCESSES | KILL_ON_CLOSE, processes=2 * limits.PROCESSES)
        wanted = JobLimits(basic)
        with closed_after(KERNEL.CreateJobObjectW(None, None)) as job:
            address, size = ctypes.byref(wanted), ctypes.sizeof(wanted)
            checked(KERNEL.SetInformationJobObject(job, EXTENDED_LIMITS, address, size))
            with closed_after(KERNEL.OpenProcess(SET_QUOTA | TERMINATE, False, pid)) as process:
                checked(KERNEL.AssignProcessToJobObject(job, process))
            yield

else:

    @contextmanager
    def lifeline(pid: int) -> Iterator[None]:
        """A shell waits for the end of a pipe from the grader, then kills the process's group."""
        words = ["/bin/sh", "-c", f"read line; kill -s KILL -- -{pid}"]
        with subprocess.Popen(words, stdin=subprocess.PIPE, env={}, start_new_session=True) as sh:
            try:
                yield
            finally:
                sh.kill()
