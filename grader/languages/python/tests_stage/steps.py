"""The steps of the tests stage in the child, from the grader's plan to its reply."""

import os
import posixpath
import sys
from typing import Any, NamedTuple

import pytest

from ....kata.rulebook import Rulebook
from ....kata.spec import read_spec
from ....suites.calls import StandIn
from ....suites.provided import Examples, mark_copies
from ....suites.trials import Test, Trials
from ..child.loader import Loader
from ..child.monitor import Monitor
from ..child.plain import encode_error
from . import fresh
from .provided import run_examples
from .runs import Runs, plain
from .settings import in_session
from .stand_ins import Switch
from .suite import Suite


class Plan(NamedTuple):
    rules: str  # a SPEC
    modules: dict[str, dict[str, Any]]  # see Switch; each also has the text of its "examples"
    scope: list[str]
    files: list[str]  # those that count whatever the candidate's settings say
    untouched: list[str]  # files of provided tests that hold nothing else
    provided: dict[str, list[str]]  # the provided tests in the other such files
    folders: list[str]  # from which tests may import helpers


def run_tests(loader: Loader, monitor: Monitor, plan: Plan) -> object:
    rulebook = Rulebook(read_spec(plan.rules))
    folder, temporary = loader.folder, fresh.temporary_folder(loader.folder)
    fresh.prepare()
    loader.install()
    sys.path += [os.path.join(folder, *name.split("/")) for name in plan.folders]
    switch = Switch(StandIn(rulebook), loader, plan.modules)
    modules = fresh.Modules(folder, switch.install)
    examples = [run_examples(switch, module["examples"]) for module in plan.modules.values()]
    switch.use(StandIn(rulebook))

    def work(session: pytest.Session) -> object:
        suite = Suite(session, switch, modules, monitor, temporary)
        return grade(Runs(suite), rulebook, plan, examples)

    try:
        return in_session(work, loader, temporary)
    finally:
        monitor.take_printed()  # drop pytest's own report


def grade(runs: Runs, rulebook: Rulebook, plan: Plan, examples: list[Examples]) -> object:
    suite, folder = runs.suite, runs.switch.loader.folder
    found = [file for file in suite.search() if file not in plan.untouched]
    ignored = {
        f for f in plan.files if f not in found and posixpath.basename(f).startswith("test_")
    }
    files = sorted({*found, *plan.files})
    suite.start(files)
    items = suite.collect(StandIn(rulebook), files)
    not_run = not_collected(runs, set(files) - (set(plan.files) - ignored))
    trials = Trials(runs, rulebook, runs.first_run(items))
    trials.try_failed_again()
    for test in trials.tests:
        if test.error and test.file in ignored:
            test.reason = "ignored"
    names = {test: test.key[0].rpartition("::")[2] for test in trials.tests}
    given = {test for test in names if names[test] in plan.provided.get(test.file, [])}
    untouched = mark_copies(names, given, examples)
    caught = trials.try_mistakes(plan.scope)
    return {
        "tests": [plain(test, folder) for test in trials.tests + not_run if test not in untouched],
        "caught": {
            id: [catch.test.name, encode_error(catch.error, folder), catch.since_wrong]
            for id, catch in caught.items()
        },
    }


def not_collected(runs: Runs, optional: set[str]) -> list[Test]:
    """What pytest has left out. Only an optional file may fail to import."""
    found = []
    for name, result in runs.suite.not_collected.items():
        if result.error and name.partition("::")[0] not in optional:
            raise result.error
        reason = "broken" if result.error else "skipped"
        detail = repr(result.error) if result.error else result.skipped or ""
        found.append(Test((name, 0), name, name, [name], reason=reason, detail=detail))
    for item in runs.suite.deselected:
        name, written_as = item.nodeid, runs.written_as(item)
        found.append(Test((name, 0), name, name, written_as, reason="deselected"))
    return found
