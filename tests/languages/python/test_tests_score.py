"""Scoring a candidate's tests."""

import pytest

from grader.languages.python.tests_stage import score as scoring
from grader.model.answers import Stopped
from grader.model.report import Catch, Example, Location, StageReport
from grader.suites.score import MAX_EXAMPLES
from tests.in_process import RULEBOOK, SUBMISSION, raised, submission

pytestmark = pytest.mark.mutation(of="grader")

ERROR = raised("AssertionError", message="no", frames=[["part1.py", 1]])["raised"]
PART1 = [mistake.id for mistake in RULEBOOK.mistakes("part1")]
ESSENTIAL = [mistake.id for mistake in RULEBOOK.mistakes("part1") if mistake.essential]


def seen(name="good", calls=("compare",), error=None, own=False, **more):
    test = {"name": name, "written_as": [name], "calls": list(calls), "count": 1234}
    return test | {"error": error, "own": own, "reason": "", "detail": ""} | more


def score(tests, caught, scope=("part1",), passing=("part1",), written=()):
    data = {"tests": tests, "caught": {id: ["good", ERROR, 1] for id in caught}}
    return scoring.score(RULEBOOK, data, list(scope), passing, SUBMISSION, written)


def test_the_six_swaps_pass_and_points_follow_the_share():
    report = score([seen()], ESSENTIAL)
    assert (report.id, report.status, report.diagnosis, report.max_points) == (
        "tests",
        "passed",
        None,
        20,
    )
    assert (report.points, report.cases, len(ESSENTIAL)) == (20 * 6 // len(PART1), len(PART1), 6)
    assert report.tests.caught[0] == Catch(
        ESSENTIAL[0], "part1", "high card and one pair are swapped", True, "good"
    )
    assert score([seen()], PART1).points == 20


def test_a_missed_swap_fails_however_much_else_is_caught():
    report = score([seen()], set(PART1) - set(ESSENTIAL[:2]))
    assert report.status == "failed"
    assert (
        report.diagnosis
        == "no test notices when high card and one pair are swapped; when one pair and "
        "two pair are swapped"
    )
    assert [catch.id for catch in report.tests.missed] == ESSENTIAL[:2]


def test_without_part1_half_must_be_caught():
    ids = [mistake.id for mistake in RULEBOOK.mistakes("part2")]
    half = len(ids) // 2
    assert len(ids) == 2 * half and score([seen()], ids[:half], ["part2"]).passed
    said = score([seen()], ids[: half - 1], ["part2"]).diagnosis
    assert said == f"the tests catch {half - 1} of {len(ids)} mistakes; half are needed"


def test_without_a_scope_the_called_stages_count():
    assert score([seen(calls=["rank_hands"])], [], []).cases == len(RULEBOOK.mistakes("ranking"))
    report = score([seen(calls=[])], [], [])
    assert (report.status, report.points) == ("failed", 0)
    assert report.diagnosis == (
        "no test counts. The list of tests that are not counted gives each reason"
    )
    assert score([seen()], []).diagnosis == (
        "no test fails on any wrong solution. Call the stages' functions, and assert"
    )


def test_no_tests_are_not_started():
    assert score([], []) == StageReport("tests", "not_started", 0, 20)


def test_open_points_and_helpers_are_set_aside():
    report = score([seen(), seen("open", error=ERROR, own=True), seen("helper", [])], PART1)
    assert (report.points, report.tests.counted, report.tests.set_aside) == (
        20,
        1,
        ("open", "helper"),
    )
    assert report.tests.not_counted() == [
        f"open: {scoring.REASONS['own']}",
        "helper: it calls no function that a statement names",
    ]


def test_the_childs_reason_is_worded_and_is_no_contradiction():
    tests = [seen(), seen("a", reason="skipped", detail="x" * 301), seen("b" * 301, error=ERROR)]
    tests[2]["reason"] = "ignored"
    report = score(tests, PART1)
    assert report.passed
    assert report.tests.reasons == {
        "a": f"it is skipped ({'x' * 300})",
        "b" * 300: scoring.REASONS["ignored"],
    }


def test_a_written_test_that_never_ran_is_listed():
    tests = [seen("f::a[1]", written_as=["f::a", "f::b"]), seen("g", reason="skipped")]
    report = score(tests, PART1, written=["f::a", "f::b", "f::b", "f::C::c", "g::C::d"])
    assert report.tests.reasons == {
        "g": "it is skipped",
        "f::b (the earlier one)": "a later test has the same name, and replaces it",
        "f::C::c": "pytest does not collect it",
    }
    assert score([], [], written=["f::a"]).status == "failed"


@pytest.mark.parametrize(
    ("code", "calls", "how"),
    [
        ("assert all == OLD", 99, None),
        ("assert all == OLD", 100, "checks their answers afterwards"),
        ("assert md5(all).hexdigest() == OLD", 9, None),
        ("assert md5(all).hexdigest() == OLD", 10, "compares a hash"),
    ],
)
def test_a_line_that_checks_in_bulk_is_quoted(code, calls, how):
    def at(*lines):
        return raised("AssertionError", frames=[["t.py", line] for line in lines])["raised"]

    failures = [["small", at(2), 1], ["good", at(1, 1, 2), calls], ["small", at(1), 1]]
    data = {"tests": [seen()], "caught": dict(zip(PART1, failures, strict=False))}
    work = submission({"t.py": f"other\n{code}".encode()})
    notes = scoring.score(RULEBOOK, data, ["part1"], [], work, []).tests.notes
    said = (
        f"good makes 1,234 calls and {how}. That one line catches 2 of the 3 mistakes caught: "
        f"t.py, line 2: {code}"
    )
    assert notes == ((said,) if how else ())


@pytest.mark.parametrize(("own", "passing"), [(False, ["part1"]), (True, ["part2"])])
def test_a_contradiction_is_named_and_costs_the_pass(own, passing):
    report = score([seen(), seen("bad", error=ERROR, own=own)], PART1, passing=passing)
    assert (report.status, report.points, report.tests.set_aside) == ("failed", 19, ())
    assert report.diagnosis == "bad fails on a correct solution. Compare it with the statement"
    assert report.examples == (
        Example(
            "every test passes on a correct solution",
            "bad",
            "passes",
            "raises AssertionError: no",
            "",
            (Location("part1.py", 1, "first"),),
        ),
    )


def test_many_contradictions_are_counted():
    report = score([seen(f"bad{number}", error=ERROR) for number in range(7)], [])
    assert report.diagnosis.startswith("bad0 fails on a correct solution, and so do 6 more.")
    assert len(report.examples) == MAX_EXAMPLES


@pytest.mark.parametrize(
    "data",
    [
        None,
        {"tests": [{}], "caught": {}},
        {"tests": [], "caught": []},
        {"tests": [], "caught": {"a": 1}},
    ],
)
def test_forged_results_are_refused(data):
    with pytest.raises(Stopped) as error:
        scoring.read_results(data)
    assert error.value.cause == "bad_reply"
