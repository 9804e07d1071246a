"""Score a candidate's tests from what the child saw them do."""

from collections.abc import Collection
from typing import Any, NamedTuple

from ..answers import Raised, Stopped, decode_error
from ..kata.mistakes import of_stages
from ..kata.model import Stage
from ..kata.stages import OWNERS
from ..report import Catch, Example, StageReport, TestsReport
from ..source.submission import Submission

MAX_EXAMPLES = 5


class Seen(NamedTuple):
    """One test, run against the correct stand-in."""

    name: str
    stages: set[str]
    """Those whose functions it called."""
    error: Raised | None
    passes_on_own: bool


def read_trial(data: Any) -> tuple[list[Seen], dict[str, str]]:
    """The tests, and for each caught mistake the test that caught it."""
    match data:
        case {"tests": list(tests), "caught": dict(caught)}:
            return list(map(read_test, tests)), {id: str(test)[:300] for id, test in caught.items()}
    raise Stopped("garbled")


def read_test(data: Any) -> Seen:
    match data:
        case {"name": str(name), "calls": list(calls), "error": error, "own": bool(own)}:
            stages = {stage.id for function, (stage, _) in OWNERS.items() if function in calls}
            return Seen(name[:300], stages, None if error is None else decode_error(error), own)
    raise Stopped("garbled")


def score(
    stage: Stage, data: Any, scope: list[str], passing: Collection[str], submission: Submission
) -> StageReport:
    """`scope` has the stages whose mistakes count, `passing` those that the candidate got right."""
    tests, killers = read_trial(data)
    if not tests:
        return StageReport(stage.id, "not_started", 0, stage.points)
    wrong = [t for t in tests if t.error and not (t.passes_on_own and t.stages <= set(passing))]
    counted = [test for test in tests if test.stages and not test.error]
    scope = scope or sorted({id for test in counted for id in test.stages})
    catches = [
        Catch(
            mistake.id, mistake.stage, mistake.sentence, mistake.essential, killers.get(mistake.id)
        )
        for mistake in of_stages(*scope)
    ]
    caught = tuple(catch for catch in catches if catch.test)
    missed = tuple(catch for catch in catches if not catch.test)
    diagnosis = contradiction(wrong) or shortfall(caught, missed)
    points = stage.points * len(caught) // max(len(catches), 1)
    return StageReport(
        stage.id,
        "failed" if diagnosis else "passed",
        min(points, stage.points - 1) if diagnosis else points,
        stage.points,
        cases=len(catches),
        diagnosis=diagnosis,
        examples=tuple(
            Example(
                "every test passes on a correct solution",
                test.name,
                "passes",
                f"raises {test.error!r}",
                trace=submission.locate(test.error.frames),
            )
            for test in wrong[:MAX_EXAMPLES]
            if test.error
        ),
        tests=TestsReport(
            len(counted),
            tuple(test.name for test in tests if test not in wrong and test not in counted),
            caught,
            missed,
        ),
    )


def contradiction(wrong: list[Seen]) -> str | None:
    if not wrong:
        return None
    more = f", as do {len(wrong) - 1} more" if len(wrong) > 1 else ""
    return f"{wrong[0].name} fails on a correct solution{more}. Hold it against the statement"


def shortfall(caught: tuple[Catch, ...], missed: tuple[Catch, ...]) -> str | None:
    """Why too little was caught, if so."""
    if not caught:
        return "no test fails on any wrong solution. Call the stages' functions, and assert"
    if any(catch.essential for catch in caught + missed):
        gaps = [catch.sentence for catch in missed if catch.essential]
        return f"no test notices when {'; when '.join(gaps)}" if gaps else None
    if len(caught) < len(missed):
        return f"the tests catch {len(caught)} of {len(caught + missed)} mistakes; half are needed"
    return None
