"""Poker style: within a type, the groups' ranks decide.

Rewrite a hand with its larger groups first, and its higher ranks first among groups
of one size. Part 1's order on the rewritten hand is then the poker-style order.
Part 2's reasoning about completions still holds.

Cost: O(1) for both functions.
"""

from .part1 import RANKS, Strength, strength, validate, versus
from .part2 import Extremes, joining_completions, validate_partial, weakest_completion, with_types


def poker_strength(hand: str) -> Strength:
    """The key that sorts hands in poker style, weakest first."""
    validate(hand)
    cards = sorted(hand, key=lambda card: (hand.count(card), RANKS.index(card)), reverse=True)
    return strength("".join(cards))


def compare_poker_style(hand1: str, hand2: str) -> int:
    """1 if hand1 wins, -1 if hand2 wins, 0 for a tie."""
    return versus(poker_strength(hand1), poker_strength(hand2))


def best_and_worst_poker_style(partial: str) -> Extremes:
    """A strongest and a weakest completion, each with its type."""
    validate_partial(partial)
    best = max(joining_completions(partial), key=poker_strength)
    return with_types(best, weakest_completion(partial))
