"""The oracle, the cases and the mistakes under other orders of the types and the ranks."""

from random import Random

import pytest

from grader.grading.selftest import prove
from grader.kata.oracle.camel import Oracle
from grader.kata.rulebook import rulebook_for
from grader.kata.rules import STANDARD
from grader.kata.spec import read_spec
from tests.kata.brute_force import every_completion, level, random_rules

SWAPPED = read_spec("swap=two-pair:three-of-a-kind")


def plain_key(rules, hand):
    return level(rules, hand), [rules.ranks.index(card) for card in hand]


def poker_key(rules, hand):
    return level(rules, hand), sorted((hand.count(c), rules.ranks.index(c)) for c in hand)[::-1]


@pytest.mark.parametrize("rules", [STANDARD, SWAPPED, *map(random_rules, range(4))])
def test_the_oracle_agrees_with_trying_every_completion(rules):
    oracle, rng = Oracle(rules), Random(0)
    for unknown in [1, 2] * 20 + [3] * 3:
        known = rng.choices(rng.sample(rules.ranks, 3), k=5 - unknown)
        partial = "".join(rng.sample([*known, *"?" * unknown], 5))
        hands = sorted(every_completion(partial), key=lambda hand: plain_key(rules, hand))
        possible = [hand for hand in hands if len(set(hand)) > 1]
        assert oracle.completions.ends(partial) == (hands[-1], hands[0])
        assert oracle.real_deck_completions.ends(partial) == (possible[-1], possible[0])
        keys = [poker_key(rules, hand) for hand in hands]
        ends = [poker_key(rules, hand) for hand in oracle.poker_completions.ends(partial)]
        assert ends == [max(keys), min(keys)]
        if (jokers := partial.replace("?", "J")).count("J") <= 3:
            best = max(level(rules, hand) for hand in every_completion(jokers, "J"))
            assert oracle.joker_type(jokers) == rules.types[best]


def test_jokers_may_have_to_differ():
    assert Oracle(SWAPPED).joker_type("JJ234") == "two pair"


@pytest.mark.parametrize("rules", [SWAPPED, random_rules(1)])
def test_the_mistakes_and_their_cases_follow_the_rules(rules):
    essential = [m.id for m in rulebook_for(rules).mistakes("part1") if m.essential]
    assert essential[2] == f"part1/swap-{rules.types[2]}-{rules.types[3]}".replace(" ", "-")
    assert prove(essential[2], 1, rules).passed
    assert prove(f"part1/swap-{rules.ranks[0]}-{rules.ranks[1]}", 1, rules).passed
