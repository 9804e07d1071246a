"""Jokers: the second half of Camel Cards (Advent of Code 2023, day 7).

Jokers help most when they all join the largest other group. That decides the type;
the tie-break reads the hand as written, with J lowest.

Cost: O(n log n) for n lines.
"""

from .followup_winnings import winnings
from .part1 import PRIORITY, RANKS, Strength, hand_type

JOKER_RANKS = "J" + RANKS.replace("J", "")


def joker_strength(hand: str) -> Strength:
    """The key that sorts hands with jokers, weakest first."""
    most_common = max(hand.replace("J", ""), key=hand.count, default="J")
    played = hand.replace("J", most_common)
    return PRIORITY[hand_type(played)], [JOKER_RANKS.index(card) for card in hand]


def total_winnings_with_jokers(text: str) -> int:
    """The winnings when J is a joker."""
    return winnings(text, joker_strength)
