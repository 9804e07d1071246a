"""Opponent: is the result against a complete hand already certain?

Every completion lies between the worst and the best. If those two get the same
result, so do all the others.

Cost: O(1), Part 2 and two comparisons.
"""

from .part1 import compare
from .part2 import best_and_worst

RESULTS = {1: "win", 0: "tie", -1: "lose"}


def outcome(partial: str, opponent: str) -> str:
    """The result that every completion gets, or "undecided" if they differ."""
    (best, _), (worst, _) = best_and_worst(partial)
    at_best, at_worst = compare(best, opponent), compare(worst, opponent)
    return RESULTS[at_best] if at_best == at_worst else "undecided"
