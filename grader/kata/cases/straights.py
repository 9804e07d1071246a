"""Hands on both sides of what makes a straight. Under rules without straights there are none."""

from collections.abc import Iterator
from itertools import combinations

from ..rules import STANDARD, STRAIGHT
from .dealer import Dealer, Pair


def runs_and_near_runs(dealer: Dealer) -> list[str]:
    """Each straight, and what a careless test would take for one."""
    if not dealer.rules.has_straights:
        return []
    ranks = dealer.ranks
    found = [(ranks * 2)[low : low + 5] for low in range(13)] + STANDARD.runs
    for low, run in enumerate(dealer.rules.runs):
        found.append(run[:2] + run[1] + run[3:])  # a pair between the ends of a run
        found.append(run[:4] + ranks[(low + 5) % 13])  # a gap
    return list(dict.fromkeys(found))


def straight_pairs(dealer: Dealer) -> Iterator[Pair]:
    """Each of those against the two ends of the straights; then ties between straights."""
    for cards in runs_and_near_runs(dealer):
        level = dealer.types.index(STRAIGHT)
        for opponent in (dealer.weakest[level], dealer.strongest[level]):
            yield dealer.either_way(dealer.shuffled(cards), opponent)
    runs = dealer.rules.runs if dealer.rules.has_straights else []
    for first, second in combinations(runs, 2):
        yield dealer.either_way(dealer.shuffled(first), dealer.shuffled(second))
    for run in runs:
        hand = dealer.shuffled(run)
        for at in range(4):
            yield dealer.either_way(hand, hand[:at] + hand[at + 1] + hand[at] + hand[at + 2 :])


def draws(dealer: Dealer) -> list[str]:
    """Those hands with one card unknown."""
    hands = runs_and_near_runs(dealer)
    return [f"{dealer.shuffled(cards)[:4]}?" for cards in hands for _ in range(4)]
