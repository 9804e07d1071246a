"""Findings for answers that depend on earlier calls, or on chance."""

from itertools import combinations, count, cycle
from random import Random

import pytest

from grader.judge.findings import KEPT, ONLY_ARGUMENTS, SAME_LIST, VARIES
from grader.judge.history import spoiled_by
from grader.kata import functions as f
from tests.in_process import ORACLE, RULEBOOK, check, diagnosed, questions, results, sentences

pytestmark = pytest.mark.mutation(of="grader")

HANDS = ["".join(cards) for cards in combinations("23456789TJ", 5)]


def cached(function, key):
    def start():
        kept = {}
        code = RULEBOOK.code(function.name)
        return {function.name: lambda *args: kept.setdefault(key(*args), code(*args))}

    return start


def test_the_earlier_call_that_spoils_an_answer_is_found():
    pairs = [("33456", "22456"), ("23457", "23456"), ("23456", "22345"), ("23456", "23457")]
    start = cached(f.COMPARE, lambda *pair: frozenset(pair))
    (finding,) = diagnosed(check(f.COMPARE, *pairs, label="pairs"), start=start).findings
    assert finding.sentence == (
        "compare is right when this is its first call, but after compare('23457', '23456') it "
        f"gives that call's answer again. {KEPT}"
    )
    example = finding.example
    assert (example.check, example.call) == ("pairs", "compare('23456', '23457')")
    assert (example.actual, example.rule) == ("1", ONLY_ARGUMENTS)


def test_a_list_that_is_edited_between_calls_is_seen():
    lists = check(f.RANK_HANDS, HANDS[:40], HANDS[1:41])
    start = cached(f.RANK_HANDS, id)

    def copying():
        rank_hands = start()["rank_hands"]
        return {"rank_hands": lambda hands: rank_hands(hands)[:]}

    (sentence,) = sentences(lists, start=copying)
    assert "but after another call it gives" in sentence
    assert sentence.endswith(f"{KEPT}. {SAME_LIST}")


@pytest.mark.parametrize(
    ("is_wrong", "sentence"),
    [
        (lambda seen: "22345" in seen[:-1], "but after hand_type('22345') it goes wrong"),
        (lambda seen: seen.count(seen[-1]) > 1, "but after hand_type('23456') it goes wrong"),
        (
            lambda seen: len(seen) == 3,
            f"hand_type {VARIES}",
        ),
    ],
)
def test_other_answers_that_depend_on_earlier_calls(is_wrong, sentence):
    def start():
        def hand_type(hand):
            seen.append(hand)
            return "x" if is_wrong(seen) else ORACLE.hand_type(hand)

        seen = []
        return {"hand_type": hand_type}

    (found,) = sentences(check(f.HAND_TYPE, "23456", "22345", "23456"), start=start)
    assert sentence in found


def test_an_answer_that_depends_on_chance_is_not_blamed_on_an_earlier_call():
    answers = cycle(["x", "x", "high card"])
    (found,) = sentences(check(f.HAND_TYPE, "23456"), hand_type=lambda _: next(answers))
    assert VARIES in found


def blamed_call(start):
    """What is blamed for the wrong second answer, if new processes behave as `start` says."""

    def hand_type(hand):
        return ORACLE.hand_type("22345")

    found = results(check(f.HAND_TYPE, "22345", "23456"), hand_type=hand_type)
    blamed = spoiled_by(found[0].failures[0], found, questions(start))
    return blamed and blamed[0].args


@pytest.mark.parametrize("chance", [0.125, 0.25, 0.5, 0.75])
@pytest.mark.parametrize("drawn_for_each", ["call", "process"])
def test_chance_is_not_blamed_on_an_earlier_call(chance, drawn_for_each):
    rng = Random(1)

    def start():
        def hand_type(hand):
            drawn = rng.random() if drawn_for_each == "call" else at_start
            return ORACLE.hand_type("22345" if drawn < chance else hand)

        at_start = rng.random()
        return {"hand_type": hand_type}

    assert {blamed_call(start) for _ in range(100)} == {None}


@pytest.mark.parametrize("odd_answer", ["high card", "two pair", "one pair"])
def test_every_new_process_must_agree_with_the_finding(odd_answer):
    def blamed_with(odd_process):
        def start():
            def hand_type(hand):
                seen.append(hand)
                return odd_answer if number == odd_process else ORACLE.hand_type(seen[0])

            number, seen = next(numbers), []
            return {"hand_type": hand_type}

        numbers = count(1)
        return blamed_call(start), next(numbers) - 1

    assert blamed_with(odd_process=0) == (("22345",), 15)
    noticed = [odd for odd in range(1, 16) if blamed_with(odd) != (("22345",), 15)]
    alone, after = list(range(2, 9)), [1, *range(9, 16)]
    expected = {"high card": after, "one pair": alone, "two pair": sorted(alone + after)}
    assert noticed == expected[odd_answer]
