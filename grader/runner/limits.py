"""What a candidate's code may use. Times are seconds, before --time-scale.

A time limit holds for computing, and again for waiting. Neither grows when the machine is busy.
"""

import os
from collections.abc import Sequence
from typing import NamedTuple

from ..common.errors import UserError
from ..model.answers import Stopped

PER_LOAD = 15.0
PER_CALL = PER_LOAD  # any call may be the first that needs a table, and build it
PER_STEP = 300e-6  # for each step of a call's work; a slow step of a right answer takes 100e-6
PER_BUILD = 60.0
PER_TEST = 20.0
ALL_TESTS = 180.0
PER_STAGE = 30.0  # and PER_LOAD, and PER_STEP for all of its calls
PATIENCE = 30  # after this many times a limit on the clock, the machine is too busy to grade on

MEMORY = 2 * 2**30  # for each process
MEMORY_MARGIN = 1.5  # the grader steps in later than a language's own limit, which knows the line
FILE_SIZE = 64 * 2**20
FOLDER_SIZE = 80 * 2**20  # for each of the three folders in which bubblewrap lets the code write
WRITTEN = 256 * 2**20
FILES = 10_000
PROCESSES = 64 + (os.cpu_count() or 1)  # a pool starts one for each core
THREADS = 8 * PROCESSES

WAITED = "It spent that time waiting, not computing. Look for a sleep, or a wait that never ends"


def too_much_memory(limit: int = MEMORY) -> str:
    return f"The limit is {limit // 2**30} GiB: look for data that keeps growing"


class Spent(NamedTuple):
    """The time that a child and its own children took."""

    computing: float = 0.0  # on all cores together
    waiting: float = 0.0  # with no thread that wanted a core
    clock: float = 0.0

    def since(self, earlier: "Spent") -> "Spent":
        return Spent(*(now - then for now, then in zip(self, earlier, strict=True)))


class Timer:
    """The time that one child gets, in all and for each of the calls that were last sent."""

    def __init__(self, time_scale: float, in_all: float | None = None) -> None:
        self.time_scale = time_scale
        self.in_all = in_all or PER_STAGE
        self.seconds = PER_CALL
        self.steps: Sequence[int] = ()

    def start_calls(self, steps: Sequence[int]) -> None:
        self.seconds, self.steps = PER_CALL, steps
        self.in_all += PER_STEP * sum(steps)

    def start_task(self, seconds: float) -> None:
        """For a request that is not a list of calls."""
        self.seconds, self.steps = seconds, ()
        self.in_all += seconds

    def limit(self, index: int) -> float:
        steps = self.steps[index] if 0 <= index < len(self.steps) else 0
        return (self.seconds + PER_STEP * steps) * self.time_scale

    def check(self, index: int, call: Spent, total: Spent) -> None:
        """Raise Stopped if this call, or all of them, took too long."""
        limit, in_all = self.limit(index), self.in_all * self.time_scale
        if call.computing > limit:
            raise Stopped("hang", f"{limit:.3g} s of processor time")
        if call.waiting > limit:
            raise Stopped("hang", f"{limit:.3g} s", advice=WAITED)
        if total.computing > in_all:
            raise Stopped("deadline")
        if total.waiting > in_all:
            raise Stopped("deadline", advice=WAITED)
        if call.clock > PATIENCE * limit or total.clock > PATIENCE * in_all:
            raise UserError(
                f"The code got only {total.computing:.1f} s of processor time in "
                f"{total.clock:.0f} s. Grade again when this machine is less busy."
            )
