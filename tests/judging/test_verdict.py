"""From results to a stage's report."""

from dataclasses import replace

import pytest

from grader.answers import Raised, Stopped
from grader.judge import blame, problems, verdict
from grader.judge.checks import Interruption, run_checks
from grader.kata.functions import BEST_AND_WORST, COMPARE, GAME, HAND_TYPE, RANK_HANDS, shown
from grader.kata.mistakes import CATALOGUE
from grader.kata.model import Grid
from grader.kata.oracle import camel
from grader.kata.stages import PART1, PART2
from grader.report import CheckReport, Example, GridReport, Location, StageReport

from .tools import SUBMISSION, Scripted, check, raised, raising, results, stage

TYPES = check(HAND_TYPE, "23456", "22345", label="types")
SIGNS = check(COMPARE, ("22345", "23456"), label="signs")
SECOND_LINE = (Location("part1.py", 2, "second"),)
FRAMES = (("part1.py", 2),)


def tally(*checks, **functions):
    return verdict.tally(stage(*checks), results(*checks, **functions))


def diagnosed(checks, caller=None, right_alone=False, **functions):
    found = run_checks(checks, caller, 1)[0] if caller else results(*checks, **functions)
    report = verdict.tally(stage(*checks), found)
    return verdict.diagnosed(
        report, found, SUBMISSION, lambda failure: failure.args and right_alone
    )


def test_partial_credit_goes_by_check_and_rounds_down():
    assert tally(TYPES, SIGNS, compare=lambda *_: 0) == StageReport(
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
    report = tally(TYPES, replace(SIGNS, kind="stretch"), compare=lambda *_: 0)
    assert (report.status, report.points) == ("passed", 15)


def test_not_started_needs_every_function_unwritten():
    unwritten = raising(NotImplementedError)
    assert tally(
        TYPES, replace(TYPES), SIGNS, hand_type=unwritten, compare=unwritten
    ) == StageReport("part1", "not_started", 0, 15)
    half = tally(TYPES, replace(TYPES), SIGNS, hand_type=unwritten)
    assert (half.status, [check.status for check in half.checks]) == (
        "failed",
        ["failed", "not_run", "passed"],
    )


def test_a_stop_in_the_first_call_is_no_sign_of_a_skeleton():
    found, _ = run_checks(
        [TYPES, replace(SIGNS, grid=Grid((), tuple))], Scripted(Stopped("hang")), 1
    )
    report = verdict.tally(stage(TYPES), found)
    assert (report.status, report.grid) == ("failed", None)


def test_the_grid_counts_calls_and_failures():
    pairs = [("22345", "23456"), ("23456", "22345"), ("23456", "33456")]
    grid = Grid(camel.TYPES[:2], lambda *pair: tuple(map(camel.hand_type, pair)))
    report = tally(TYPES, check(COMPARE, *pairs, grid=grid), compare=lambda *_: -1)
    assert report.grid == GridReport(camel.TYPES[:2], ((0, 2), (1, 0)), ((0, 0), (1, 0)))


def test_a_known_mistake_comes_with_its_example():
    mistake = CATALOGUE["part1/identical-none"]
    report = diagnosed(
        [check(COMPARE, ("23456", "23456"), ("22345", "23456"))], **mistake.functions
    )
    assert (report.diagnosis, report.mistakes) == (mistake.sentence, (mistake.id,))
    assert report.examples == (Example("some cases", "compare('23456', '23456')", "0", "None"),)


def test_each_function_gets_its_sentence():
    error = {
        "printed": "hi",
        "answer": raised(
            "RecursionError", message="deep", frames=[["part1.py", 1], ["part1.py", 2]]
        ),
    }
    report = diagnosed([check(HAND_TYPE, "AKQJ9"), SIGNS], Scripted(["FIVE_OF_A_KIND"], [error]))
    assert report.diagnosis == (
        "hand_type was wrong in 1 of 1 calls. Also, compare raised RecursionError in 1 of 1 calls "
        f"(at part1.py, line 2). {problems.ADVICE['RecursionError']}"
    )
    assert report.examples == (
        Example("some cases", "hand_type('AKQJ9')", "'high card'", "'five of a kind'"),
        Example(
            "signs",
            "compare('22345', '23456')",
            "1",
            "raises RecursionError: deep",
            "hi",
            (Location("part1.py", 1, "first"), *SECOND_LINE),
        ),
    )


def test_advice_is_given_without_a_line_too():
    report = diagnosed([SIGNS], compare=raising(EOFError))
    assert report.diagnosis.endswith(f"1 of 1 calls. {problems.ADVICE['EOFError']}")


def test_a_call_that_is_right_alone_shows_kept_state():
    report = diagnosed([SIGNS], right_alone=True, compare=lambda *_: 5)
    assert report.diagnosis == verdict.STATEFUL.format("compare")


def test_examples_of_games_broken_rules_and_bad_input():
    game = check(GAME, shown(["2c", "2d", "5h", "7s", "9c", "Jd", "Kh"]))
    (example,) = diagnosed([game], Scripted([["FLUSH"]])).examples
    assert (
        example.call == "game = Game.create(); game.add([2c 2d 5h 7s 9c Jd Kh]); game.show_hand()"
    )
    assert (example.expected, example.actual) == ("Hand.PAIR", "Hand.FLUSH")
    report = diagnosed([check(RANK_HANDS, ["23456"], ["2"])], rank_hands=lambda hands: hands)
    assert report.diagnosis.startswith(
        "rank_hands returned the list that it was given, not a new one in"
    )
    assert report.examples[1].expected == "raises ValueError"
    assert report.examples[1].actual == "returned the list that it was given, not a new one"


def test_exhaustive_failures_are_explained_only_if_they_are_the_only_ones():
    others = [
        check(HAND_TYPE, "AKQJ9", kind=kind, label=kind) for kind in ("exhaustive", "stretch")
    ]
    for sign, label in [(1, "exhaustive"), (5, "signs")]:
        report = diagnosed([SIGNS, *others], Scripted([sign], [""], [""]))
        assert [example.check for example in report.examples] == [label]
        assert report.diagnosis.endswith("in 1 of 1 calls")


def test_failures_that_were_dropped_are_not_described(monkeypatch):
    monkeypatch.setattr("grader.judge.checks.MAX_FAILURES", 1)
    assert diagnosed([TYPES], hand_type=str).diagnosis == "hand_type was wrong in more than 1 calls"


def test_a_hang_names_its_call_and_line():
    stopped = Stopped("hang", "4 s", FRAMES, "out")
    report = verdict.interrupted(tally(TYPES), Interruption(stopped, TYPES, ("22345",)), SUBMISSION)
    assert (report.status, report.cases) == ("timeout", 2)
    assert report.diagnosis == (
        "hand_type('22345') was still running after 4 s at part1.py, line 2. Look for a loop or a "
        "wait that never ends; on a slow machine, raise the limits with --time-scale"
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
    ranking, stopped = check(RANK_HANDS), Stopped(Raised(("KeyError",), "", ()))
    for args in [(["23456"] * 20,), None]:
        report = verdict.interrupted(tally(TYPES), Interruption(stopped, ranking, args), SUBMISSION)
        assert report.diagnosis == "rank_hands raised KeyError. Mend that line"
    assert report.examples == (Example("some cases", "rank_hands", "", "raised KeyError"),)


def test_an_import_that_fails():
    stopped = Stopped(Raised(("KeyError",), "'x'", FRAMES), "", FRAMES, "out")
    assert verdict.not_loaded(PART1, "importing part1.py", stopped, SUBMISSION) == StageReport(
        "part1",
        "error",
        0,
        15,
        diagnosis=f"importing part1.py raised KeyError: 'x' at part1.py, line 2. Mend "
        f"that line. {problems.GUARD}",
        examples=(
            Example("", "importing part1.py", "", "raised KeyError: 'x'", "out", SECOND_LINE),
        ),
    )


@pytest.mark.parametrize(
    ("stopped", "status", "sentence"),
    [
        (
            Stopped("deadline"),
            "timeout",
            "used up the time for the whole stage. Do less work in each call; on a slow "
            "machine, raise the limits with --time-scale",
        ),
        (
            Stopped("death", "SIGSEGV"),
            "error",
            "ended the Python process (SIGSEGV). Return a value or raise an exception; "
            "do not end or crash the interpreter",
        ),
        (
            Stopped("garbled"),
            "error",
            "wrote to the grader's channel, or answered with far too much. Leave the "
            "process's files alone, and only return the answer",
        ),
        (
            Stopped(Raised(("TabError", "SyntaxError"), "", ())),
            "error",
            f"raised TabError. {problems.ADVICE['SyntaxError']}",
        ),
        (
            Stopped(Raised(("SystemExit",), "", ())),
            "error",
            f"raised SystemExit. {problems.ADVICE['SystemExit']}. {problems.GUARD}",
        ),
    ],
)
def test_causes_and_advice(stopped, status, sentence):
    assert problems.status_of(stopped) == status
    assert problems.explain(stopped, "it", (), importing=True) == f"it {sentence}"


def culprit(part2, suspects=(PART1,), partials=("2345?", "KK7??"), **part1):
    def replay(stage, function, calls):
        assert function in stage.functions
        return results(check(function, *calls), **part1)[0]

    return blame.culprit(
        results(check(BEST_AND_WORST, *partials), best_and_worst=part2), suspects, replay
    )


def test_an_earlier_stage_is_blamed_only_if_it_explains_every_failure():
    def pairs_wrong(hand):
        return "" if hand == "23455" else camel.hand_type(hand)

    def part2(partial):
        return tuple((hand, pairs_wrong(hand)) for hand, _ in camel.best_and_worst(partial))

    assert culprit(part2, hand_type=pairs_wrong) is PART1
    assert culprit(part2, (PART1, replace(PART1), PART2), hand_type=pairs_wrong) is PART1
    assert culprit(part2) is None
    assert culprit(part2, hand_type=raising(NotImplementedError)) is None
    assert culprit(lambda _: None, hand_type=pairs_wrong) is None
    assert culprit(raising(KeyError), compare=raising(KeyError)) is PART1


def test_the_wrong_answer_itself_is_held_against_the_earlier_stage():
    def favours_twos(first, second):
        return 1 if first == "23452" else camel.compare(first, second)

    assert (
        culprit(
            lambda _: camel.labelled("23452", "23456"), partials=["2345?"], compare=favours_twos
        )
        is PART1
    )


def test_the_sample_is_spread_and_leaves_out_huge_calls():
    lists = [["23456"] * count for count in (400, *range(24, 0, -1))]
    sample = blame.sample(
        results(check(RANK_HANDS, *lists), check(RANK_HANDS, []), rank_hands=lambda _: None)
    )
    assert [len(failure.args[0]) for failure in sample] == [1, 4, 7, 10, 13, 16, 19, 22, 0]
