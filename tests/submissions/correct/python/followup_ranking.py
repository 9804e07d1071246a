"""Ranking: sort many hands by Part 1's key.

Cost: O(n log n) for n hands. Each is classified once, which also validates it.
"""

from .part1 import strength


def rank_hands(hands: list[str]) -> list[str]:
    """A new list of the hands, weakest first."""
    return sorted(hands, key=strength)
