"""One child process: exchange lines with it, under time limits."""

import os
import signal
import subprocess
import threading
import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from queue import Empty, Queue
from typing import IO, Protocol

from ..model.answers import Frames, Stopped
from .launch import launch, scratch_folder
from .limits import Timer
from .sandbox import Command, Sandbox

MAX_REPLY = 8 * 2**20
TICK = 0.05


class Observer(Protocol):
    """What a language can find out about a child that has not replied."""

    def running(self) -> int:
        """The index of the current call, or -1."""

    def printed(self) -> str:
        """What that call has printed."""

    def stuck_at(self) -> Frames: ...

    def ended_at(self) -> tuple[str, Frames]:
        """How the process ended, if that is known, and where."""


class Child:
    """Threads do the reads and writes, which block if the child hangs."""

    def __init__(self, process: "subprocess.Popen[bytes]", notes: Mapping[str, IO[bytes]]) -> None:
        self.process, self.notes = process, notes
        self.requests: Queue[bytes] = Queue()
        self.chunks: Queue[bytes] = Queue()
        self.lines: deque[bytes] = deque()
        self.unfinished_line = b""
        self.received = 0  # bytes since the last request
        self.running, self.since = -1, 0.0
        for work in (self.write, self.read):
            threading.Thread(target=work, daemon=True).start()

    def write(self) -> None:
        assert self.process.stdin
        with suppress(OSError), self.process.stdin as stdin:
            while request := self.requests.get():
                self.requests.task_done()
                with suppress(OSError):
                    stdin.write(request)
                    stdin.flush()

    def read(self) -> None:
        assert self.process.stdout
        with suppress(OSError), self.process.stdout as stdout:
            while self.received < MAX_REPLY and (chunk := os.read(stdout.fileno(), 2**16)):
                self.received += len(chunk)
                self.chunks.put(chunk)
        self.chunks.put(b"")

    def send(self, request: bytes) -> None:
        self.received, self.since = 0, 0.0
        self.requests.put(request)
        self.requests.join()

    def next_line(self, timer: Timer, observer: Observer) -> bytes:
        while not self.lines:
            self.check_time(timer, observer)
            ended = self.process.poll() is not None
            try:
                chunk = self.chunks.get(timeout=TICK)
            except Empty:
                if not ended:  # if it has, a process that it started may hold the pipe open
                    continue
                chunk = b""
            if not chunk:
                raise (
                    Stopped("bad_reply") if self.received >= MAX_REPLY else self.why_ended(observer)
                )
            *lines, self.unfinished_line = (self.unfinished_line + chunk).split(b"\n")
            self.lines += lines
        return self.lines.popleft()

    def check_time(self, timer: Timer, observer: Observer) -> None:
        now, index = time.monotonic(), observer.running()
        if index != self.running or not self.since:
            self.running, self.since = index, now
        if now - self.since > (limit := timer.limit(index)):
            frames, printed = observer.stuck_at(), observer.printed()
            raise Stopped("hang", f"{limit:.3g} s", frames, printed, index)
        if now > timer.deadline:
            raise Stopped("deadline")

    def why_ended(self, observer: Observer) -> Stopped:
        try:
            code = self.process.wait(1)
        except subprocess.TimeoutExpired:  # it only closed its end of the pipe
            return Stopped("bad_reply")
        how, frames = observer.ended_at()
        how = how or exit_reason(code)
        return Stopped("exit", how, frames, observer.printed(), observer.running())


def exit_reason(code: int) -> str:
    if code < 0 or code > 128:  # bubblewrap reports a signal as 128 + its number
        with suppress(ValueError):
            return signal.Signals(-code if code < 0 else code - 128).name
    return f"exit code {code}"


@contextmanager
def start(
    command: Command, sandbox: Sandbox, files: Mapping[str, bytes], notes: Mapping[str, bytes]
) -> Iterator[Child]:
    """A child whose working folder is a new copy of the files.

    The `notes` are files beside that folder, in which the child can tell what it is doing.
    """
    with scratch_folder(files, notes) as scratch, ExitStack() as stack:
        # They are opened now, before the child can put something else in their place.
        opened = {name: stack.enter_context(open(scratch / name, "rb", 0)) for name in notes}
        child = Child(stack.enter_context(launch(command, sandbox, scratch)), opened)
        stack.callback(child.requests.put, b"")
        yield child
