"""The tests stage, reuse and cost, for a language whose driver has switches."""

import posixpath
from abc import abstractmethod
from collections.abc import Sequence
from contextlib import closing, suppress
from functools import cached_property, partial
from typing import Any

from ..common.folders import PARTS
from ..judge.checks import Result
from ..judge.verdict import not_started
from ..kata.examples import Example, examples_of
from ..kata.functions import GAME
from ..kata.reading import normalised
from ..kata.rulebook import Rulebook
from ..kata.stages import CODING, STAGE_OF, STAGES, TESTS
from ..model.answers import Stopped
from ..model.report import Reading, StageReport
from ..model.stage import Function, Stage, Unreadable
from ..suites.calls import Games, StandIn, function_call
from ..suites.driver import Switched, started
from ..suites.provided import Examples, mark_copies
from ..suites.remote import RemoteSuite
from ..suites.samples import samples
from ..suites.score import (
    MAX_TEXT,
    REASONS,
    Failure,
    Observed,
    ReportOn,
    Seen,
    reason_for,
    scope_of,
    score,
    stages_of,
)
from ..suites.trials import Catch, Test, Trials
from . import probing
from .evidence import provided_text
from .interface import Program

REPEATS = 5


class SwitchedProgram(Program):
    @abstractmethod
    def switched(self, test_files: list[str]) -> Switched:
        """Build the code with switches, and these tests. May raise Stopped, or UserError."""

    @cached_property
    def without_tests(self) -> Switched:
        return self.switched([])

    def measure(
        self, session: Any, stage: Stage, results: list[Result]
    ) -> tuple[Reading | None, Reading | None]:
        def start() -> Any:
            return started(self.without_tests, self.sandbox, self.time_scale)

        return probing.measure(start, stage, results, self.layout)

    def grade_tests(
        self, rulebook: Rulebook, report_on: ReportOn, selection: Sequence[Stage]
    ) -> StageReport:
        files = [file for file in self.layout.sources if self.layout.is_test(file)]
        if all(map(self.is_untouched_example, files)):
            return not_started(TESTS)
        scope = scope_of(report_on, selection)
        try:
            build = self.switched(files)
            tests, caught = self.try_tests(build, rulebook, report_on, scope)
        except Stopped as stopped:
            stopped.during = stopped.during if stopped.cause == "build" else "running your tests"
            raise
        left_out = {
            name: why
            for name, why in build.left_out.items()
            if not came_with_the_kit(name.split("::")[0])
        }
        failures = {
            id: Failure(catch.test.name[:MAX_TEXT], catch.error.frames, catch.since_wrong)
            for id, catch in caught.items()
        }
        observed = Observed(list(map(as_seen, tests)), failures, left_out, "fails with")
        in_doubt = {id for test in observed.tests if test.passes_on_own for id in test.stages}
        passing = [id for id in in_doubt if report_on(STAGES[id]).passed]
        return score(rulebook, observed, scope, passing, self.submission)

    def try_tests(
        self, build: Switched, rulebook: Rulebook, report_on: ReportOn, scope: list[str]
    ) -> tuple[list[Test], dict[str, Catch]]:
        """The tests of the candidate's own, and the catch of each mistake that they notice."""
        words = {name: found for s in CODING for name, found in self.words_of(s, rulebook).items()}

        def has_own_code(name: str) -> bool:
            return report_on(STAGE_OF[name]).status in ("passed", "failed")

        start = partial(started, build, self.sandbox, self.time_scale)
        with closing(RemoteSuite(start, words, has_own_code)) as suite:
            trials = Trials(suite, rulebook, suite.first_run(lambda: StandIn(rulebook)))
            trials.try_failed_again()
            trials.find_unsteady(REPEATS)
            untouched = mark_examples(trials.tests, rulebook)
            caught = trials.try_mistakes(scope)
        return [test for test in trials.tests if test not in untouched], caught

    def is_untouched_example(self, file: str) -> bool:
        with suppress(OSError):
            name = posixpath.basename(file)
            provided = provided_text(self.submission, name, self.submission.language)
            return provided.split() == self.submission.code[file].split()
        return False

    def words_of(self, stage: Stage, rulebook: Rulebook) -> dict[str, dict[object, object]]:
        """How their own functions write each type and outcome. Their tests may check that."""
        found: dict[str, dict[object, object]] = {}
        worded = [
            f for f in stage.functions if f.name.startswith(("hand_type", "best_and", "outcome"))
        ]
        if not worded or not (file := self.file_of(stage)) or self.layout.is_skeleton(file):
            return found
        with suppress(Stopped), self.start(stage) as session:
            session.wait_until_loaded()
            for function in worded:
                calls = samples(rulebook.oracle, function.name)
                session.send(function, calls)
                answers = [
                    session.decode(r, a)[0] for r, a in zip(session.receive(), calls, strict=True)
                ]
                found[function.name] = words_in(function, answers)
        return found


def came_with_the_kit(file: str) -> bool:
    """A candidate's own file may have a similar name, as Go's example_test.go has."""
    name = posixpath.basename(file)
    return any((folder / name).is_file() for folder in PARTS.iterdir())


def words_in(function: Function, answers: list[Any]) -> dict[object, object]:
    words: dict[object, object] = {}
    for answer in answers:
        with suppress(Unreadable):
            meaning = function.read(answer)
            if isinstance(meaning, str):
                words[meaning] = answer
            else:  # the best and the worst, each with its type
                words |= {m[1]: a[1] for m, a in zip(meaning, answer, strict=True)}
    return words


def mark_examples(tests: list[Test], rulebook: Rulebook) -> set[Test]:
    """Let the examples earn nothing, and return the kit's tests that are as they came."""
    by_stage = [examples_of(stage, rulebook.rules) for stage in STAGES.values() if stage.checks]
    examples = [
        Examples(set(map(normalised, each)), {k for rows in each.values() for k in keys_of(rows)})
        for each in by_stage
    ]
    known = sorted((name for each in examples for name in each.names), key=len, reverse=True)
    names = {}
    for test in tests:  # a language may put a word before the name, and brackets after it
        plain = normalised(test.name).removesuffix("()")
        names[test] = next((name for name in known if plain.endswith(name)), plain)
    given = {test for test in tests if came_with_the_kit(test.file) and names[test] in known}
    of_the_kit = {t for t in tests if came_with_the_kit(t.file) and t.reason == "not loaded"}
    copies = mark_copies(names, given, examples)
    # An example expects a string, which a function that returns their own enum cannot give.
    unfit = {t for t in given if t.error and t.log.call_keys().issubset(t.always_right)}
    return copies | of_the_kit | unfit


def keys_of(examples: list[Example]) -> set[str]:
    keys, games = set(), Games()
    for function, args, _ in examples:
        if function is GAME:
            keys.add(games.call(GAME.name, 1, "", []).key)
            keys |= {games.call(GAME.name, 1, step.method, list(step.args)).key for step in args[0]}
        else:
            keys.add(function_call(function.name, list(args)).key)
    return keys


def as_seen(test: Test) -> Seen:
    reason = reason_for(REASONS.get(test.reason, ""), test.detail)
    stages = stages_of(test.log.names)
    return Seen(test.name[:MAX_TEXT], [], stages, test.log.count, test.error, test.own, reason)
