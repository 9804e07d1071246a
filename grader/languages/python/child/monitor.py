"""Record what the grader needs if this process hangs or dies.

The `progress` file is shared memory: the number of the current call, the length of what
it has printed, and that output. The `trace` file collects stack dumps.
"""

import faulthandler
import io
import mmap
import os
import sys
import threading
import time
from typing import Any, NoReturn

from .plain import MAX_PRINTED

HEADER = 16
PAGE_SIZE = HEADER + MAX_PRINTED
SIGKILL = 9
TICK = 0.05
MAX_PAUSE = 1.0


class Monitor(io.RawIOBase):
    """Counts calls, and is the stream behind the candidate's stdout and stderr."""

    def __init__(self, page: mmap.mmap, trace: int) -> None:
        self.page, self.trace = page, trace
        self.emptying = threading.Lock()  # the last words of the process must stay in the trace
        self.numbers = memoryview(page)[:HEADER].cast("q")
        self.stream: Any = io.TextIOWrapper(
            self, "utf-8", "backslashreplace", "\n", write_through=True
        )

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stay open, whichever wrapper around this stream is dropped."""

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        used = self.numbers[1]
        kept = bytes(data[: MAX_PRINTED - used])
        self.page[HEADER + used : HEADER + used + len(kept)] = kept
        self.numbers[1] = used + len(kept)
        return len(data)

    def take_printed(self) -> str:
        """What was printed since this was last asked."""
        length, self.numbers[1] = self.numbers[1], 0
        return self.page[HEADER : HEADER + length].decode(errors="replace")

    def install(self) -> None:
        """Capture prints, and trace hangs and crashes."""
        sys.stdout = sys.stderr = self.stream
        faulthandler.enable(self.trace)
        real_exit, real_kill = os._exit, os.kill

        def trace_end(how: bytes) -> None:
            self.emptying.acquire(timeout=1)  # after a fork, nobody may be left to release it
            os.write(self.trace, b"Fatal: %b\n" % how)
            faulthandler.dump_traceback(self.trace)

        def traced_exit(status: int) -> NoReturn:
            trace_end(b"os._exit")
            real_exit(status)

        def traced_kill(pid: int, number: int, /) -> None:
            if number == SIGKILL and pid in (0, os.getpid()):  # else the system is suspected
                trace_end(b"os.kill")
            real_kill(pid, number)

        os._exit, os.kill = traced_exit, traced_kill
        threading.Thread(target=self.watch, daemon=True).start()

    def watch(self) -> None:
        """Dump the stacks while the count does not change. Exit if the grader was killed."""
        sleep, pause, seen, parent = time.sleep, TICK, -1, os.getppid()
        while os.getppid() == parent:
            # This runs only if C code keeps this thread from running. Used on running Python
            # code, it could crash the interpreter.
            faulthandler.dump_traceback_later(pause + 1.5, file=self.trace)
            sleep(pause)
            if seen == self.numbers[0]:
                faulthandler.dump_traceback(self.trace)
                pause = min(1.2 * pause, MAX_PAUSE)  # a sleeper must not seem to compute
            else:
                pause = TICK
                if os.fstat(self.trace).st_size:
                    with self.emptying:
                        os.ftruncate(self.trace, 0)
            seen = self.numbers[0]
        os._exit(1)


def monitor_in(scratch: str) -> Monitor:
    with open(os.path.join(scratch, "progress"), "r+b") as file:
        page = mmap.mmap(file.fileno(), PAGE_SIZE)
    return Monitor(page, os.open(os.path.join(scratch, "trace"), os.O_WRONLY | os.O_APPEND))


def limit_resources(memory: int, file_size: int) -> None:
    """Set those limits that this system has."""
    if sys.platform == "win32":
        return
    import resource

    def lower(kind: int, limit: int) -> None:
        _, highest = resource.getrlimit(kind)
        if highest != resource.RLIM_INFINITY:
            limit = min(limit, highest)
        resource.setrlimit(kind, (limit, limit))

    lower(resource.RLIMIT_FSIZE, file_size)
    lower(resource.RLIMIT_CORE, 0)
    try:  # noqa: SIM105
        lower(resource.RLIMIT_AS, memory)
    except (ValueError, OSError):  # macOS refuses it; the grader also counts the memory in use
        pass
