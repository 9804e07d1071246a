"""Judging answers, check by check."""

import pytest

from grader.judge import checks
from grader.judge.checks import Failure, Interruption, Outcome, is_same, normalised
from grader.kata.functions import (
    BEST_AND_WORST_POKER_STYLE,
    BEST_FIVE,
    COMPARE,
    HAND_TYPE,
    RANK_HANDS,
    WINNERS,
)
from grader.model.answers import CHANGED_LIST, BrokenRule, Raised, Stopped
from grader.model.stage import Check
from tests.in_process import RULEBOOK, Scripted, check, raised, raising, results, run

pytestmark = pytest.mark.mutation(of="grader")

TYPES = check(HAND_TYPE, "23456", "22345", "2345")
SIGNS = check(COMPARE, ("22345", "23456"))


def test_right_answers_pass():
    (result,) = results(TYPES)
    assert (result.status, result.cases, result.failed, result.not_written) == (
        "passed",
        3,
        0,
        False,
    )
    assert result.calls == [
        (("23456",), "high card"),
        (("22345",), "one pair"),
        (("2345",), Outcome.REJECTED),
    ]


def test_failures_keep_their_call_their_answer_and_their_output():
    caller = Scripted(["HIGH_CARD", {"printed": "hello", "answer": "two pair"}, raised("KeyError")])
    (result,), _ = run([TYPES], caller)
    assert caller.sent == [("hand_type", [("23456",), ("22345",), ("2345",)])]
    assert (result.status, result.failed) == ("failed", 2)
    assert result.failures == [
        Failure(TYPES, ("22345",), "one pair", "two pair", "hello"),
        Failure(TYPES, ("2345",), Outcome.REJECTED, Raised("other", "KeyError"), ""),
    ]


def test_a_wrong_answer_after_a_right_one_is_seen():
    (result,), _ = run([TYPES], Scripted(["high card", "", raised("ValueError")]))
    assert result.failed == 1


@pytest.mark.parametrize(
    ("answer", "found"),
    [
        (Raised("rejected", "BadHand"), Outcome.REJECTED),
        (Raised("other", "your own ValueError"), Outcome.CRASHED),
        (CHANGED_LIST, CHANGED_LIST),
        (True, BrokenRule("returns a boolean instead of an integer")),
        (-1, -1),
    ],
)
def test_answers_with_the_same_verdict_become_equal(answer, found):
    assert normalised(COMPARE, ("23456", "22345"), answer) == found


def test_only_the_very_same_data_skips_the_reading():
    assert is_same([["a", "b"], [1]], (("a", "b"), [1]))
    assert not any(
        map(is_same, [[True], [0], [0, 1], "ab", ["a"]], [[1], [0, 1], [0], ["a", "b"], "a"])
    )


@pytest.mark.parametrize(
    ("function", "args", "answer", "right"),
    [
        (
            BEST_AND_WORST_POKER_STYLE,
            ("KK7??",),
            [["KK7KK", "four of a kind"], ["KK732", "pair"]],
            True,
        ),
        (
            BEST_AND_WORST_POKER_STYLE,
            ("KK7??",),
            [["KKKK7", "four of a kind"], ["KK732", "pair"]],
            False,
        ),
        (
            BEST_FIVE,
            (["2c", "3d", "4h", "5s", "6c", "6d", "Kh"],),
            ["6d", "2c", "3d", "4h", "5s"],
            True,
        ),
        (
            BEST_FIVE,
            (["2c", "3d", "4h", "5s", "6c", "6d", "Kh"],),
            ["6h", "2c", "3d", "4h", "5s"],
            False,
        ),
        (WINNERS, (["2c", "3d", "4h", "9s", "Kc"], [["Ad", "Ah"]]), [False], False),
    ],
)
def test_equally_strong_answers_are_right(function, args, answer, right):
    (result,), _ = run([check(function, args)], Scripted([answer]))
    assert (result.status == "passed") is right


def test_an_function_that_is_not_written_gets_one_check_and_the_others_go_on():
    first, second, other = results(TYPES, TYPES, SIGNS, hand_type=raising(NotImplementedError))
    assert (first.not_written, second.cases, second.status, other.status) == (
        True,
        0,
        "not_run",
        "passed",
    )


def test_a_function_that_is_partly_written_gets_them_all():
    caller = Scripted(["high card", *[raised("NotImplementedError")] * 2], [raised("KeyError")] * 3)
    found, _ = run([TYPES, TYPES], caller)
    assert [(result.cases, result.not_written) for result in found] == [(3, False), (3, False)]


@pytest.mark.parametrize(
    ("index", "args"), [(0, ("23456",)), (2, ("2345",)), (-1, None), (3, None)]
)
def test_a_stop_ends_the_stage_and_names_its_call(index, args):
    stopped = Stopped("hang", index=index)
    found, stop = run([SIGNS, TYPES, SIGNS], Scripted([1], stopped))
    assert stop == Interruption(stopped, TYPES, args)
    assert [result.status for result in found] == ["passed", "not_run", "not_run"]


def test_an_exhaustive_check_reports_progress_and_keeps_only_some_failures(monkeypatch):
    monkeypatch.setattr(checks, "BATCH", 2)
    monkeypatch.setattr(checks, "FIRST_BATCHES", (0,))
    monkeypatch.setattr(checks, "MAX_FAILURES", 3)
    every, seen = check(HAND_TYPE, *["23456"] * 5, kind="exhaustive", label="all"), []
    caller = Scripted([1], ["", ""], ["", ""], [""])
    (_, result), _ = run([SIGNS, every], caller, lambda *step: seen.append(step))
    assert seen == [("all", done, 3) for done in (1, 2, 3)]
    assert (result.cases, result.failed, len(result.failures), result.calls) == (5, 5, 3, [])
    assert checks.prepare(RULEBOOK, [every], 1) == []


def test_cases_depend_on_the_seed_and_are_made_once():
    made = []

    def cases(rng):
        made.append(rng.random())
        return [("23456",)]

    some = Check("random", HAND_TYPE, cases)
    assert checks.prepare(RULEBOOK, [some], 1) == [["high card"]]
    for seed in (1, 2):
        checks.run_checks(RULEBOOK, [some], Scripted(["high card"]), seed)
    checks.batches_of(RULEBOOK, some._replace(label="new", salt="random"), 1)
    assert made[0] == made[2] != made[1]


@pytest.mark.parametrize(
    ("error", "every", "hand", "cases"),
    [
        (RecursionError, 1, "23456", 25),
        (RecursionError, 5, "23456", 100),
        (RecursionError, 6, "23456", 400),
        (RecursionError, 1, "2345", 500),
        (KeyError, 1, "23456", 100),
        (KeyError, 2, "23456", 500),
        (ValueError, 1, "23456", 500),
    ],
)
def test_a_check_ends_early_if_it_only_crashes_or_overflows_the_stack(error, every, hand, cases):
    hands = [hand if number % every == 0 else "22345" for number in range(500)]
    wrong = lambda given: raising(error)() if given == hand else "one pair"  # noqa: E731
    (result,) = results(check(HAND_TYPE, *hands), hand_type=wrong)
    assert (result.cases, result.status, result.finished) == (cases, "failed", cases == 500)


def test_one_crash_on_a_long_input_ends_its_check():
    lists = check(RANK_HANDS, ["23456"], ["23456"] * 999, ["23456"] * 1000, ["23456"] * 1001)
    assert results(lists, rank_hands=raising(KeyError))[0].cases == 3
    assert results(lists, rank_hands=lambda hands: [])[0].cases == 4
