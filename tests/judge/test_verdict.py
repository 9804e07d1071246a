"""From results to a stage's report."""

from dataclasses import replace

import pytest

from grader.judge import blame, verdict
from grader.judge.checks import Interruption
from grader.kata.functions import BEST_AND_WORST, COMPARE, HAND_TYPE, RANK_HANDS
from grader.kata.rules import STANDARD
from grader.kata.stages import PART1, PART2, STAGE_OF
from grader.model.answers import Raised, Stopped
from grader.model.report import CheckReport, Example, Finding, GridReport, Location, StageReport
from grader.model.stage import Grid
from tests.in_process import (
    DIAGNOSER,
    ORACLE,
    RULEBOOK,
    Scripted,
    check,
    diagnosed,
    questions,
    raising,
    results,
    run,
    stage,
)

pytestmark = pytest.mark.mutation(of="grader")

TYPES = check(HAND_TYPE, "23456", "22345", label="types")
SIGNS = check(COMPARE, ("22345", "23456"), label="signs")
SECOND_LINE = (Location("part1.py", 2, "second"),)
FRAMES = (("part1.py", 2),)


def score(*checks, **functions):
    return verdict.score(stage(*checks), results(*checks, **functions))


def test_partial_credit_goes_by_check_and_rounds_down():
    assert score(TYPES, SIGNS, compare=lambda *_: 0) == StageReport(
        "part1",
        "failed",
        7,
        15,
        cases=3,
        checks=(
            CheckReport("types", "hand_type", "graded", "passed", 2, 0),
            CheckReport("signs", "compare", "graded", "failed", 1, 1),
        ),
    )


def test_a_stretch_neither_fails_nor_scores():
    report = score(TYPES, SIGNS._replace(kind="stretch"), compare=lambda *_: 0)
    assert (report.status, report.points) == ("passed", 15)


def test_not_started_needs_every_function_unwritten():
    unwritten = raising(NotImplementedError)
    assert score(TYPES, TYPES, SIGNS, hand_type=unwritten, compare=unwritten) == StageReport(
        "part1", "not_started", 0, 15
    )
    half = score(TYPES, TYPES, SIGNS, hand_type=unwritten)
    assert (half.status, [check.status for check in half.checks]) == (
        "failed",
        ["failed", "not_run", "passed"],
    )


def test_a_stop_in_the_first_call_is_no_sign_of_a_skeleton():
    found, _ = run([TYPES, SIGNS._replace(grid=Grid((), tuple))], Scripted(Stopped("hang")))
    report = verdict.score(stage(TYPES), found)
    assert (report.status, report.grid) == ("failed", None)


def test_the_grid_counts_calls_and_failures():
    pairs = [("22345", "23456"), ("23456", "22345"), ("23456", "33456")]
    grid = Grid(STANDARD.types[:2], lambda *pair: tuple(map(ORACLE.hand_type, pair)))
    report = score(TYPES, check(COMPARE, *pairs, grid=grid), compare=lambda *_: -1)
    assert report.grid == GridReport(STANDARD.types[:2], ((0, 2), (1, 0)), ((0, 0), (1, 0)))


def test_exhaustive_failures_are_explained_only_if_they_are_the_only_ones():
    others = [
        check(HAND_TYPE, "AKQJ9", kind=kind, label=kind) for kind in ("exhaustive", "stretch")
    ]
    for sign, label in [(1, "exhaustive"), (5, "signs")]:
        report = diagnosed(SIGNS, *others, compare=lambda *_, sign=sign: sign, hand_type=str)
        assert [example.check for example in report.examples] == [label]


def test_a_hang_on_invalid_input_is_not_called_a_loop():
    for stopped, advice in [(Stopped("hang", "4 s"), "reject it"), (Stopped("exit"), "Return a")]:
        report = DIAGNOSER.interrupted(score(TYPES), Interruption(stopped, TYPES, ("",)))
        assert advice in report.diagnosis
        assert report.examples[0].expected == "raises ValueError"


def test_the_failures_before_a_stop_are_told_first():
    before = diagnosed(TYPES, hand_type=raising(ModuleNotFoundError))
    report = DIAGNOSER.interrupted(
        before, Interruption(Stopped("deadline", "", FRAMES), SIGNS, None)
    )
    assert report.diagnosis.startswith("hand_type raises ModuleNotFoundError on valid input")
    assert ". Also, compare used up the time for the whole stage" in report.diagnosis
    assert (report.status, report.stopped_at) == ("timeout", SECOND_LINE)


def test_a_hang_names_its_call_and_line():
    stopped = Stopped("hang", "4 s", FRAMES, "out")
    report = DIAGNOSER.interrupted(score(TYPES), Interruption(stopped, TYPES, ("22345",)))
    assert (report.status, report.cases) == ("timeout", 2)
    assert report.diagnosis == (
        "hand_type('22345') was still running after 4 s at part1.py, line 2. It never ends, or "
        "is too slow for this input; on a slow machine, raise the limits with --time-scale"
    )
    assert report.examples == (
        Example(
            "types",
            "hand_type('22345')",
            "'one pair'",
            "was still running after 4 s",
            "out",
            SECOND_LINE,
        ),
    )


def test_a_long_or_unknown_call_is_named_by_its_function():
    ranking, stopped = check(RANK_HANDS), Stopped(Raised("other", "KeyError"))
    for args in [(["23456"] * 20,), None]:
        report = DIAGNOSER.interrupted(score(TYPES), Interruption(stopped, ranking, args))
        assert report.diagnosis == "rank_hands raised KeyError. Fix that line"
    assert report.examples == (Example("some cases", "rank_hands", "", "raised KeyError"),)


def test_an_import_that_fails():
    error = Raised("other", "KeyError", "'x'", FRAMES, "Do this")
    stopped = Stopped(error, "", FRAMES, "out", during="importing part1.py")
    sentence = "importing part1.py raised KeyError: 'x' at part1.py, line 2. Do this"
    example = Example("", "importing part1.py", "", "raised KeyError: 'x'", "out", SECOND_LINE)
    assert DIAGNOSER.not_loaded(PART1, stopped) == StageReport(
        "part1",
        "error",
        0,
        15,
        diagnosis=sentence,
        examples=(example,),
        findings=(Finding(sentence, example),),
    )


@pytest.mark.parametrize(
    ("cause", "status", "sentence"),
    [
        ("deadline", "timeout", "used up the time for the whole stage. The calls together were"),
        ("exit", "error", "ended the process (SIGSEGV). Return a value or an error"),
        ("bad_reply", "error", "wrote to the grader's channel, or answered with far too much. Do"),
    ],
)
def test_causes_and_advice(cause, status, sentence):
    report = DIAGNOSER.not_loaded(PART1, Stopped(cause, "SIGSEGV", during="it"))
    assert (report.status, report.diagnosis.startswith(f"it {sentence}")) == (status, True)


def blamed(part2, earlier=(PART1,), partials=("2345?", "KK7??"), **part1):
    (result,) = results(check(BEST_AND_WORST, *partials), best_and_worst=part2)
    functions = [function for stage in earlier for function in stage.functions]
    found = blame.function_to_blame(
        RULEBOOK, result.failures, functions, questions(lambda: part1).ask
    )
    return found and STAGE_OF[found.name]


def test_an_earlier_stage_is_blamed_only_if_it_explains_every_failure():
    def pairs_wrong(hand):
        return "" if hand == "23455" else ORACLE.hand_type(hand)

    def part2(partial):
        return tuple((hand, pairs_wrong(hand)) for hand, _ in ORACLE.best_and_worst(partial))

    assert blamed(part2, hand_type=pairs_wrong) is PART1
    assert blamed(part2, (PART1, replace(PART1), PART2), hand_type=pairs_wrong) is PART1
    assert blamed(part2) is None
    assert blamed(part2, hand_type=raising(NotImplementedError)) is None
    assert blamed(lambda _: None, hand_type=pairs_wrong) is None
    assert blamed(raising(KeyError), compare=raising(KeyError)) is PART1


def test_the_wrong_answer_itself_is_tried_on_the_earlier_stage():
    def favours_twos(first, second):
        return 1 if first == "23452" else ORACLE.compare(first, second)

    assert (
        blamed(
            lambda _: ORACLE.completions.with_types("23452", "23456"),
            partials=["2345?"],
            compare=favours_twos,
        )
        is PART1
    )


def test_the_sample_is_spread_and_leaves_out_huge_calls():
    lists = [["23456"] * count for count in (400, *range(24, 0, -1))]
    checks = check(RANK_HANDS, *lists), check(RANK_HANDS, [], label="empty")
    found = results(*checks, rank_hands=lambda _: None)
    sample = blame.sample([failure for result in found for failure in result.failures])
    assert [len(failure.args[0]) for failure in sample] == [1, 4, 7, 10, 13, 16, 19, 22, 0]


def test_a_stage_that_fails_through_an_earlier_one_points_to_it():
    found = results(TYPES, hand_type=str)
    report = DIAGNOSER.blamed(verdict.not_started(PART2), found, PART1)
    assert report.diagnosis == "it builds on part1, which goes wrong first; fix part1"
    assert (report.because, report.examples[0].call) == ("part1", "hand_type('22345')")
    before = replace(diagnosed(TYPES, hand_type=str), mistakes=("part1/joker",))
    stopped = DIAGNOSER.interrupted(before, Interruption(Stopped("exit", "1"), SIGNS, None))
    report = DIAGNOSER.same_stop(stopped, "part1")
    assert report.diagnosis.startswith("it fails for the same cause as in part1: compare ended")
    assert (report.because, report.mistakes, report.examples) == ("part1", (), stopped.examples[1:])
