"""One child process: start it, ask it things, and leave nothing of it behind."""

import json
import signal
import struct
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from queue import Empty, Queue
from typing import IO, Any

from ..answers import Stopped, decode_error
from ..child.monitor import HEADER, PAGE_SIZE, TICK
from ..errors import UserError
from ..interrupts import interruptible
from .kill import kill_tree
from .sandbox import Sandbox
from .trace import died_at, stuck_at

MAX_REPLY = 8 * 2**20
MAX_TRACE = 2**20


class Child:
    """Takes one request at a time. The grader can work between `send` and `receive`."""

    def __init__(
        self,
        process: "subprocess.Popen[bytes]",
        progress: IO[bytes],
        trace: IO[bytes],
        files: Mapping[str, bytes],
    ) -> None:
        self.process, self.progress, self.trace, self.files = process, progress, trace, files
        self.requests: Queue[bytes] = Queue()
        self.replies: Queue[bytes] = Queue()
        self.first_call = 0
        threading.Thread(target=self.relay, daemon=True).start()

    def relay(self) -> None:
        """Do the reads and writes that a stuck child would block."""
        stdin, stdout = self.process.stdin, self.process.stdout
        assert stdin and stdout
        with suppress(OSError), stdin, stdout:
            while request := self.requests.get():
                self.requests.task_done()
                with suppress(OSError):
                    stdin.write(request)
                    stdin.flush()
                self.replies.put(stdout.readline(MAX_REPLY))

    def send(self, method: str, **arguments: object) -> None:
        self.first_call = self.page()[0]
        self.requests.put(json.dumps([method, arguments], check_circular=False).encode() + b"\n")
        self.requests.join()

    def has_replied(self) -> bool:
        return not self.replies.empty()

    def receive(self, limit: Callable[[int], float], deadline: float) -> Any:
        """The result. Each call may take limit(its index) seconds, and all end by the deadline."""
        running, since = -1, time.monotonic()
        while True:
            ended = self.process.poll() is not None
            with suppress(Empty):
                return self.result(self.replies.get(timeout=TICK))
            if ended:  # a helper process may still hold the pipe open
                raise self.death()
            now, index = time.monotonic(), self.running()
            if index != running:
                running, since = index, now
            if now - since > limit(index):
                frames = stuck_at(self.dumps(), self.files)
                raise Stopped("hang", f"{limit(index):.3g} s", frames, self.page()[1], index)
            if now > deadline:
                raise Stopped("deadline")

    def result(self, line: bytes) -> Any:
        if not line:
            raise self.death()
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            reply = None
        match reply:
            case {"result": result}:
                return result
            case {"raised": data}:
                error = decode_error(data)
                raise Stopped(error, "", error.frames, self.page()[1], self.running())
        raise Stopped("garbled")

    def death(self) -> Stopped:
        try:
            code = self.process.wait(1)
        except subprocess.TimeoutExpired:  # it only closed its end of the pipe
            return Stopped("garbled")
        dumps = self.dumps()
        how = f"exit code {code}"
        if "Fatal: os._exit" in dumps:
            how = "os._exit"
        elif code < 0 or code > 128:  # bubblewrap passes a signal on as 128 + its number
            with suppress(ValueError):
                how = signal.Signals(-code if code < 0 else code - 128).name
        return Stopped("death", how, died_at(dumps, self.files), self.page()[1], self.running())

    def running(self) -> int:
        """The index of the request's current call, or -1."""
        return max(self.page()[0] - self.first_call - 1, -1)

    def page(self) -> tuple[int, str]:
        """The number of calls begun so far, and what the last has printed."""
        self.progress.seek(0)
        page = self.progress.read(PAGE_SIZE).ljust(PAGE_SIZE)
        calls, length = struct.unpack_from("qq", page)
        return calls, page[HEADER:][:length].decode(errors="replace")

    def dumps(self) -> str:
        self.trace.seek(max(self.trace.seek(0, 2) - MAX_TRACE, 0))
        return self.trace.read(MAX_TRACE).decode(errors="replace")


@contextmanager
def start(
    files: Mapping[str, bytes], sandbox: Sandbox, libraries: Mapping[str, Path]
) -> Iterator[Child]:
    """A child whose working folder is a fresh copy of the files."""
    with interruptible(False), ExitStack() as stack:
        top = tempfile.TemporaryDirectory(prefix="handkata-", ignore_cleanup_errors=True)
        scratch = Path(stack.enter_context(top)).resolve() / "scratch"
        lay_out(scratch, files)
        # Opened now: the child could put something else in their place.
        progress = stack.enter_context(open(scratch / "progress", "rb", buffering=0))
        trace = stack.enter_context(open(scratch / "trace", "rb", buffering=0))
        process = subprocess.Popen(
            sandbox.command(scratch, libraries),
            cwd=scratch / "parts",
            env=sandbox.environment(scratch),
            bufsize=2**16,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=sys.platform != "win32",
        )
        stack.callback(kill_tree, process, None if sandbox.bubblewrap else scratch)
        child = Child(process, progress, trace, files)
        stack.callback(child.requests.put, b"")
        with interruptible(True):
            yield child


def lay_out(scratch: Path, files: Mapping[str, bytes]) -> None:
    own = {"progress": bytes(PAGE_SIZE), "trace": b""}
    try:
        for folder in ("parts", "tmp"):
            (scratch / folder).mkdir(parents=True)
        for name, data in (own | {f"parts/{name}": data for name, data in files.items()}).items():
            (scratch / name).parent.mkdir(parents=True, exist_ok=True)
            (scratch / name).write_bytes(data)
    except (OSError, ValueError) as error:
        raise UserError(f"Cannot copy the submission to a scratch folder: {error}") from error
