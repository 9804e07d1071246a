"""The steps of the tests stage in the child, from the grader's plan to its reply."""

import os
import posixpath
import sys
from typing import Any, NamedTuple

import pytest

from ....kata.rulebook import Rulebook
from ....kata.spec import read_spec
from ....kata.stages import STAGE_OF
from ..child.loader import Loader
from ..child.monitor import Monitor
from ..child.plain import encode_error
from . import fresh
from .calls import StandIn
from .provided import Examples, run_examples
from .settings import in_session
from .stand_ins import Switch
from .suite import Suite
from .trials import Test, Trials, plain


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
        return grade(Trials(suite, rulebook), plan, examples)

    try:
        return in_session(work, loader, temporary)
    finally:
        monitor.take_printed()  # drop pytest's own report


def grade(trials: Trials, plan: Plan, examples: list[Examples]) -> object:
    suite, folder = trials.suite, trials.switch.loader.folder
    found = [file for file in suite.search() if file not in plan.untouched]
    ignored = {
        f for f in plan.files if f not in found and posixpath.basename(f).startswith("test_")
    }
    files = sorted({*found, *plan.files})
    suite.start(files)
    items = suite.collect(StandIn(trials.rulebook), files)
    not_run = not_collected(trials, set(files) - (set(plan.files) - ignored))
    trials.first_run(items)
    for test in trials.tests:
        if test.error and test.file in ignored:
            test.reason = "ignored"
    untouched = mark_copies(trials.tests, plan.provided, examples)
    counted = [test for test in trials.tests if not test.error and not test.reason]
    called = {STAGE_OF[name].id for test in counted for name in test.log.names}
    caught = trials.try_mistakes(trials.rulebook.mistakes(*(plan.scope or sorted(called))))
    return {
        "tests": [plain(test, folder) for test in trials.tests + not_run if test not in untouched],
        "caught": {
            id: [catch.test.name, encode_error(catch.error, folder), catch.since_wrong]
            for id, catch in caught.items()
        },
    }


def not_collected(trials: Trials, optional: set[str]) -> list[Test]:
    """What pytest has left out. Only an optional file may fail to import."""
    found = []
    for name, result in trials.suite.not_collected.items():
        if result.error and name.partition("::")[0] not in optional:
            raise result.error
        reason = "broken" if result.error else "skipped"
        detail = repr(result.error) if result.error else result.skipped or ""
        found.append(Test((name, 0), name, name, [name], reason=reason, detail=detail))
    for item in trials.suite.deselected:
        name, written_as = item.nodeid, trials.written_as(item)
        found.append(Test((name, 0), name, name, written_as, reason="deselected"))
    return found


def mark_copies(
    tests: list[Test], provided: dict[str, list[str]], examples: list[Examples]
) -> set[Test]:
    """Let copied calls earn nothing. Return the provided tests to which no call was added."""
    names = {test: test.key[0].rpartition("::")[2] for test in tests}
    given = {test for test in tests if names[test] in provided.get(test.file, [])}
    own = [test for test in tests if test not in given]
    own_names, own_keys = {names[t] for t in own}, {key for t in own for key in t.log.call_keys()}
    copied = {key for each in examples if each.are_copied(own_names, own_keys) for key in each.keys}
    all_keys = {key for each in examples for key in each.keys}
    for test in tests:
        test.always_right = all_keys if test in given else copied
        is_copy = test.log.count and test.log.call_keys().issubset(test.always_right)
        if is_copy and not test.error and not test.reason:
            test.reason = "copy"
    return {test for test in given if test.reason == "copy"}
