"""Run a candidate's tests on a correct solution, and then on each mistake.

1. The tests run on a correct stand-in, which answers in the candidate's style and logs each call.
2. For each mistake, only the tests run whose logged calls it answers wrongly.
3. A failure is a catch if it follows a wrong answer, and a control run on the stand-in passes.
   A test that fails one control gets its file's earlier tests first. After two, it does not count.
"""

import random
from collections import deque
from collections.abc import Collection, Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from ..kata.rulebook import Rulebook
from ..kata.stages import STAGE_OF
from ..model.stage import Mistake
from .calls import Log, StandIn

CONTROL_SHARE = 0.1
ENDLESS = 20  # times the calls that the tests make on a correct solution

Key = tuple[str, Hashable]  # a test function's id, and which of its cases it is


@dataclass
class Result:
    log: Log = field(default_factory=Log)
    error: Any = None  # in the suite's own form
    skipped: str | None = None  # the reason


@dataclass(eq=False)
class Test:
    key: Key
    name: str
    file: str
    written_as: list[str]
    log: Log = field(default_factory=Log)
    error: Any = None  # on a correct solution
    styled: bool = True  # whether answers are in the candidate's style, or in the statement's
    own: bool = False  # whether it fails on a correct solution, but passes on the candidate's
    always_right: Collection[str] = ()
    reason: str = ""  # why it is not counted: a key of `score.REASONS`
    detail: str = ""


@dataclass(eq=False)
class Function:
    """A test function, with one test for each of its cases."""

    tests: list[Test]
    earlier: list[Test] | None = None  # the tests to run first, once it has shown that it needs any
    controlled: set[tuple[Test, ...]] = field(default_factory=set)  # passed as a control run
    has_caught: bool = False


class Catch(NamedTuple):
    test: Test
    error: Any
    since_wrong: int


class Unsteady(Exception):
    """A test did not do what it did in the first run, though it got the same answers."""


class Suite(Protocol):
    """Runs a candidate's tests with a stand-in behind the named functions."""

    def run(
        self, tests: list[Test], others: list[Test], stand_in: StandIn, own: bool
    ) -> dict[Test, Result]:
        """One run from a fresh start, with the results of `tests`. With `own`, those get the
        candidate's own code. With a mistake, the results end with the first failure."""

    def has_own_code(self, names: set[str]) -> bool:
        """Whether the candidate's code for these functions runs."""

    def tick(self) -> None:
        """Say that the work goes on."""


class Trials:
    def __init__(self, suite: Suite, rulebook: Rulebook, tests: list[Test]) -> None:
        """The tests have had their first run."""
        self.suite, self.rulebook, self.tests = suite, rulebook, tests
        self.dice = random.Random(0)
        self.stand_in = StandIn(rulebook)  # of the latest run

    def try_failed_again(self) -> None:
        """First with answers in the statement's style, and then on the candidate's own code."""
        failed = [test for test in self.tests if test.error]
        for test in failed:
            test.styled = False
        for test, result in self.run(failed, self.before(failed)).items():
            if not result.error:
                test.error, test.log = None, result.log
        failed = [t for t in failed if t.error and self.suite.has_own_code(t.log.names)]
        for test, result in self.run(failed, self.before(failed), own=True).items():
            test.own = not result.error

    def find_unsteady(self, repeats: int) -> None:
        """For a language in which chance cannot be taken out of a run, as a seed does in Python."""
        for has_failed in [True, False] * repeats:
            tests = [t for t in self.tests if bool(t.error) == has_failed and not t.reason]
            for test, result in self.run(tests, self.before(tests)).items():
                if bool(result.error) != has_failed:
                    test.reason = "unsteady"

    def before(self, tests: list[Test]) -> list[Test]:
        """The other tests that run earlier in the same files."""
        last = {test.file: self.tests.index(test) for test in tests}
        earlier = [test for at, test in enumerate(self.tests) if at < last.get(test.file, 0)]
        return [test for test in earlier if test not in tests]

    def run(
        self,
        tests: list[Test],
        others: list[Test],
        mistake: Mistake | None = None,
        own: bool = False,
    ) -> dict[Test, Result]:
        if not tests:
            return {}
        self.stand_in = stand_in = StandIn(self.rulebook, mistake)
        stand_in.always_right = tests[0].always_right
        stand_in.most_since_wrong = ENDLESS * (100 + sum(t.log.count for t in {*tests, *others}))
        return self.suite.run(tests, others, stand_in, own)

    def try_mistakes(self, scope: list[str]) -> dict[str, Catch]:
        """For each mistake, the smallest test that catches it.

        Without the stages of a scope, the mistakes are those of the stages that the tests call.
        """
        counted = [test for test in self.tests if not test.error and not test.reason]
        called = {STAGE_OF[name].id for test in counted for name in test.log.names}
        cases: dict[str, list[Test]] = {}
        for test in counted:
            if test.log.count:
                cases.setdefault(test.key[0], []).append(test)
        functions = [Function(tests) for tests in cases.values()]
        functions.sort(key=lambda function: sum(test.log.count for test in function.tests))
        caught: dict[str, Catch] = {}
        waiting = deque(self.rulebook.mistakes(*(scope or sorted(called))))
        while waiting:
            mistake = waiting.popleft()
            for function in functions:
                try:
                    catch = self.attempt(function, mistake)
                except Unsteady:
                    lost = [id for id in caught if caught[id].test in function.tests]
                    waiting += [mistake, *(self.rulebook.catalogue[id] for id in lost)]
                    caught = {id: caught[id] for id in caught if id not in lost}
                    self.distrust(function)
                    break
                if catch:
                    caught[mistake.id] = catch
                    break
        return caught

    def attempt(self, function: Function, mistake: Mistake) -> Catch | None:
        """A failure counts if it follows a wrong answer, and does not come without one.

        Control runs on the correct solution come at random, so that a test which counts its runs
        in a place that is not reset cannot keep in step with them.
        """
        self.suite.tick()
        tests = [
            t for t in function.tests if t.log.may_meet(self.rulebook, mistake, t.always_right)
        ]
        if not tests:
            return None
        if function.earlier is not None:
            tests = function.tests
        while self.dice.random() < CONTROL_SHARE:
            self.control(function, tests)
        results = self.run(tests, function.earlier or [], mistake)
        since_wrong = self.stand_in.noted_after or self.stand_in.since_wrong
        for test, result in results.items():
            if result.error:
                if not since_wrong:
                    raise Unsteady
                is_real = self.confirm(function, list(results), mistake)
                return (
                    Catch(test, result.error, min(since_wrong, test.log.count)) if is_real else None
                )
        if not since_wrong and function.earlier is None and all(t.log.is_complete for t in tests):
            raise Unsteady  # it made other calls than it does after the earlier tests
        return None

    def confirm(self, function: Function, tests: list[Test], mistake: Mistake) -> bool:
        """A function's first catch must come again between controls. So must all, after a doubt."""
        if function.has_caught and function.earlier is None:
            if tuple(tests) not in function.controlled:
                self.control(function, tests)
            return True
        for is_control in self.dice.sample([True, True, False], 3):
            if is_control:
                self.control(function, tests)
            elif not any(
                r.error for r in self.run(tests, function.earlier or [], mistake).values()
            ):
                if function.earlier is None:
                    raise Unsteady
                return False
        function.has_caught = True
        return True

    def control(self, function: Function, tests: list[Test]) -> None:
        results = self.run(tests, function.earlier or [])
        if any(result.error for result in results.values()):
            raise Unsteady
        function.controlled.add(tuple(tests))

    def distrust(self, function: Function) -> None:
        """It may depend on earlier tests. If it is unsteady after them too, it does not count."""
        if function.earlier is None:
            function.earlier = self.before(function.tests)
            return
        for test in function.tests:
            test.reason = "unsteady"
        function.tests = []
