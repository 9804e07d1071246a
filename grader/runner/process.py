"""One child process: start it, exchange lines with it, and leave nothing of it behind."""

import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import Empty, Queue
from typing import IO, Protocol

from ..common.errors import UserError
from ..common.interrupts import interruptible
from ..common.kill import kill_tree
from ..model.answers import Frames, Stopped
from .limits import Timer
from .sandbox import WORK, Command, Sandbox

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
    """Takes one request at a time. The grader can work between `send` and `receive`."""

    def __init__(self, process: "subprocess.Popen[bytes]", notes: Mapping[str, IO[bytes]]) -> None:
        self.process, self.notes = process, notes
        self.requests: Queue[bytes] = Queue()
        self.replies: Queue[bytes] = Queue()
        threading.Thread(target=self.relay, daemon=True).start()

    def relay(self) -> None:
        """Do the reads and writes, which block if the child hangs."""
        stdin, stdout = self.process.stdin, self.process.stdout
        assert stdin and stdout
        with suppress(OSError), stdin, stdout:
            while request := self.requests.get():
                self.requests.task_done()
                with suppress(OSError):
                    stdin.write(request)
                    stdin.flush()
                self.replies.put(stdout.readline(MAX_REPLY))

    def send(self, request: bytes) -> None:
        self.requests.put(request)
        self.requests.join()

    def receive(self, timer: Timer, observer: Observer) -> bytes:
        running, since = -1, time.monotonic()
        while True:
            ended = self.process.poll() is not None
            with suppress(Empty):
                if reply := self.replies.get(timeout=TICK):
                    return reply
                ended = True
            if ended:  # a process that it started may still hold the pipe open
                raise self.why_ended(observer)
            now, index = time.monotonic(), observer.running()
            if index != running:
                running, since = index, now
            if now - since > (limit := timer.limit(index)):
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
    with interruptible(False), ExitStack() as stack:
        top = tempfile.TemporaryDirectory(prefix="handkata-", ignore_cleanup_errors=True)
        scratch = Path(stack.enter_context(top)).resolve() / "scratch"
        write_files(scratch, {f"{WORK}/{name}": data for name, data in files.items()} | dict(notes))
        # They are opened now, before the child can put something else in their place.
        opened = {name: stack.enter_context(open(scratch / name, "rb", 0)) for name in notes}
        process = subprocess.Popen(
            sandbox.words(command, scratch),
            cwd=scratch / WORK,
            env=sandbox.environment(command, scratch),
            bufsize=2**16,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=sys.platform != "win32",
        )
        stack.callback(kill_tree, process, None if sandbox.bubblewrap else scratch)
        child = Child(process, opened)
        stack.callback(child.requests.put, b"")
        with interruptible(True):
            yield child


def write_files(scratch: Path, files: Mapping[str, bytes]) -> None:
    try:
        for folder in (WORK, "tmp"):
            (scratch / folder).mkdir(parents=True)
        for name, data in files.items():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).write_bytes(data)
    except (OSError, ValueError) as error:
        raise UserError(f"Cannot copy the submission to a scratch folder: {error}") from error
