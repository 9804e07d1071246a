"""Run a candidate's tests with pytest, as the trials ask."""

import inspect
from contextlib import closing
from typing import Any

import pytest

from ....suites.calls import StandIn
from ....suites.trials import Key, Result, Test
from ..child.plain import encode_error
from .suite import Suite, function_of


class Runs:
    """A `trials.Suite`."""

    def __init__(self, suite: Suite) -> None:
        self.suite, self.switch, self.tick = suite, suite.switch, suite.tick

    def has_own_code(self, names: set[str]) -> bool:
        return self.switch.runs.issuperset(names)

    def first_run(self, items: dict[Key, pytest.Item]) -> list[Test]:
        """Run the collected tests in order, as pytest does, and log their calls."""
        results, tests = self.suite.run(list(items.values())), []
        for result, (key, item) in zip(results, items.items(), strict=True):
            file = self.suite.file_of(item.path)
            test = Test(key, item.nodeid, file, self.written_as(item), result.log, result.error)
            if result.skipped is not None and not result.error:
                test.reason, test.detail = "skipped", result.skipped
            tests.append(test)
        return tests

    def written_as(self, item: pytest.Item) -> list[str]:
        """The test's id, and that of its definition, which may be in a base class."""
        function = inspect.unwrap(getattr(item, "function", function_of))
        path = getattr(getattr(function, "__code__", None), "co_filename", "")
        file = path.removeprefix(str(self.suite.folder))[1:].replace("\\", "/")
        steps = getattr(function, "__qualname__", "").split(".")
        return [function_of(item), "::".join([file, *steps])]

    def run(
        self, tests: list[Test], others: list[Test], stand_in: StandIn, own: bool
    ) -> dict[Test, Result]:
        chosen = {test.key: test for test in (*tests, *others)}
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
                    if stand_in.replaced and result.error:
                        break
        return results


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
