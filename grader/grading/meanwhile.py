"""Make the cases while a compiler runs. Most compilers leave a core free."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Event, Thread

from ..judge.checks import kept_batches
from ..kata.rulebook import Rulebook
from ..model.stage import Stage

QUICK_BUILD = 0.005  # seconds; without a compiler, the cases are better made while the child starts
TURN = 0.0001  # seconds; the build waits this long for the other thread after each file it touches


@contextmanager
def making_cases(rulebook: Rulebook, stages: Sequence[Stage], seed: int) -> Iterator[None]:
    """Works out cases and their answers until the block ends. They are kept for the grade."""
    ended = Event()

    def work() -> None:
        if ended.wait(QUICK_BUILD):
            return
        for check in (check for stage in stages for check in rulebook.checks(stage)):
            for batch in kept_batches(rulebook, check, seed):
                if ended.is_set():
                    return
                _ = batch.expected

    thread, usual_turn = Thread(target=work), sys.getswitchinterval()
    sys.setswitchinterval(TURN)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()
        sys.setswitchinterval(usual_turn)
