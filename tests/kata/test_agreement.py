"""Oracle and model answers against brute force, known counts and a published evaluator."""

from collections import Counter
from itertools import combinations, pairwise
from math import comb, prod
from random import Random

import pytest
import treys

from grader.grading.selftest import prove
from grader.judge.checks import batches_of
from grader.kata.cases import hands, sevens
from grader.kata.cases.dealer import Dealer
from grader.kata.oracle import holdem, orders
from grader.kata.oracle.camel import Oracle
from grader.kata.oracle.completions import Completions
from grader.kata.rules import STANDARD
from grader.kata.stages import CODING
from solutions import holdem_showdown, part1
from tests.in_process import ORACLE, RULEBOOK
from tests.kata.brute_force import every_completion, level, random_rules

FIVE_CARD_COUNTS = [154_440, 171_600, 25_740, 17_160, 1_560, 780, 13]
SEVEN_CARD_COUNTS = [23_294_460, 58_627_800, 31_433_400, 6_461_620, 6_180_020]
SEVEN_CARD_COUNTS += [4_047_644, 3_473_184, 224_848, 37_260, 4_324]


@pytest.mark.full
@pytest.mark.parametrize("hand_type", [orders.group_type, part1.hand_type])
def test_the_number_of_hands_of_each_type(hand_type):
    counts = Counter(map(hand_type, every_completion("?????")))
    assert [counts[name] for name in STANDARD.types] == FIVE_CARD_COUNTS


@pytest.mark.full
@pytest.mark.parametrize("rules", [STANDARD, random_rules(1)])
@pytest.mark.parametrize("variant", ["plain", "poker-style", "real-deck", "jokers"])
def test_the_oracle_finds_what_trying_every_completion_finds(variant, rules):
    oracle = Oracle(rules)
    completions = {
        "plain": oracle.completions,
        "poker-style": oracle.poker_completions,
        "real-deck": oracle.real_deck_completions,
        "jokers": Completions(oracle.joker_key, oracle.joker_type, rules.joker_ranks),
    }[variant]
    legal = (h for h in every_completion("?????") if variant != "real-deck" or len(set(h)) > 1)
    ends = {hand: (completions.key(hand),) * 2 for hand in legal}
    for place in range(4, -1, -1):  # each round merges the 13 hands that differ in one place
        rows = {}
        for hand, pair in ends.items():
            rows.setdefault(hand[:place] + "?" * (5 - place), []).extend(pair)
        ends = {partial: (max(keys), min(keys)) for partial, keys in rows.items()}
        for partial, pair in ends.items():
            assert tuple(map(completions.key, completions.ends(partial))) == pair, partial


@pytest.mark.full
@pytest.mark.parametrize("rules", [STANDARD, random_rules(1)])
def test_jokers_get_the_best_type_of_all_substitutions(rules):
    oracle = Oracle(rules)
    for (hand,) in hands.every_choice_of_cards(Dealer("", ORACLE)):
        best = max(level(rules, played) for played in every_completion(hand, "J"))
        assert oracle.joker_type(hand) == rules.types[best]


@pytest.fixture(scope="module")
def classes():
    return list(sevens.every_class(Random(0)))


def flushes_like(ranks, suited):
    """How many deals have these ranks, and just these of them in one suit."""
    return 4 * prod(comb(3, count - (rank in suited)) for rank, count in ranks.items())


def deals_like(cards):
    ranks = Counter(rank for rank, _ in cards)
    suit, count = Counter(suit for _, suit in cards).most_common(1)[0]
    if count >= 5:
        return flushes_like(ranks, [rank for rank, other in cards if other == suit])
    flushes = (
        flushes_like(ranks, some) for size in (5, 6, 7) for some in combinations(ranks, size)
    )
    return prod(comb(4, count) for count in ranks.values()) - sum(flushes)


@pytest.mark.full
@pytest.mark.parametrize("strength", [holdem.best_strength, holdem_showdown.strength])
def test_holdem_has_the_known_counts_and_the_order_of_treys(strength, classes):
    evaluate, numbers = (
        treys.Evaluator().evaluate,
        {card: treys.Card.new(card) for card in holdem.DECK},
    )
    counts, published = Counter(), {}
    for cards in classes:
        category, tie_break = strength(cards)
        counts[category] += deals_like(cards)
        theirs = evaluate([numbers[card] for card in cards], [])
        assert published.setdefault((category, tuple(tie_break)), theirs) == theirs
    assert [counts[category] for category in sorted(counts)] == SEVEN_CARD_COUNTS
    assert len(published) == 4824
    assert all(published[low] > published[high] for low, high in pairwise(sorted(published)))


@pytest.mark.slow
@pytest.mark.parametrize("stage", CODING, ids=lambda stage: stage.id)
def test_no_check_is_passed_by_a_constant_answer(stage):
    for check in stage.checks_to_run():
        assert (
            len(
                {
                    repr(value)
                    for batch in batches_of(RULEBOOK, check, 7)
                    for value in batch.expected
                }
            )
            > 1
        ), check.label


@pytest.mark.slow
@pytest.mark.parametrize("mistake", ["four-by-highest", "kicker-never-third-pair"])
def test_mistakes_that_few_deals_show_are_not_left_to_luck(mistake):
    assert all(prove(f"showdown/{mistake}", seed, STANDARD).passed for seed in range(1, 21))
