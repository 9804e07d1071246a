"""Measure what a child and its own children use: time, processes and room for files."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path

import psutil

from ..model.answers import Stopped
from . import limits
from .bubblewrap import WRITABLE
from .leftovers import asking_psutil
from .limits import Spent

IN_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")
IDLE = 0.05  # of one core; a sleeping child uses less than this to say where it is


class Meter:
    def __init__(self, pid: int) -> None:
        self.pid, self.threads = pid, 0
        self.tree: list[psutil.Process] = []  # parents come before their children
        self.seconds: dict[psutil.Process, float] = {}  # also of those that have ended
        self.spent = Spent()

    def look(self, interval: float) -> Spent:
        """The time so far. The grader has waited for `interval` since it last looked."""
        with asking_psutil():
            self.find_processes()
            computing = max(self.measure(), self.spent.computing)
        computed = computing - self.spent.computing
        if sys.platform == "linux":
            busy = any(wants_a_core(process.pid) for process in self.tree)
        else:
            busy = computed > IDLE * interval
        waited = 0.0 if busy else max(interval - computed, 0.0)
        self.spent = Spent(computing, self.spent.waiting + waited, self.spent.clock + interval)
        return self.spent

    def find_processes(self) -> None:
        """A process that was seen before still counts after its parent has ended."""
        found = [process for process in self.tree if process.is_running()]
        with suppress(psutil.NoSuchProcess):
            child = psutil.Process(self.pid)
            found = [child, *child.children(recursive=True), *found]
        self.tree = list(dict.fromkeys(found))

    def measure(self) -> float:
        """Count the threads, and give the processor time of the whole tree."""
        self.threads, with_children = 0, 0.0
        for process in self.tree:
            try:
                self.threads += process.num_threads()
                self.seconds[process], of_children = processor_times(process)
                with_children += self.seconds[process] + of_children
            except psutil.NoSuchProcess:
                pass
            except (psutil.AccessDenied, OSError):  # also said of a process that is ending
                if process.pid == self.pid:
                    raise
        # The system adds an ended process's time to its parent's, but not always.
        return max(with_children, sum(self.seconds.values()))

    def check_processes(self) -> None:
        advice = "Start fewer at a time"
        if len(self.tree) > limits.PROCESSES:
            raise too_much(f"ran more than {limits.PROCESSES} processes", advice)
        if self.threads > limits.THREADS:
            raise too_much(f"ran more than {limits.THREADS} threads", advice)

    def check_files(self, scratch: Path | None) -> None:
        """`scratch` is None in bubblewrap, where the child does not write to that folder."""
        if scratch:
            files, size = in_folder(scratch)
        elif len(self.tree) > 2:  # bubblewrap, its first process in the sandbox, and the command
            files, size = in_sandbox(self.tree[1].pid)
        else:
            return
        advice = "Keep the data in memory, and only return the answer"
        if files > limits.FILES:
            raise too_much(f"made more than {limits.FILES:,} files and folders", advice)
        if max(size, in_unnamed_files(self.tree)) > limits.WRITTEN:
            raise too_much(f"wrote more than {limits.WRITTEN // 2**20} MiB to files", advice)


def too_much(what: str, advice: str) -> Stopped:
    return Stopped("limit", what, advice=advice)


def processor_times(process: psutil.Process) -> tuple[float, float]:
    """Its own, and that of its children that have ended."""
    if IN_WINE:  # which answers with the grader's times for any process, but knows each thread's
        return sum(thread.user_time + thread.system_time for thread in process.threads()), 0.0
    times = process.cpu_times()
    return times.user + times.system, times.children_user + times.children_system


def wants_a_core(pid: int) -> bool:
    """Whether a thread runs, or is held up only by the machine. psutil tells this of just one."""
    with suppress(OSError):
        for thread in os.listdir(f"/proc/{pid}/task"):
            with suppress(OSError):
                stat = Path(f"/proc/{pid}/task/{thread}/stat").read_bytes()
                if stat.rpartition(b") ")[2].startswith((b"R", b"D")):
                    return True
    return False


def in_folder(top: Path) -> tuple[int, int]:
    """The number of files and folders, and their bytes. Counting stops just past the limit."""
    files = size = 0
    folders = [str(top)]
    while folders:
        with suppress(OSError), os.scandir(folders.pop()) as entries:
            for entry in entries:
                files += 1
                if files > limits.FILES:
                    return files, size
                if entry.is_dir(follow_symlinks=False):
                    folders.append(entry.path)
                else:
                    size += os.lstat(entry).st_size  # the entry's own is out of date on Windows
    return files, size


def in_sandbox(pid: int) -> tuple[int, int]:
    """The same for the file systems that only a process in the sandbox has."""
    files = size = 0
    if sys.platform == "linux":
        for folder in WRITABLE:
            with suppress(OSError):
                room = os.statvfs(f"/proc/{pid}/root{folder}")
                files += room.f_files - room.f_ffree
                size += (room.f_blocks - room.f_bfree) * room.f_frsize
    return files, size


def in_unnamed_files(processes: list[psutil.Process]) -> int:
    """The bytes in open files that are in no folder. Only Linux shows them."""
    sizes = {}
    for process in processes:
        with suppress(OSError):
            for link in Path(f"/proc/{process.pid}/fd").iterdir():
                with suppress(OSError):
                    if (file := link.stat()).st_nlink == 0:
                        sizes[file.st_dev, file.st_ino] = file.st_size
    return sum(sizes.values())
