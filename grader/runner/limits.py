"""The time and the memory that a candidate's code gets. Times are seconds, before --time-scale."""

import time
from collections.abc import Sequence

PER_CALL = 4.0
PER_STEP = 300e-6  # for each step of a call's work; a slow step of a right answer takes 100e-6
PER_LOAD = 15.0
PER_BUILD = 60.0
PER_STAGE = 30.0  # and PER_STEP for all of its calls
MEMORY = 2 * 2**30
FILE_SIZE = 64 * 2**20


class Timer:
    """The time that one child has left, in all and for each of the calls that were last sent."""

    def __init__(self, time_scale: float, in_all: float | None = None) -> None:
        self.time_scale = time_scale
        self.deadline = time.monotonic() + (in_all or PER_STAGE) * time_scale
        self.seconds = PER_CALL
        self.steps: Sequence[int] = ()

    def start_calls(self, steps: Sequence[int]) -> None:
        self.seconds, self.steps = PER_CALL, steps
        self.deadline += PER_STEP * sum(steps) * self.time_scale

    def start_task(self, seconds: float) -> None:
        """For a request that is not a list of calls."""
        self.seconds, self.steps = seconds, ()
        self.deadline += seconds * self.time_scale

    def limit(self, index: int) -> float:
        steps = self.steps[index] if 0 <= index < len(self.steps) else 0
        return (self.seconds + PER_STEP * steps) * self.time_scale
