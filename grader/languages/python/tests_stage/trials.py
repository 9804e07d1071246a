"""Run a candidate's tests on a correct solution, and then on each mistake.

1. The tests run on a correct stand-in, which answers in the candidate's style and logs each call.
2. For each mistake, only the tests run whose logged calls it answers wrongly.
3. A failure is a catch if it follows a wrong answer, and a control run on the stand-in passes.
   A test that fails one control gets its file's earlier tests first. After two, it does not count.
"""

import inspect
import random
from collections import deque
from collections.abc import Collection
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import pytest

from ....kata.rulebook import Rulebook
from ....model.stage import Mistake
from ..child.plain import encode_error
from .calls import Log, StandIn
from .suite import Key, Result, Suite, function_of

CONTROL_SHARE = 0.1
ENDLESS = 20  # times the calls that the tests make on a correct solution


@dataclass(eq=False)
class Test:
    key: Key
    name: str
    file: str
    written_as: list[str]
    log: Log = field(default_factory=Log)
    error: BaseException | None = None  # on a correct solution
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
    error: BaseException
    since_wrong: int


class Unsteady(Exception):
    """A test did not do what it did in the first run, though it got the same answers."""


class Trials:
    def __init__(self, suite: Suite, rulebook: Rulebook) -> None:
        self.suite, self.rulebook, self.switch = suite, rulebook, suite.switch
        self.tests: list[Test] = []
        self.dice = random.Random(0)

    def first_run(self, items: dict[Key, pytest.Item]) -> None:
        """Run the collected tests in order, as pytest does, and log their calls."""
        results = self.suite.run(list(items.values()))
        for result, (key, item) in zip(results, items.items(), strict=True):
            file = self.suite.file_of(item.path)
            test = Test(key, item.nodeid, file, self.written_as(item), result.log, result.error)
            if result.skipped is not None and not result.error:
                test.reason, test.detail = "skipped", result.skipped
            self.tests.append(test)
        self.try_failed_again()

    def written_as(self, item: pytest.Item) -> list[str]:
        """The test's id, and that of its definition, which may be in a base class."""
        function = inspect.unwrap(getattr(item, "function", function_of))
        path = getattr(getattr(function, "__code__", None), "co_filename", "")
        file = path.removeprefix(str(self.suite.folder))[1:].replace("\\", "/")
        steps = getattr(function, "__qualname__", "").split(".")
        return [function_of(item), "::".join([file, *steps])]

    def try_failed_again(self) -> None:
        """First with answers in the statement's style, and then on the candidate's own code."""
        failed = [test for test in self.tests if test.error]
        for test in failed:
            test.styled = False
        for test, result in self.run(failed, self.before(failed)).items():
            if not result.error:
                test.error, test.log = None, result.log
        failed = [t for t in failed if t.error and self.switch.runs.issuperset(t.log.names)]
        for test, result in self.run(failed, self.before(failed), own=True).items():
            test.own = not result.error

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
        """One run from a fresh start. With a mistake, it ends when one of `tests` fails."""
        if not tests:
            return {}
        chosen = {test.key: test for test in (*tests, *others)}
        stand_in = StandIn(self.rulebook, mistake)
        stand_in.always_right = tests[0].always_right
        stand_in.most_since_wrong = ENDLESS * (100 + sum(t.log.count for t in chosen.values()))
        files = dict.fromkeys(test.file for test in tests)
        items = self.suite.collect(stand_in, files, {function for function, _ in chosen})
        for result in self.suite.not_collected.values():
            if result.error:
                return {tests[0]: result}
        keys = [key for key in items if key in chosen]
        results, judged = {}, set(tests)
        with closing(self.suite.run([items[key] for key in keys])) as running:
            for test in (chosen[key] for key in keys):
                self.switch.styled, self.switch.own_code = test.styled, own and test in judged
                stand_in.always_right = test.always_right
                result = next(running)
                if test in judged:
                    results[test] = result
                    if mistake and result.error:
                        break
        return results

    def try_mistakes(self, mistakes: list[Mistake]) -> dict[str, Catch]:
        """For each mistake, the smallest test that catches it."""
        cases: dict[str, list[Test]] = {}
        for test in self.tests:
            if test.log.count and not test.error and not test.reason:
                cases.setdefault(test.key[0], []).append(test)
        functions = [Function(tests) for tests in cases.values()]
        functions.sort(key=lambda function: sum(test.log.count for test in function.tests))
        caught: dict[str, Catch] = {}
        waiting = deque(mistakes)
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
        since_wrong = self.switch.stand_in.since_wrong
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


def plain(test: Test, folder: str) -> dict[str, Any]:
    return {
        "name": test.name,
        "written_as": test.written_as,
        "calls": sorted(test.log.names),
        "count": test.log.count,
        "error": test.error and encode_error(test.error, folder),
        "own": test.own,
        "reason": test.reason,
        "detail": test.detail,
    }
