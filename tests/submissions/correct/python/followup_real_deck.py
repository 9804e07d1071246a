"""Real deck: completions with at most four cards of a rank.

An unknown card helps by joining a known rank or by being high: an ace, or a king
beside four aces. So the best completion uses those ranks alone. The worst repeats
no rank, and is Part 2's.

Cost: O(1), at most 3^4 = 81 candidates.
"""

from itertools import product

from .part1 import strength
from .part2 import Extremes, fill, validate_partial, weakest_completion, with_types


def possible(hand: str) -> bool:
    """Whether one deck can deal this hand."""
    return len(set(hand)) > 1


def best_and_worst_real_deck(partial: str) -> Extremes:
    """The strongest and the weakest completion that one deck allows, with their types."""
    validate_partial(partial)
    worst = weakest_completion(partial)
    if not possible(worst):
        raise ValueError(f"{partial!r} has five cards of one rank")
    helpful = {*partial, "A", "K"} - {"?"}
    hands = (fill(partial, ranks) for ranks in product(helpful, repeat=partial.count("?")))
    return with_types(max(filter(possible, hands), key=strength), worst)
