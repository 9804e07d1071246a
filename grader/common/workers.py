"""Run jobs in parallel, each in a process of its own, so that none can harm another."""

import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from multiprocessing import Pipe, parent_process
from multiprocessing.connection import wait
from typing import Any, TypeVar

from .errors import UserError, message_for
from .forks import Process
from .interrupts import interruptible, stop_on_signals
from .kill import exit_reason

Job = TypeVar("Job")
Result = TypeVar("Result")


def in_parallel(
    work: Callable[[Job], Result],
    jobs: Sequence[Job],
    count: int,
    if_dead: Callable[[Job, str], Result] | None = None,
) -> Generator[tuple[Job, Result], None, None]:
    """Each job with its result as it ends. Close to stop.

    A process that dies is an error, unless `if_dead` makes a result from the job and the message.
    """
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
                if result is None:
                    how = exit_reason(process.exitcode or 0)
                    message = f"One of the grader's own processes died ({how}). Grade again."
                    if not if_dead:
                        raise UserError(message)
                    result = if_dead(job, message)
                yield job, result
    finally:
        for _, process in running.values():
            if sys.platform != "win32":  # there it cannot clean up, and Ctrl-C reaches it anyway
                process.terminate()
        for _, process in running.values():
            process.join()


def run(work: Callable[[Job], object], job: Job, writer: Any) -> None:
    stop_on_signals()
    threading.Thread(target=stop_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt), interruptible(True):
        try:
            writer.send(work(job))
        except Exception as error:
            writer.send(UserError(message_for(error)))


def stop_with_parent() -> None:
    """A parent that is killed cannot stop its workers."""
    parent = parent_process()
    assert parent
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


def receive(reader: Any) -> Any:
    """The result, or None if the process died before it had sent all of it."""
    with reader:
        try:
            result = reader.recv()
        except (EOFError, OSError):
            return None
    if isinstance(result, UserError):
        raise result
    return result
