"""From results to a stage's report."""

from dataclasses import replace

import pytest

from grader.judge import blame, diagnosis, verdict
from grader.judge.checks import Interruption
from grader.kata.cases.sevens import simple_game
from grader.kata.functions import BEST_AND_WORST, COMPARE, GAME, HAND_TYPE, RANK_HANDS
from grader.kata.oracle.completions import with_types
from grader.kata.rules import STANDARD
from grader.kata.stages import PART1, PART2
from grader.languages.python.exceptions import ADVICE
from grader.model.answers import Raised, Stopped
from grader.model.report import CheckReport, Example, GridReport, Location, StageReport
from grader.model.stage import Grid

from .tools import (
    NOTATION,
    ORACLE,
    RULEBOOK,
    SUBMISSION,
    Scripted,
    check,
    raised,
    raising,
    results,
    run,
    stage,
)

DIAGNOSER = diagnosis.Diagnoser(RULEBOOK, NOTATION, SUBMISSION)
TYPES = check(HAND_TYPE, "23456", "22345", label="types")
SIGNS = check(COMPARE, ("22345", "23456"), label="signs")
SECOND_LINE = (Location("part1.py", 2, "second"),)
FRAMES = (("part1.py", 2),)


def score(*checks, **functions):
    return verdict.score(stage(*checks), results(*checks, **functions))


def diagnosed(checks, caller=None, right_alone=False, **functions):
    found = run(checks, caller)[0] if caller else results(*checks, **functions)
    report = verdict.score(stage(*checks), found)
    found = verdict.to_explain(found)
    return DIAGNOSER.wrong_answers(report, found, lambda failure: failure.args and right_alone)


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


def test_a_known_mistake_comes_with_its_example():
    mistake = RULEBOOK.catalogue["part1/identical-none"]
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
        f"(at part1.py, line 2). {ADVICE['RecursionError']}"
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
    assert report.diagnosis.endswith(f"1 of 1 calls. {ADVICE['EOFError']}")


def test_a_call_that_is_right_alone_shows_kept_state():
    report = diagnosed([SIGNS], right_alone=True, compare=lambda *_: 5)
    assert report.diagnosis == diagnosis.KEEPS_STATE.format("compare")


def test_examples_of_games_broken_rules_and_bad_input():
    game = check(GAME, simple_game(["2c", "2d", "5h", "7s", "9c", "Jd", "Kh"]))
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
    report = DIAGNOSER.interrupted(score(TYPES), Interruption(stopped, TYPES, ("22345",)))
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
    ranking, stopped = check(RANK_HANDS), Stopped(Raised("other", "KeyError"))
    for args in [(["23456"] * 20,), None]:
        report = DIAGNOSER.interrupted(score(TYPES), Interruption(stopped, ranking, args))
        assert report.diagnosis == "rank_hands raised KeyError. Fix that line"
    assert report.examples == (Example("some cases", "rank_hands", "", "raised KeyError"),)


def test_an_import_that_fails():
    error = Raised("other", "KeyError", "'x'", FRAMES, "Do this")
    stopped = Stopped(error, "", FRAMES, "out", during="importing part1.py")
    assert DIAGNOSER.not_loaded(PART1, stopped) == StageReport(
        "part1",
        "error",
        0,
        15,
        diagnosis="importing part1.py raised KeyError: 'x' at part1.py, line 2. Do this",
        examples=(
            Example("", "importing part1.py", "", "raised KeyError: 'x'", "out", SECOND_LINE),
        ),
    )


@pytest.mark.parametrize(
    ("cause", "status", "sentence"),
    [
        ("deadline", "timeout", "used up the time for the whole stage. Do less work in each call"),
        ("exit", "error", "ended the process (SIGSEGV). Return a value or an error"),
        ("bad_reply", "error", "wrote to the grader's channel, or answered with far too much. Do"),
    ],
)
def test_causes_and_advice(cause, status, sentence):
    report = DIAGNOSER.not_loaded(PART1, Stopped(cause, "SIGSEGV", during="it"))
    assert (report.status, report.diagnosis.startswith(f"it {sentence}")) == (status, True)


def blamed(part2, earlier=(PART1,), partials=("2345?", "KK7??"), **part1):
    def replay(stage, function, calls):
        assert function in stage.functions
        return results(check(function, *calls), **part1)[0]

    return blame.stage_to_blame(
        RULEBOOK, results(check(BEST_AND_WORST, *partials), best_and_worst=part2), earlier, replay
    )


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
        blamed(lambda _: with_types("23452", "23456"), partials=["2345?"], compare=favours_twos)
        is PART1
    )


def test_the_sample_is_spread_and_leaves_out_huge_calls():
    lists = [["23456"] * count for count in (400, *range(24, 0, -1))]
    sample = blame.sample(
        results(check(RANK_HANDS, *lists), check(RANK_HANDS, []), rank_hands=lambda _: None)
    )
    assert [len(failure.args[0]) for failure in sample] == [1, 4, 7, 10, 13, 16, 19, 22, 0]
