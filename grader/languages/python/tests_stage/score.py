"""Score a candidate's tests from what the child saw them do."""

from typing import Any, NamedTuple

from ....kata.stages import STAGE_OF, TESTS
from ....model.answers import Raised, Stopped
from ....model.report import Catch, Example, StageReport, TestsReport
from ....model.stage import Rulebook
from ....model.submission import Submission
from ..exceptions import decode_error

MAX_EXAMPLES = 5


class Seen(NamedTuple):
    """One test, run against the correct stand-in."""

    name: str
    stages: set[str]  # those whose functions it called
    error: Raised | None
    passes_on_own: bool


def read_results(data: Any) -> tuple[list[Seen], dict[str, str]]:
    """The tests, and for each caught mistake the test that caught it."""
    match data:
        case {"tests": list(tests), "caught": dict(caught)}:
            return list(map(read_test, tests)), {id: str(test)[:300] for id, test in caught.items()}
    raise Stopped("bad_reply")


def read_test(data: Any) -> Seen:
    match data:
        case {"name": str(name), "calls": list(calls), "error": error, "own": bool(own)}:
            stages = {stage.id for function, stage in STAGE_OF.items() if function in calls}
            return Seen(name[:300], stages, None if error is None else decode_error(error), own)
    raise Stopped("bad_reply")


def score(
    rulebook: Rulebook,
    data: Any,
    scope: list[str],
    passing: list[str],
    submission: Submission,
) -> StageReport:
    """`scope` has the stages whose mistakes count, `passing` those that the candidate got right."""
    tests, caught_by = read_results(data)
    if not tests:
        return StageReport(TESTS.id, "not_started", 0, TESTS.points)
    wrong = [t for t in tests if t.error and not (t.passes_on_own and t.stages <= set(passing))]
    counted = [test for test in tests if test.stages and not test.error]
    not_counted = tuple(test.name for test in tests if test not in wrong and test not in counted)
    scope = scope or sorted({id for test in counted for id in test.stages})
    mistakes = rulebook.mistakes(*scope)
    catches = [Catch(m.id, m.stage, m.sentence, m.essential, caught_by.get(m.id)) for m in mistakes]
    caught = tuple(catch for catch in catches if catch.test)
    missed = tuple(catch for catch in catches if not catch.test)
    diagnosis = contradiction(wrong) or too_little_caught(caught, missed)
    points = TESTS.points * len(caught) // max(len(catches), 1)
    return StageReport(
        TESTS.id,
        "failed" if diagnosis else "passed",
        min(points, TESTS.points - 1) if diagnosis else points,
        TESTS.points,
        cases=len(catches),
        diagnosis=diagnosis,
        examples=tuple(example(test, submission) for test in wrong[:MAX_EXAMPLES]),
        tests=TestsReport(len(counted), not_counted, caught, missed),
    )


def example(test: Seen, submission: Submission) -> Example:
    assert test.error
    check, trace = "every test passes on a correct solution", submission.locate(test.error.frames)
    return Example(check, test.name, "passes", f"raises {test.error!r}", trace=trace)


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
