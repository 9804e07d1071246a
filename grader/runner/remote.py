"""A submission's modules at the far end of a child process, and the time that they get."""

import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..answers import Stopped
from ..kata.model import Args, Function
from ..source.submission import Submission
from . import process
from .sandbox import Sandbox

# In seconds, before --time-scale.
PER_CALL = 4.0
PER_HAND = 300e-6  # for each hand of a brute force; sorting them by `compare` can take 100e-6
PER_IMPORT = 15.0
PER_STAGE = 30.0  # and PER_HAND for all of its calls
PER_TEST = 20.0
ALL_TESTS = 180.0


class Remote:
    """Makes requests under the limits. After a Stopped, it must not be used again."""

    def __init__(self, child: process.Child, time_scale: float) -> None:
        self.child, self.time_scale = child, time_scale
        self.deadline = time.monotonic() + PER_STAGE * time_scale
        self.works: list[int] = []
        self.loaded: list[str] = []

    def ask(
        self,
        method: str,
        seconds: float = PER_CALL,
        chores: Iterable[object] = (),
        **arguments: object,
    ) -> Any:
        """The result of one request. Chores are stepped through for as long as it takes."""
        self.child.send(method, **arguments)
        for _ in chores:
            if self.child.has_replied():
                break
        self.deadline += seconds * self.time_scale
        return self.child.receive(lambda _: seconds * self.time_scale, self.deadline)

    def send(self, function: Function, calls: Sequence[Args]) -> None:
        self.child.send("call", name=function.name, calls=calls)
        self.works = [function.work(*args) for args in calls]
        self.deadline += PER_HAND * sum(self.works) * self.time_scale

    def receive(self) -> list[Any]:
        answers = self.child.receive(self.limit, self.deadline)
        if not isinstance(answers, list) or len(answers) != len(self.works):
            raise Stopped("garbled")
        return answers

    def limit(self, index: int) -> float:
        work = self.works[index] if 0 <= index < len(self.works) else 0
        return (PER_CALL + PER_HAND * work) * self.time_scale


class Runner:
    """Starts children for one submission."""

    def __init__(self, submission: Submission, sandbox: Sandbox, time_scale: float) -> None:
        self.submission, self.sandbox, self.time_scale = submission, sandbox, time_scale
        self.stuck: dict[str, Stopped] = {}  # files whose import hangs: none is waited for twice

    @contextmanager
    def module(self, file: str, chores: Iterable[object] = ()) -> Iterator[Remote]:
        """A fresh child that has imported the file. May raise Stopped."""
        with process.start(self.submission.files, self.sandbox, {}) as child:
            remote = Remote(child, self.time_scale)
            remote.loaded = self.load(remote, file, chores)
            yield remote

    def load(self, remote: Remote, file: str, chores: Iterable[object]) -> list[str]:
        """Import the file, and list the submission's files that this imported."""
        try:
            result = remote.ask(
                "load",
                PER_IMPORT,
                chores,
                file=file,
                package_names=self.submission.package_names,
                stuck=list(self.stuck),
                inert_pytest=self.submission.mixes_code_and_tests,
            )
        except Stopped as stopped:
            if stopped.cause == "hang":
                self.stuck[file] = stopped
            raise
        match result:
            case {"stuck": str(known)} if known in self.stuck:
                raise self.stuck[known]
            case {"files": list(files)}:
                return [name for name in self.submission.files if name in files]
        raise Stopped("garbled")

    def tests(self, **plan: object) -> Any:
        """The raw result of child.trial.run_trial. May raise Stopped."""
        libraries = pytest_libraries()
        with process.start(self.submission.files, self.sandbox, libraries) as child:
            child.send(
                "tests",
                package_names=self.submission.package_names,
                libraries=self.sandbox.folders(libraries),
                **plan,
            )
            deadline = time.monotonic() + ALL_TESTS * self.time_scale
            return child.receive(lambda _: PER_TEST * self.time_scale, deadline)


def pytest_libraries() -> Mapping[str, Path]:
    """The installed files and folders that make up pytest."""
    from importlib.util import find_spec

    found = {}
    for name in "pytest _pytest py pluggy iniconfig packaging pygments colorama".split():  # noqa: SIM905
        if (spec := find_spec(name)) and spec.origin:
            path = Path(spec.origin)
            found[name] = path.parent if spec.submodule_search_locations else path
    return found
