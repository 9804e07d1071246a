"""Collect and run some of a candidate's tests, from a fresh start each time."""

import os
import random
from collections import Counter
from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any
from unittest import TestLoader

import pytest
from _pytest.runner import runtestprotocol

from ....suites.calls import Log, StandIn, copied
from ....suites.trials import Key, Result
from ..child.monitor import Monitor
from .fresh import Modules, Surroundings
from .settings import basetemp
from .stand_ins import Switch


class TestFile(pytest.Module):
    load: Callable[[Path], object]

    def _getobj(self) -> object:
        return self.load(self.path)


class Suite:
    """A pytest plugin. Files are named relative to the folder, with forward slashes."""

    def __init__(
        self, session: pytest.Session, switch: Switch, modules: Modules, monitor: Monitor, tmp: str
    ) -> None:
        self.session, self.switch, self.modules, self.monitor = session, switch, modules, monitor
        self.folder = Path(switch.loader.folder)
        self.surroundings = Surroundings(switch.loader.folder, [tmp, basetemp(tmp)])
        session.config.pluginmanager.register(self)
        self.is_searching = True  # so long, no test file is imported
        self.folders: dict[Path, object] = {}
        self.parents: dict[Path, pytest.Collector] = {}  # of each test file that was found
        self.wanted_names: set[str] = set()  # none: all
        self.shared: dict[object, Log] = {}  # the calls of each import and each shared fixture
        self.not_collected: dict[str, Result] = {}
        self.deselected: list[pytest.Item] = []
        self.result = Result()

    def file_of(self, path: Path) -> str:
        return path.relative_to(self.folder).as_posix()

    def search(self) -> list[str]:
        """The files that plain pytest would run."""
        config = self.session.config
        places = [arg for arg in config.args if os.path.exists(arg)]
        if config.args_source is config.ArgsSource.ARGS:  # perhaps the value of a dropped option
            places += filter(os.path.exists, config.getini("testpaths") or ["."])
        found = {item.path for item in self.session.perform_collect(places)} | set(self.parents)
        return [self.file_of(path) for path in found if path.is_relative_to(self.folder)]

    def start(self, files: list[str]) -> None:
        """Load the conftest.py files that these files need."""
        paths = [self.folder / file for file in files]
        self.not_collected = {}
        try:
            self.session.perform_collect(list(map(str, paths)))
        finally:  # pytest only says that it found nothing below a broken conftest.py
            for name, result in self.not_collected.items():
                if result.error and name not in files:
                    raise result.error
        self.is_searching = False
        self.modules.start(paths, self.load)

    def collect(
        self, stand_in: StandIn, files: Collection[str], functions: Collection[str] = ()
    ) -> dict[Key, pytest.Item]:
        """Start a run. Find the tests in the files, or at least these test functions."""
        self.tick()
        self.surroundings.reset()
        self.switch.use(stand_in)
        self.modules.reset()
        self.wanted_names = {name for id in functions for name in id.split("::")[1:]}
        TestLoader.testNamePatterns = [f"*.{name}" for name in self.wanted_names] or None
        self.shared, self.not_collected, self.deselected = {}, {}, []
        found = [item for file in files for item in self.items_in(self.folder / file)]
        session, config = self.session, self.session.config
        config.hook.pytest_collection_modifyitems(session=session, config=config, items=found)
        session.items = found
        items, numbers = dict[Key, pytest.Item](), Counter[str]()
        for item in found:
            function = function_of(item)
            items[function, numbers[function]] = item
            numbers[function] += 1
        return items

    def items_in(self, path: Path) -> Iterator[pytest.Item]:
        if parent := self.parents.get(path):
            for node in parent.ihook.pytest_collect_file(file_path=path, parent=parent):
                for item in self.session.genitems(node):
                    if isinstance(item, pytest.Function) and hasattr(item, "callspec"):
                        cases = item.callspec.params  # those from conftest.py are not made again
                        cases.update(zip(list(cases), copied(list(cases.values())), strict=True))
                    yield item

    def run(self, items: list[pytest.Item]) -> Generator[Result, None, None]:
        """Each test runs when its result is asked for. Close this before the next run."""
        try:
            for item, following in zip(items, [*items[1:], None], strict=False):
                self.tick()
                random.seed(0)
                self.result = result = Result()
                self.switch.stand_in.log = own = Log()
                item.ihook.pytest_runtest_protocol(item=item, nextitem=following)
                for name in getattr(item, "fixturenames", ()):
                    result.log.extend(self.shared.get(name, Log()))
                result.log.extend(own)
                if not result.log.count:
                    result.log = self.shared.get(item.path, result.log)
                yield result
        finally:
            with suppress(Exception, pytest.fail.Exception):
                self.session._setupstate.teardown_exact(None)

    def tick(self) -> None:
        """Tell the grader that the work goes on."""
        self.monitor.numbers[0] += 1
        self.monitor.take_printed()

    def load(self, path: Path) -> object:
        """Import a test file as the code is imported, so that both see the same modules."""
        self.tick()
        self.switch.stand_in.log = self.shared[path] = Log()
        return self.switch.loader.load(self.file_of(path))

    @pytest.hookimpl(wrapper=True)
    def pytest_collect_directory(self, path: Path) -> Generator[None, object, object]:
        """One node for each folder, because the fixtures of its conftest.py belong to that."""
        return self.folders.setdefault(path, (yield))

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makemodule(self, module_path: Path, parent: Any) -> TestFile:
        module: TestFile = TestFile.from_parent(parent, path=module_path)
        module.load = self.load
        if self.is_searching:
            self.parents[module_path] = parent
            module.load = lambda path: ModuleType("empty")
        return module

    @pytest.hookimpl(tryfirst=True)
    def pytest_pycollect_makeitem(self, name: str) -> list[pytest.Item] | None:
        return [] if self.wanted_names and name not in self.wanted_names else None

    def pytest_deselected(self, items: list[pytest.Item]) -> None:
        self.deselected += items

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.skipped:
            self.not_collected[report.nodeid] = Result(skipped=reason_of(report))

    def pytest_exception_interact(self, node: pytest.Collector, call: pytest.CallInfo[Any]) -> None:
        if call.when == "collect" and call.excinfo:
            error = call.excinfo.value
            if not isinstance(node, TestFile):  # pytest has wrapped it
                error = error.__cause__ or error
            self.not_collected[node.nodeid] = Result(error=error)

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: Any) -> Generator[None, object, object]:
        stand_in = self.switch.stand_in
        log = stand_in.log
        if fixturedef.scope != "function":
            stand_in.log = self.shared[fixturedef.argname] = Log()
        try:
            return (yield)
        finally:
            stand_in.log = log

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool:
        item.repr_failure = lambda *_, **__: "failed"  # type: ignore[method-assign]  # saves time
        runtestprotocol(item, log=False, nextitem=nextitem)
        return True

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(
        self, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if report.failed and not self.result.error:
            error = call.excinfo.value if call.excinfo else AssertionError(report.longrepr)
            self.result.error = error
        if call.when == "call" or report.skipped:  # a test reports after its subtests
            self.result.skipped = reason_of(report) if report.skipped else None
        return report


def function_of(item: pytest.Item) -> str:
    """The test's id without its parameters."""
    assert item.parent
    return f"{item.parent.nodeid}::{getattr(item, 'originalname', item.name)}"


def reason_of(report: pytest.TestReport | pytest.CollectReport) -> str:
    if isinstance(report.longrepr, tuple):
        return report.longrepr[2].removeprefix("Skipped").removeprefix(": ")
    return "it is expected to fail"
