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

from ..kata import oracle
from ..kata.mistakes import of_stages
from ..kata.stages import OWNERS
from .loader import Loader
from .monitor import Monitor
from .plain import encode_error
from .standins import Switch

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


class Trial:
    """A pytest plugin that takes over the loop over the collected tests."""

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
            self.hunt([test for item in items if (test := self.vet(item))])
        return True

    def is_provided(self, item: pytest.Item) -> bool:
        file = item.nodeid.partition("::")[0]
        return getattr(item, "originalname", item.name) in self.provided.get(file, [])

    def run(self, item: pytest.Item, solution: object, styled: bool) -> BaseException | None:
        """Why the test fails on this solution, if it does. None is the candidate's own."""
        self.monitor.numbers[0] += 1
        self.monitor.take_printed()
        self.switch.use(solution, styled)
        self.error = None
        random.seed(0)
        runtestprotocol(item, log=False)
        return self.error

    def vet(self, item: pytest.Item) -> Test | None:
        """Run a test on a correct solution, and keep it if it passes."""
        right = oracle.solution()
        error = self.run(item, right, styled=True)
        test = Test(item, True, self.switch.calls)
        if error and not self.run(item, right, styled=False):
            error, test = None, Test(item, False, self.switch.calls)
        own = (
            bool(error)
            and self.switch.runs.issuperset(test.calls)
            and not self.run(item, None, False)
        )
        self.seen.append(
            {
                "name": item.nodeid,
                "calls": list(test.calls),
                "error": error and encode_error(error, self.folder),
                "own": own,
            }
        )
        return None if error else test

    def hunt(self, tests: list[Test]) -> None:
        """For each mistake, find a test that fails on it and still passes on a correct one."""
        tests.sort(key=lambda test: sum(test.calls.values()))
        called = {OWNERS[name][0].id for test in tests for name in test.calls}
        for mistake in of_stages(*(self.scope or sorted(called))):
            wrong = oracle.solution(**mistake.functions)
            for test in tests:
                if (
                    not test.calls.keys().isdisjoint(mistake.functions)
                    and self.run(test.item, wrong, test.styled)
                    and not self.run(test.item, oracle.solution(), test.styled)
                ):
                    self.caught[mistake.id] = test.item.nodeid
                    break


def run_trial(
    loader: Loader,
    monitor: Monitor,
    files: dict[str, list[str]],
    modules: dict[str, dict[str, Any]],
    scope: list[str],
) -> object:
    """`files` maps each test file to the provided tests in it, which are left out."""
    folder = loader.folder
    loader.install()
    sys.path += [os.path.join(folder, name) for name in ("tests", "test")]
    trial = Trial(Switch(loader, modules), monitor, files, scope)
    config = os.path.join(os.pardir, "pytest.ini")  # so that the candidate's own is not read
    with open(config, "w", encoding="utf-8"):
        pass
    places = [f"--config-file={config}", f"--rootdir={folder}", f"--confcutdir={folder}"]
    pytest.main([*OPTIONS, *places, *(os.path.join(folder, file) for file in files)], [trial])
    if trial.fatal:
        monitor.take_printed()  # pytest's own account of it
        raise trial.fatal
    return {"tests": trial.seen, "caught": trial.caught}
