"""Takes the place of the child process. The same server answers, but in this interpreter."""

import faulthandler
import mmap
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from traceback import walk_stack
from types import FrameType
from typing import IO, Any, cast

from ...languages.python.child.monitor import PAGE_SIZE, Monitor
from ...languages.python.trace import Observer
from ...model.answers import Stopped
from ...runner.limits import Spent, Timer
from ...runner.scratch import WORK, scratch_folder
from .surroundings import Surroundings

SERVERS = {"child": "Server", "tests_stage": "TestServer"}
MAX_OUTPUT = 4000


class Recorder(Monitor):
    """Also keeps the start of all that is printed, and one byte more."""

    def __init__(self, page: mmap.mmap, trace: int, output: bytearray) -> None:
        super().__init__(page, trace)
        self.output = output

    def write(self, data: Any) -> int:
        self.output += data[: MAX_OUTPUT + 1 - len(self.output)]
        return super().write(data)


class InnerChild:
    """It works only while the grader waits for its reply. `look` must be called meanwhile."""

    def __init__(
        self, package: str, surroundings: Surroundings, monitor: Monitor, trace: IO[bytes]
    ) -> None:
        self.surroundings, self.monitor, self.trace = surroundings, monitor, trace
        self.notes: Mapping[str, IO[bytes]] = {
            "progress": cast(IO[bytes], monitor.page),
            "trace": trace,
        }
        with surroundings.entered():  # a new copy of these modules, as a process would have
            serve = import_module("_handkata.languages.python.child.serve")
            own = import_module(f"_handkata.languages.python.{package}.serve")
            server = getattr(own, SERVERS[package])(monitor, has_own_process=False)
            self.reply_to = serve.replier(server)
        self.seconds = 0.0  # for all earlier requests
        self.stopped: Stopped | None = None

    def send(self, request: bytes) -> None:
        self.request = request

    def next_line(self, timer: Timer, observer: Observer) -> bytes:
        self.timer, self.observer = timer, observer
        self.running: int | None = None
        self.request_start = self.call_start = time.monotonic()
        try:
            with self.surroundings.entered():
                line: bytes = self.reply_to(self.request)
        except (Exception, KeyboardInterrupt):  # this would have ended a process
            self.stopped = self.stopped or Stopped("exit", "exit code 1")
        self.seconds += time.monotonic() - self.request_start
        if not self.stopped:
            return line
        if self.stopped.cause == "hang":
            self.stopped.frames = observer.stuck_at()
        raise self.stopped

    def runs_in(self, frame: FrameType | None) -> bool:
        calls = (each for each, _ in walk_stack(frame) if each.f_code is self.reply_to.__code__)
        return next(calls, None) is not None

    def look(self) -> None:
        """From a signal handler, on top of the code. Interrupts it if it is past a limit."""
        if self.stopped:
            raise KeyboardInterrupt
        now, index = time.monotonic(), self.observer.running()
        if index == self.running:
            faulthandler.dump_traceback(self.trace)
        else:
            self.running, self.call_start = index, now
            self.trace.truncate(0)
        in_all = self.seconds + now - self.request_start
        try:
            self.timer.check(index, Spent(now - self.call_start), Spent(in_all))
        except Stopped as stopped:
            if stopped.cause == "hang":
                stopped.printed, stopped.index = self.observer.printed(), index
            self.stopped = stopped
            self.monitor.numbers.release()  # the server counts each call there, so it makes no more
            raise KeyboardInterrupt from None


@contextmanager
def start(package: str, files: Mapping[str, bytes], output: bytearray) -> Iterator[InnerChild]:
    with scratch_folder(files, {}) as scratch, open(Path(scratch, "trace"), "a+b", 0) as trace:
        monitor = Recorder(mmap.mmap(-1, PAGE_SIZE), trace.fileno(), output)
        surroundings = Surroundings(scratch / WORK, files, monitor.stream)
        yield InnerChild(package, surroundings, monitor, trace)
