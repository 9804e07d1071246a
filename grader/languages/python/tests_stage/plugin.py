"""Run a candidate's tests against stand-ins, all in one pytest session."""

import os
import random
import sys
from collections.abc import Generator
from dataclasses import dataclass, field
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest import SkipTest

import pytest
from _pytest.runner import runtestprotocol

from ....kata.rulebook import Rulebook
from ....kata.rules import Rules
from ....kata.stages import STAGE_OF
from ..child.loader import Loader
from ..child.monitor import Monitor
from ..child.plain import encode_error
from .stand_ins import Switch

OPTIONS = [
    *("--import-mode=importlib", "--assert=plain", "--tb=native", "--capture=no", "--quiet"),
    *("--disable-plugin-autoload", "--override-ini=python_files=*.py"),
    *(f"-pno:{name}" for name in ("cacheprovider", "faulthandler", "logging", "stepwise")),
    *(f"-pno:{name}" for name in ("unraisableexception", "threadexception", "junitxml")),
]


@dataclass(eq=False)
class Test:
    item: pytest.Item
    styled: bool
    """Whether it passes on answers in the candidate's style, rather than the statement's."""
    calls: dict[str, int] = field(default_factory=dict)


class Plugin:
    """A pytest plugin that replaces the loop over the collected tests."""

    def __init__(
        self, switch: Switch, monitor: Monitor, provided: dict[str, list[str]], scope: list[str]
    ) -> None:
        self.switch, self.monitor, self.provided, self.scope = switch, monitor, provided, scope
        self.folder = switch.loader.folder
        self.error: BaseException | None = None
        self.fatal: BaseException | None = None
        self.seen: list[dict[str, Any]] = []
        self.caught: dict[str, str] = {}

    def pytest_pycollect_makemodule(self, module_path: Path, parent: Any) -> pytest.Module:
        """Import test files as the code is imported, so that both see the same modules."""
        module: pytest.Module = pytest.Module.from_parent(parent, path=module_path)
        module.obj = ModuleType("skipped")
        if (file := module_path.relative_to(self.folder).as_posix()) in self.provided:
            try:
                module.obj = self.switch.loader.load(file)
            except (pytest.skip.Exception, SkipTest):
                pass
            except BaseException as error:
                self.fatal = self.fatal or error
        return module

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo:
            self.fatal = self.fatal or call.excinfo.value.__cause__ or call.excinfo.value

    def pytest_internalerror(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.fatal = excinfo.value

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        self.fatal = self.fatal or excinfo.value

    @pytest.hookimpl(wrapper=True)
    def pytest_load_initial_conftests(self) -> Generator[None, None, None]:
        try:
            return (yield)
        except Exception as error:
            self.fatal = error.__cause__ or error
            raise

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.failed and not self.error:
            self.error = call.excinfo.value if call.excinfo else AssertionError(report.longrepr)
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if not self.fatal:
            items = [item for item in session.items if not self.is_provided(item)]
            self.try_mistakes([test for item in items if (test := self.check(item))])
        return True

    def is_provided(self, item: pytest.Item) -> bool:
        file = item.nodeid.partition("::")[0]
        return getattr(item, "originalname", item.name) in self.provided.get(file, [])

    def run(self, item: pytest.Item, **choice: Any) -> BaseException | None:
        """Why the test fails, if it does. `choice` is as for Switch.use."""
        self.monitor.numbers[0] += 1
        self.monitor.take_printed()
        self.switch.use(**choice)
        self.error = None
        random.seed(0)
        runtestprotocol(item, log=False)
        return self.error

    def check(self, item: pytest.Item) -> Test | None:
        """Run a test on a correct solution, and keep it if it passes."""
        error = self.run(item, styled=True)
        test = Test(item, True, self.switch.calls)
        if error and not self.run(item, styled=False):
            error, test = None, Test(item, False, self.switch.calls)
        can_try_own = bool(error) and self.switch.runs.issuperset(test.calls)
        own = can_try_own and not self.run(item, own=True)
        why = error and encode_error(error, self.folder)
        self.seen.append({"name": item.nodeid, "calls": list(test.calls), "error": why, "own": own})
        return None if error else test

    def try_mistakes(self, tests: list[Test]) -> None:
        """For each mistake, find a test that fails on it and still passes on a correct one."""
        tests.sort(key=lambda test: sum(test.calls.values()))
        called = {STAGE_OF[name].id for test in tests for name in test.calls}
        for mistake in self.switch.rulebook.mistakes(*(self.scope or sorted(called))):
            for test in tests:
                if (
                    not test.calls.keys().isdisjoint(mistake.functions)
                    and self.run(test.item, mistake=mistake, styled=test.styled)
                    and not self.run(test.item, styled=test.styled)
                ):
                    self.caught[mistake.id] = test.item.nodeid
                    break


def run_tests(
    loader: Loader,
    monitor: Monitor,
    rules: list[Any],
    files: dict[str, list[str]],
    modules: dict[str, dict[str, Any]],
    scope: list[str],
) -> object:
    """`files` maps each test file to the provided tests in it, which are left out."""
    folder, rulebook = loader.folder, Rulebook(Rules(tuple(rules[0]), *rules[1:]))
    loader.install()
    sys.path += [os.path.join(folder, name) for name in ("tests", "test")]
    plugin = Plugin(Switch(rulebook, loader, modules), monitor, files, scope)
    config = os.path.join(os.pardir, "pytest.ini")  # so that the candidate's own is not read
    with open(config, "w", encoding="utf-8"):
        pass
    places = [f"--config-file={config}", f"--rootdir={folder}", f"--confcutdir={folder}"]
    pytest.main([*OPTIONS, *places, *(os.path.join(folder, file) for file in files)], [plugin])
    if plugin.fatal:
        monitor.take_printed()  # drop pytest's own report of it
        raise plugin.fatal
    return {"tests": plugin.seen, "caught": plugin.caught}
