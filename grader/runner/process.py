"""One child process: exchange lines with it, under time limits."""

import os
import subprocess
import threading
import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import Empty, Queue
from typing import IO, Protocol

from ..common.errors import UserError
from ..common.kill import exit_reason
from ..model.answers import Frames, Stopped
from . import memory
from .launch import launch
from .limits import Spent, Timer, too_much_memory
from .sandbox import Command, Sandbox
from .scratch import scratch_folder
from .usage import Meter

MAX_REPLY = 8 * 2**20
MAX_COMPLAINT = 500
TICK = 0.05
# To wake up for each of thousands of short replies costs more than the calls do.
MANY_CALLS, SHORT = 50, 4096  # lines in a request, and bytes in one read
GATHER = 0.001  # seconds to pause after such a read
ENDING = 5.0  # from the end of its output to the end of a process, on a busy machine
LOOK = 0.25  # the grader looks at what the child uses each time it has waited for this long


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

    def __init__(
        self,
        process: "subprocess.Popen[bytes]",
        notes: Mapping[str, IO[bytes]],
        errors: IO[bytes],
        scratch: Path | None,
    ) -> None:
        """`errors` is its standard error. `scratch` is where it writes, if not in bubblewrap."""
        self.process, self.notes, self.errors, self.scratch = process, notes, errors, scratch
        self.started = False  # until it says so, none of the candidate's code has run
        self.requests: Queue[bytes] = Queue()
        self.chunks: Queue[bytes] = Queue()
        self.lines: deque[bytes] = deque()
        self.unfinished_line = b""
        self.received = 0  # bytes since the last request
        self.has_many_calls = False
        self.running: int | None = None  # the call that ran at the last look
        self.before_call = Spent()
        self.meter, self.since_look = Meter(process.pid), 0.0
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
                if self.has_many_calls and len(chunk) < SHORT:
                    time.sleep(GATHER)
        self.chunks.put(b"")

    def send(self, request: bytes) -> None:
        self.received, self.running = 0, None
        self.has_many_calls = request.count(b"\n") >= MANY_CALLS
        self.requests.put(request)
        self.requests.join()

    def close_input(self) -> None:
        self.requests.put(b"")

    def next_line(self, timer: Timer, observer: Observer) -> bytes:
        if not self.started:
            self.wait_until_started(timer, observer)
        return self.read_line(timer, observer)

    def wait_until_started(self, timer: Timer, observer: Observer) -> None:
        """What goes wrong before it says so cannot be the candidate's doing."""
        output = b""
        try:
            while (line := self.read_line(timer, observer).strip()) not in (b"started", b"ready"):
                output = (output + b" " + line)[-MAX_COMPLAINT:]
        except Stopped as stopped:
            how = "no answer in time" if stopped.status == "timeout" else stopped.detail
            raise self.did_not_start(how or "no answer", output) from stopped
        if line == b"ready":  # `started` is optional in PROTOCOL.md
            self.lines.appendleft(line)
        self.started, self.running = True, None

    def did_not_start(self, how: str, output: bytes) -> UserError:
        self.errors.seek(0)
        said = " ".join((self.errors.read(2**16) + output).decode(errors="replace").split())
        cause = f"{how}: {said[-MAX_COMPLAINT:]}" if said else how
        other = "" if self.scratch else " To see whether the sandbox is why, try --sandbox off."
        return UserError(
            f"The grader's own process failed before any of the submission's code ran ({cause}). "
            f"`handkata languages` tries the tools on this machine.{other}"
        )

    def read_line(self, timer: Timer, observer: Observer) -> bytes:
        while not self.lines:
            if self.since_look > LOOK:
                self.look(timer, observer)
            ended = self.process.poll() is not None
            chunk = self.next_chunk()
            if chunk is None and not ended:
                self.check_memory(observer)  # it can grow by a gigabyte between two looks
                continue
            if not chunk:  # if it is None, a process that the child started holds the pipe open
                raise self.why_ended(observer)
            *lines, self.unfinished_line = (self.unfinished_line + chunk).split(b"\n")
            self.lines += lines
        return self.lines.popleft()

    def next_chunk(self) -> bytes | None:
        start = time.monotonic()
        try:
            return self.chunks.get(timeout=TICK)
        except Empty:
            return None
        finally:  # if this took much longer than TICK, the grader itself was held up
            self.since_look += min(time.monotonic() - start, 2 * TICK)

    def look(self, timer: Timer, observer: Observer) -> None:
        """Raise Stopped if the child is past a limit. A call's time counts from its first look."""
        spent, index = self.meter.look(self.since_look), observer.running()
        self.since_look = 0.0
        if index != self.running:
            self.running, self.before_call = index, spent
        self.check_memory(observer)
        try:
            self.meter.check_processes()
            self.meter.check_files(self.scratch)
            timer.check(index, spent.since(self.before_call), spent)
        except Stopped as stopped:
            if stopped.cause == "hang":  # else the call that runs just now may not be the cause
                stopped.frames, stopped.printed = observer.stuck_at(), observer.printed()
                stopped.index = index
            raise

    def check_memory(self, observer: Observer) -> None:
        if memory.any_uses_too_much(self.meter.tree):
            where = observer.stuck_at(), observer.printed(), observer.running()
            raise Stopped("limit", "used too much memory", *where, advice=too_much_memory())

    def why_ended(self, observer: Observer) -> Stopped:
        if self.received >= MAX_REPLY:
            return Stopped("bad_reply")
        try:
            code = self.process.wait(ENDING)
        except subprocess.TimeoutExpired:  # it only closed its end of the pipe
            return Stopped("bad_reply")
        how, frames = observer.ended_at()
        how = how or exit_reason(code)
        if how == "SIGKILL":
            raise UserError(
                "The process that ran the submission was killed (SIGKILL), and the grader cannot "
                "tell by whom. The system does that when its memory runs out. Grade again."
            )
        if how == "SIGSYS":
            raise UserError(
                "The code needs something that this sandbox forbids, such as the local socket of "
                "a multiprocessing.Manager. Install bubblewrap, or read the code and then use "
                "--sandbox off."
            )
        return Stopped("exit", how, frames, observer.printed(), observer.running())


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
        errors = stack.enter_context(open(scratch.parent / "errors", "a+b", 0))
        process = stack.enter_context(launch(command, sandbox, scratch, errors))
        child = Child(process, opened, errors, None if sandbox.has_namespaces else scratch)
        stack.callback(child.close_input)
        yield child
