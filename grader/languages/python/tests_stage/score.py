"""Read what the child saw the tests do, and have it scored. Nothing in it is trusted."""

from collections import Counter
from typing import Any

from ....kata.rulebook import Rulebook
from ....model.answers import Stopped
from ....model.report import StageReport
from ....model.submission import Submission
from ....suites import score as scoring
from ....suites.score import MAX_TEXT, Failure, Seen, reason_for, stages_of
from ..exceptions import decode_error

REASONS = scoring.REASONS | {
    "deselected": "the pytest settings leave it out",
    "ignored": "the pytest settings leave its file out, and it fails on a correct solution",
    "broken": "the file cannot be imported",
    "hidden": "a later test has the same name, and replaces it",
    "not found": "pytest does not collect it",
}


def score(
    rulebook: Rulebook,
    data: Any,
    scope: list[str],
    passing: list[str],
    submission: Submission,
    written: list[str],
) -> StageReport:
    """`written` has the ids of the tests in the source."""
    tests, failures = read_results(data)
    seen = scoring.Observed(tests, failures, never_run(written, tests), "raises")
    return scoring.score(rulebook, seen, scope, passing, submission)


def read_results(data: Any) -> tuple[list[Seen], dict[str, Failure]]:
    """The tests, and the failure for each caught mistake."""
    match data:
        case {"tests": list(tests), "caught": dict(caught)}:
            return list(map(read_test, tests)), {id: read_failure(caught[id]) for id in caught}
    raise Stopped("bad_reply")


def read_test(data: Any) -> Seen:
    match data:
        case {
            "name": str(name),
            "written_as": list(ids),
            "calls": list(calls),
            "count": int(count),
            "error": error,
            "own": bool(own),
            "reason": str(code),
            "detail": str(detail),
        }:
            raised = None if error is None else decode_error(error)
            stages, reason = stages_of(calls), reason_for(REASONS.get(code, ""), detail)
            return Seen(name[:MAX_TEXT], list(map(str, ids)), stages, count, raised, own, reason)
    raise Stopped("bad_reply")


def read_failure(data: Any) -> Failure:
    match data:
        case [str(test), error, int(calls)]:
            return Failure(test[:MAX_TEXT], decode_error(error).frames, calls)
    raise Stopped("bad_reply")


def never_run(written: list[str], tests: list[Seen]) -> dict[str, str]:
    known = {id for test in tests for id in test.written_as}
    reasons = {}
    for id, times in Counter(written).items():
        if id not in known and id.partition("::")[0] not in known:
            reasons[id] = REASONS["not found"]
        elif times > 1:
            reasons[f"{id} (the earlier one)"] = REASONS["hidden"]
    return reasons
