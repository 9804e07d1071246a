"""Run jobs in parallel, in other processes."""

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
    reuse: bool = False,
) -> Generator[tuple[Job, Result], None, None]:
    """Each job with its result as it ends. Close to stop.

    Each job has a process of its own, so that none can harm another. With `reuse`, a process
    goes on to the next job, which is faster.

    A process that dies is an error, unless `if_dead` makes a result from the job and the message.
    """
    waiting = list(reversed(jobs))
    running: dict[Any, tuple[Job, Process]] = {}
    try:
        while waiting or running:
            while waiting and len(running) < count:
                job = waiting.pop()
                ours, theirs = Pipe()
                process = Process(target=run, args=(work, job, theirs))
                with interruptible(False):
                    process.start()
                    running[ours] = job, process
                theirs.close()
            pipes: list[Any] = wait(list(running))
            for ready in pipes:
                job, process = running[ready]
                result = receive(ready)
                if reuse and waiting and result is not None:
                    send(ready, waiting[-1])
                    running[ready] = waiting.pop(), process
                else:
                    send(ready, None)
                    process.join()
                    del running[ready]
                    ready.close()
                if result is None:
                    how = exit_reason(process.exitcode or 0)
                    message = f"One of the grader's own processes died ({how}). Grade again."
                    if not if_dead:
                        raise UserError(message)
                    result = if_dead(job, message)
                yield job, result
    finally:
        for pipe, (_, process) in running.items():
            send(pipe, None)  # in case it misses the signal
            pipe.close()
            if sys.platform != "win32":  # there it cannot clean up, and Ctrl-C reaches it anyway
                process.terminate()
        for _, process in running.values():
            process.join()


def run(work: Callable[[Job], object], job: Job | None, pipe: Any) -> None:
    """Work until the next job is None."""
    stop_on_signals()
    threading.Thread(target=stop_with_parent, daemon=True).start()
    with suppress(KeyboardInterrupt, EOFError, OSError), interruptible(True):
        while job is not None:
            try:
                pipe.send(work(job))
            except Exception as error:
                pipe.send(UserError(message_for(error)))
            job = pipe.recv()


def stop_with_parent() -> None:
    """A parent that is killed cannot stop its workers."""
    parent = parent_process()
    assert parent
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)


def send(pipe: Any, job: object) -> None:
    with suppress(OSError):  # if the process has died, `receive` tells
        pipe.send(job)


def receive(pipe: Any) -> Any:
    """The result, or None if the process died before it had sent all of it."""
    try:
        result = pipe.recv()
    except (EOFError, OSError):
        return None
    if isinstance(result, UserError):
        raise result
    return result
