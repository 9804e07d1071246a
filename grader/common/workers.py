"""Run jobs in parallel, each in a process of its own, so that none can harm another."""

import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import wait
from typing import Any, TypeVar

from .errors import UserError, message_for
from .interrupts import interruptible, stop_on_signals

if sys.platform == "linux":  # a fork shares the cases that were made; Python 3.14 must be told
    from multiprocessing.context import ForkProcess as Process
else:
    from multiprocessing.context import SpawnProcess as Process

Job = TypeVar("Job")
Result = TypeVar("Result")


def in_parallel(
    work: Callable[[Job], Result], jobs: Sequence[Job], count: int
) -> Generator[tuple[Job, Result | None], None, None]:
    """Each job with its result as it ends, or with None if its process died. Close to stop."""
    waiting = list(reversed(jobs))
    running: dict[Any, tuple[Job, Process]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < count:
                job = waiting.pop()
                reader, writer = Pipe(duplex=False)
                process = Process(target=run, args=(work, job, writer))
                with interruptible(False):
                    process.start()
                    running[reader] = job, process
                writer.close()
            for ready in wait(list(running)):
                job, process = running[ready]
                result = receive(ready)
                process.join()
                del running[ready]
                yield job, result
    finally:
        for _, process in running.values():
            if sys.platform != "win32":  # there it cannot clean up, and Ctrl-C reaches it anyway
                process.terminate()
        for _, process in running.values():
            process.join()


def run(work: Callable[[Job], object], job: Job, writer: Any) -> None:
    stop_on_signals()
    with suppress(KeyboardInterrupt), interruptible(True):
        try:
            writer.send(work(job))
        except Exception as error:
            writer.send(UserError(message_for(error)))


def receive(reader: Any) -> Any:
    with reader:
        try:
            result = reader.recv()
        except EOFError:
            return None
    if isinstance(result, UserError):
        raise result
    return result
