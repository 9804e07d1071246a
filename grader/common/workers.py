"""Run jobs in parallel, each in a process of its own, so that none can harm another."""

import multiprocessing
import sys
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from .errors import UserError, message_for
from .interrupts import interruptible, stop_on_signals

Job = TypeVar("Job")
Result = TypeVar("Result")


def in_parallel(
    work: Callable[[Job], Result], jobs: Sequence[Job], count: int
) -> Generator[tuple[Job, Result | None], None, None]:
    """Each job with its result as it ends, or with None if its process died. Close to stop."""
    waiting = list(reversed(jobs))
    running: dict[Any, tuple[Job, multiprocessing.Process]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < count:
                job = waiting.pop()
                reader, writer = multiprocessing.Pipe(duplex=False)
                process = multiprocessing.Process(target=run, args=(work, job, writer))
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
