"""The grader's end of a driver whose named functions are switches. See DRIVERS.md."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from ..runner import limits, process, wire
from ..runner.protocol import Conversation
from ..runner.sandbox import Command, Sandbox


class Switched(NamedTuple):
    """A build of the submission, and perhaps of its tests, with such a driver."""

    command: Command
    files: Mapping[str, bytes]  # of its working folder
    names: Mapping[str, str]  # the submission's path for each name that the driver gives a file
    left_out: Mapping[str, str] = {}  # the tests that are not in the build, each with the reason


class Driver(Conversation):
    """The time limit holds for each task, such as a test, however many calls it forwards."""

    def begin_task(self) -> None:
        self.index += 1

    def request(self, *values: object) -> None:
        self.begin_task()
        self.child.send(("\t".join(map(wire.fields_of, values)) + "\n").encode())

    def reply(self, line: str) -> None:
        running = self.child.running
        self.child.send(f"{line}\n".encode())
        self.child.running = running


@contextmanager
def started(build: Switched, sandbox: Sandbox, time_scale: float) -> Iterator[Driver]:
    with process.start(build.command, sandbox, build.files, {}) as child:
        timer = limits.Timer(time_scale, limits.ALL_TESTS)
        driver = Driver(child, timer, build.names, {})
        driver.wait_until_loaded()
        timer.start_task(limits.PER_TEST)
        yield driver
