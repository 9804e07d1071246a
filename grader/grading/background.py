"""Grade in a process of its own, which reports each stage and can be stopped at any moment."""

import _thread
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any

from ..common.errors import UserError, message_for
from ..common.forks import Process
from ..common.interrupts import interruptible, stop_on_signals
from ..kata.stages import STAGES, TESTS
from ..model.report import Report, StageReport
from ..model.submission import Submission
from .grader import Grader, build
from .options import Options

News = str | StageReport | Report | UserError  # a text says what is being done now


class Background:
    """One grade of the stages with these ids. The stage `first` is reported before the others."""

    def __init__(
        self, submission: Submission, options: Options, ids: Sequence[str], first: str
    ) -> None:
        self.pipe, theirs = Pipe()
        arguments = (self.pipe, theirs, submission, options, ids, first)
        self.process = Process(target=run, args=arguments)
        with theirs, interruptible(False):
            self.process.start()

    def news(self) -> Iterator[News]:
        """What has arrived. The last is a Report or a UserError."""
        while not self.pipe.closed and self.pipe.poll():
            try:
                item = self.pipe.recv()
            except (EOFError, OSError):
                item = UserError("The process that graded your work died.")
            if isinstance(item, Report | UserError):
                self.stop()
            yield item

    def stop(self) -> None:
        self.pipe.close()
        self.process.join()


def run(starters_end: Any, pipe: Any, *job: Any) -> None:
    """Ends when the pipe closes. If it were killed instead, it could not clean up on Windows."""
    starters_end.close()
    stop_on_signals()
    with suppress(KeyboardInterrupt), interruptible(True):
        threading.Thread(target=interrupt_at_close, args=(pipe,), daemon=True).start()
        try:
            grade(pipe.send, *job)
        except Exception as error:
            if not isinstance(error, ConnectionError):  # else the pipe has closed
                with suppress(ConnectionError):
                    pipe.send(UserError(message_for(error)))
        while True:
            time.sleep(0.05)


def interrupt_at_close(pipe: Any) -> None:
    with suppress(EOFError, OSError):
        pipe.recv()
    if sys.platform == "win32":
        _thread.interrupt_main()
    else:  # a real signal also ends the wait for a compiler
        os.kill(os.getpid(), signal.SIGINT)


def grade(
    send: Callable[[News], None],
    submission: Submission,
    options: Options,
    ids: Sequence[str],
    first: str,
) -> None:
    def progress(label: str, done: int, total: int) -> None:
        send(f"Checking {label}, {100 * done // total}%")

    stages, program = [STAGES[id] for id in ids], build(submission, options)
    early = None
    if first not in (ids[0], TESTS.id):  # the tests need the other stages first
        send(f"Grading {first}")
        send(early := Grader(program, options, progress).stage(STAGES[first], stages))
    grader = Grader(program, options, progress)
    for stage in stages:
        if early and early.id == stage.id:
            grader.record(early)  # in its turn, so that it may point to an earlier stage
        send(f"Grading {stage.id}")
        send(grader.stage(stage, stages))
    send(grader.report(stages))
