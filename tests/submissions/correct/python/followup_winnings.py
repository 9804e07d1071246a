"""Winnings: the Camel Cards puzzle of Advent of Code 2023, day 7.

Parse, sort, add up. Python's sort is stable, so of two identical hands the earlier
line stays first. The order is a parameter because the jokers stage brings another.

Cost: O(n log n) for n lines.
"""

from collections.abc import Callable

from .part1 import Strength, strength


def parse(line: str) -> tuple[str, int]:
    """A line's hand and bid."""
    match line.split():
        case [hand, bid] if bid.isdecimal():
            return hand, int(bid)
    raise ValueError(f"{line!r} is not a hand and a bid")


def winnings(text: str, order: Callable[[str], Strength]) -> int:
    """The sum of place times bid, with the weakest hand in place 1."""
    plays = [parse(line) for line in text.splitlines() if line.strip()]
    plays.sort(key=lambda play: order(play[0]))
    return sum(place * bid for place, (_, bid) in enumerate(plays, start=1))


def total_winnings(text: str) -> int:
    """The winnings under Part 1's order."""
    return winnings(text, strength)
