"""Score a candidate's tests from what they were seen to do."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from ..kata.applying import applying
from ..kata.rulebook import Rulebook
from ..kata.stages import CODING, STAGE_OF, TESTS
from ..model.answers import Frames, Raised
from ..model.report import Catch, Example, Location, StageReport, TestsReport
from ..model.stage import Stage
from ..model.submission import Submission

MAX_EXAMPLES = 5
MAX_TEXT = 300
MANY_CALLS = 100
MANY_FOR_A_HASH = 10
HASH = re.compile(r"""digest\(|crc32\(|adler32\(|\bhash\(|["'][0-9a-f]{32,}["']""")
REASONS = {
    "skipped": "it is skipped",
    "not loaded": "it cannot be loaded",
    "hangs": "it does not end on a correct solution",
    "stops": "it ends the process that runs the tests",
    "many calls": "it makes too many calls of the named functions",
    "copy": "it only makes calls of the provided examples, and the tests hold a copy of those",
    "unsteady": "it passes and fails on the same correct solution, from one run to the next",
    "own": "it passes only on the submitted code: it is about a helper, or what is not specified",
    "no calls": "it calls no function that a statement names",
}

ReportOn = Callable[[Stage], StageReport]  # grades a coding stage, unless that is done


class Seen(NamedTuple):
    """One test, run against the correct stand-in."""

    name: str
    written_as: list[str]  # the ids that its function may have in the source
    stages: set[str]  # those whose functions it called
    calls: int
    error: Raised | None
    passes_on_own: bool
    reason: str  # why it does not count, if that is known already


class Failure(NamedTuple):
    """How a test failed on a mistake."""

    test: str
    frames: Frames
    calls: int  # from the first wrong answer on


class Observed(NamedTuple):
    tests: list[Seen]
    failures: dict[str, Failure]  # by the id of each caught mistake
    never_run: dict[str, str]  # the reason for each
    verb: str  # what a test does with its error, such as "raises"


def scope_of(report_on: ReportOn, selection: Sequence[Stage]) -> list[str]:
    """The stages whose mistakes count: those that are graded, or else those with work."""
    scope = [stage.id for stage in selection if stage is not TESTS]
    return scope or [stage.id for stage in CODING if report_on(stage).status != "not_started"]


def stages_of(functions: Collection[str]) -> set[str]:
    return {stage.id for function, stage in STAGE_OF.items() if function in functions}


def reason_for(sentence: str, detail: str) -> str:
    return f"{sentence} ({detail[:MAX_TEXT]})" if detail else sentence


def score(
    rulebook: Rulebook, seen: Observed, scope: list[str], passing: list[str], submission: Submission
) -> StageReport:
    """`scope` has the stages whose mistakes count, `passing` those that the candidate got right."""
    tests, failures = seen.tests, seen.failures
    reasons = {test.name: why for test in tests if (why := why_not_counted(test, passing))}
    rest = [test for test in tests if test.name not in reasons]
    wrong, counted = [t for t in rest if t.error], [t for t in rest if not t.error]
    reasons |= seen.never_run
    if not tests and not reasons:
        return StageReport(TESTS.id, "not_started", 0, TESTS.points)
    scope = scope or sorted({id for test in counted for id in test.stages})
    by = {id: failure.test for id, failure in failures.items()}
    mistakes = applying(rulebook, *scope)
    catches = [Catch(m.id, m.stage, m.sentence, m.essential, by.get(m.id)) for m in mistakes]
    caught = tuple(catch for catch in catches if catch.test)
    missed = tuple(catch for catch in catches if not catch.test)
    diagnosis = contradiction(wrong) or too_little_caught(caught, missed)
    if not rest:
        diagnosis = "no test counts. The list of tests that are not counted gives each reason"
    points = TESTS.points * len(caught) // max(len(catches), 1)
    notes = checks_in_bulk([failures[catch.id] for catch in caught], tests, submission)
    return StageReport(
        TESTS.id,
        "failed" if diagnosis else "passed",
        min(points, TESTS.points - 1) if diagnosis else points,
        TESTS.points,
        cases=len(catches),
        diagnosis=diagnosis,
        examples=tuple(example(test, seen.verb, submission) for test in wrong[:MAX_EXAMPLES]),
        tests=TestsReport(len(counted), tuple(reasons), caught, missed, reasons, tuple(notes)),
    )


def why_not_counted(test: Seen, passing: list[str]) -> str:
    """Nothing for a test that counts, or that contradicts a statement."""
    if test.reason:
        return test.reason
    if test.error:
        return REASONS["own"] if test.passes_on_own and test.stages <= set(passing) else ""
    return "" if test.stages else REASONS["no calls"]


def checks_in_bulk(
    failures: list[Failure], tests: list[Seen], submission: Submission
) -> Iterator[str]:
    """A sentence on each line that fails only many calls after a wrong answer, as a hash does."""
    calls = {test.name: test.calls for test in tests}
    lines: dict[Location, list[Failure]] = {}
    for failure in failures:
        for line in submission.locate(failure.frames)[-1:]:
            lines.setdefault(line, []).append(failure)
    for line, found in lines.items():
        latest = max(found, key=lambda failure: failure.calls)
        is_hash = HASH.search(line.code)
        if latest.calls >= (MANY_FOR_A_HASH if is_hash else MANY_CALLS):
            how = "compares a hash" if is_hash else "checks their answers afterwards"
            yield (
                f"{latest.test} makes {calls.get(latest.test, latest.calls):,} calls and {how}. "
                f"That one line catches {len(found)} of the {len(failures)} mistakes caught: "
                f"{line}: {line.code}"
            )


def example(test: Seen, verb: str, submission: Submission) -> Example:
    assert test.error
    check, trace = "every test passes on a correct solution", submission.locate(test.error.frames)
    return Example(check, test.name, "passes", f"{verb} {test.error!r}", trace=trace)


def contradiction(wrong: list[Seen]) -> str | None:
    if not wrong:
        return None
    more = f", and so do {len(wrong) - 1} more" if len(wrong) > 1 else ""
    return f"{wrong[0].name} fails on a correct solution{more}. Compare it with the statement"


def too_little_caught(caught: tuple[Catch, ...], missed: tuple[Catch, ...]) -> str | None:
    """Why too little was caught, if so."""
    if not caught:
        return "no test fails on any wrong solution. Call the stages' functions, and assert"
    if any(catch.essential for catch in caught + missed):
        gaps = [catch.sentence for catch in missed if catch.essential]
        return f"no test notices when {'; when '.join(gaps)}" if gaps else None
    if len(caught) < len(missed):
        return f"the tests catch {len(caught)} of {len(caught + missed)} mistakes; half are needed"
    return None
