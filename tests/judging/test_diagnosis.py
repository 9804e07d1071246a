"""Naming a mistake only when the answers are its answers, and describing them otherwise."""

from dataclasses import replace
from itertools import combinations

import pytest

from grader.judge import symptoms
from grader.judge.groups import grouped
from grader.judge.mistakes import MistakeCaller, known_mistakes
from grader.kata.functions import BEST_AND_WORST, COMPARE, HAND_TYPE, RANK_HANDS
from grader.model.stage import Mistake

from .tools import NOTATION, ORACLE, RULEBOOK, check, raising, results, run

CATALOGUE = RULEBOOK.catalogue
TYPES = check(HAND_TYPE, "23456", "22345", "22334", "2345J", "22233", "2345", "2345X")
SIGNS = check(
    COMPARE,
    *[("22223", "22233"), ("22233", "22223"), ("23456", "23456"), ("22345", "23456")],
    *[("22334", "AAKQJ"), ("2345", "23456"), ("2345X", "23456")],
)
HANDS = ["".join(cards) for cards in combinations("23456789T", 5)]
SWAP = CATALOGUE["part1/swap-full-house-four-of-a-kind"]


def named(catalogue, **functions):
    groups = grouped(results(TYPES, SIGNS, **functions))
    found = known_mistakes(RULEBOOK, catalogue, groups)
    return {(group.function.name, group.valid): mistake.name for group, mistake in found.items()}


def some(*names):
    return [CATALOGUE[f"part1/{name}"] for name in names]


def except_on(args, answer, function=ORACLE.compare):
    return lambda *given: answer(*given) if given == args else function(*given)


def described(checks, **functions):
    groups = grouped(results(*checks, **functions))
    return [symptoms.describe(group, RULEBOOK, NOTATION) for group in groups if group.failures]


def test_a_mistake_is_named_by_its_answers():
    catalogue = [*some("swap-high-card-one-pair", "sign-reversed"), SWAP]
    assert named(catalogue, **SWAP.functions) == {("compare", True): SWAP.name}
    assert named(RULEBOOK.mistakes("part1")) == {}


@pytest.mark.parametrize(
    ("args", "answer"),
    [(("22223", "22233"), 1), (("22223", "22233"), 0), (("22345", "23456"), -1)],
    ids=["one failure fewer", "another wrong answer", "one failure more"],
)
def test_nearly_the_same_answers_are_no_match(args, answer):
    assert (
        named([SWAP], compare=except_on(args, lambda *_: answer, SWAP.functions["compare"])) == {}
    )


def test_a_crash_matches_any_exception_but_no_value():
    catalogue = some("identical-first", "identical-crash")
    for wrong, name in [
        (raising(ValueError), "identical-crash"),
        (lambda *_: 1, "identical-first"),
    ]:
        assert named(catalogue, compare=except_on(("23456",) * 2, wrong)) == {
            ("compare", True): name
        }


def test_bad_input_matches_by_what_is_not_refused():
    def lax(function):
        return lambda *hands: function(*hands) if len(hands[0]) == 5 else raising(KeyError)()

    found = named(
        some("any-character", "any-length"),
        hand_type=lax(ORACLE.hand_type),
        compare=lax(ORACLE.compare),
    )
    assert found == {("hand_type", False): "any-length", ("compare", False): "any-length"}
    assert named(some("any-length"), compare=lax(ORACLE.compare)) == {}


def test_two_mistakes_are_both_named():
    def both(*hands):
        return SWAP.functions["compare"](*hands) if len(hands[0]) == 5 else 0

    found = named(
        [SWAP, *some("any-length")],
        compare=both,
        hand_type=some("any-length")[0].functions["hand_type"],
    )
    assert set(found.values()) == {SWAP.name, "any-length"}


def test_a_mistake_must_match_wherever_it_errs():
    (wide,) = some("two-pair-as-one-pair")
    other = except_on(("22334",), lambda _: "full house", ORACLE.hand_type)
    assert named([wide], compare=wide.functions["compare"], hand_type=other) == {}


def test_the_widest_match_wins():
    (wide,) = some("two-pair-as-one-pair")
    narrow = Mistake("narrow", "part1", "", {"compare": wide.functions["compare"]})
    assert set(named([narrow, wide], **wide.functions).values()) == {wide.name}


def test_the_simplest_failure_has_the_least_work_then_the_shortest_call():
    cases = check(BEST_AND_WORST, "22???", "KK72?", "AK72?", "XXXXXXX", "Y")
    valid, invalid = grouped(results(cases, best_and_worst=lambda _: None))
    assert (valid.simplest.args, invalid.simplest.args) == (("AK72?",), ("Y",))


@pytest.mark.parametrize(
    ("wrong", "sentences"),
    [
        (
            lambda _: "two pair",
            [
                "hand_type was wrong in 1 of 1 calls",
                "hand_type did not raise ValueError in 1 of 1 calls with invalid input",
            ],
        ),
        (
            lambda _: 7,
            [
                "hand_type returned a number instead of a name (a string or an enum "
                "member) in 1 of 1 calls",
                "hand_type did not raise ValueError in 1 of 1 calls with invalid input",
            ],
        ),
        (
            raising(KeyError),
            [
                "hand_type raised KeyError in 1 of 1 calls",
                "hand_type raised KeyError instead of ValueError "
                "in 1 of 1 calls with invalid input",
            ],
        ),
        (raising(NotImplementedError), ["hand_type is not written yet"] * 2),
    ],
)
def test_what_the_failing_calls_do(wrong, sentences):
    assert described([check(HAND_TYPE, "2345", "23456")], hand_type=wrong) == sentences


def test_mixed_symptoms_are_only_called_wrong():
    wrong = except_on(("23456",), raising(KeyError), raising(IndexError))
    assert described([check(HAND_TYPE, "23456", "22345")], hand_type=wrong) == [
        "hand_type was wrong in 2 of 2 calls"
    ]


def test_a_function_that_answers_some_calls_is_written():
    wrong = except_on(("22345",), raising(NotImplementedError), ORACLE.hand_type)
    (sentence,) = described([check(HAND_TYPE, "22345", "22345", "AKQJ9")], hand_type=wrong)
    assert sentence == "hand_type raised NotImplementedError in 2 of 3 calls"


def traits_of(failing, passing):
    """The traits that are told, where each call's traits are given as words."""
    words = dict(zip(HANDS, failing + passing, strict=False))
    function = replace(HAND_TYPE, traits=lambda _, hand: set(words[hand].split()))
    bad = HANDS[: len(failing)]
    (sentence,) = described(
        [check(function, *words)], hand_type=lambda h: "" if h in bad else "high card"
    )
    return sentence.partition("; every failing call has ")[2]


@pytest.mark.parametrize(
    ("failing", "passing", "told"),
    [
        (["a b", "a c"] * 15, ["b", "c"], "a"),
        (["a", "b"] * 15, ["c"], ""),
        (["a b"] * 30, ["a b", "a", "b", "b", "b"], "a and b"),
        (
            ["a b c"] * 30,
            ["a b c", "a b", "a b", "a c", "a", "b c", "b c", "b c", "c", "c"] * 2,
            "a and c",
        ),
        (["a"] * 30, ["a", "a", "b"], "a"),
        (["a"] * 30, ["a", "a", "a", "b"], ""),
        (["aa b c"] * 30, ["d"], "b"),
        (["a"] * 30, [], ""),
        (["a"] * 7, ["b"], "a"),
        (["a"] * 6, ["b"], ""),
        (["a c"] * 7, ["b"], ""),
    ],
)
def test_shared_traits_are_those_that_set_the_failures_apart(failing, passing, told):
    assert traits_of(failing, passing) == told


def test_a_list_in_the_wrong_order_is_called_that():
    cases = check(RANK_HANDS, ["23456", "23457"])
    assert "in the wrong order" in described([cases], rank_hands=lambda hands: hands[::-1])[0]
    assert "was wrong" in described([cases], rank_hands=lambda hands: hands[1:])[0]


def test_nothing_is_claimed_of_failures_that_were_not_kept():
    (group,) = grouped(results(check(HAND_TYPE, "22345", "23456"), hand_type=lambda _: "pair"))
    assert (
        symptoms.describe(group, RULEBOOK, NOTATION, all_kept=False)
        == "hand_type was wrong in more than 1 calls"
    )


def test_a_known_mistake_can_answer_the_checks():
    caller = MistakeCaller(RULEBOOK, CATALOGUE["part1/identical-crash"])
    (result,), _ = run([SIGNS], caller)
    (failure,) = result.failures
    assert (failure.args, repr(failure.answer)) == (("23456", "23456"), "IndexError")
    assert (failure.answer.kind, failure.printed) == ("other", "")
