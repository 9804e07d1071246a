"""Part 2: the best and the worst completion of a partial hand.

The best puts every unknown card into one group: that of a known rank, or aces if
none is known. Part 1's order picks among those few. The worst adds to no group: it
takes the lowest ranks that the hand lacks, lowest first.

Cost: O(1), at most four candidates however many cards are unknown, in place of 13^k.
"""

from collections.abc import Iterable

from .part1 import RANKS, hand_type, strength, validate

Extremes = tuple[tuple[str, str], tuple[str, str]]


def validate_partial(partial: str) -> None:
    """Raise ValueError unless the hand is five ranks or unknown cards."""
    validate(partial, RANKS + "?")


def fill(partial: str, ranks: Iterable[str]) -> str:
    """The partial hand with its unknown cards taken from ranks, left to right."""
    supply = iter(ranks)
    return "".join(next(supply) if card == "?" else card for card in partial)


def joining_completions(partial: str) -> set[str]:
    """The completions in which all unknown cards join one known rank."""
    known = partial.replace("?", "")
    if not known:
        return {"AAAAA"}
    return {partial.replace("?", rank) for rank in known}


def weakest_completion(partial: str) -> str:
    """The completion that adds to no group and is lowest from the left."""
    missing = [rank for rank in RANKS if rank not in partial]
    return fill(partial, missing)


def with_types(best: str, worst: str) -> Extremes:
    """Both hands, each beside its type."""
    return (best, hand_type(best)), (worst, hand_type(worst))


def best_and_worst(partial: str) -> Extremes:
    """The strongest and the weakest completion, each with its type."""
    validate_partial(partial)
    best = max(joining_completions(partial), key=strength)
    return with_types(best, weakest_completion(partial))
