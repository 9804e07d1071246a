"""The changes that are new to someone who has worked under some rules."""

from itertools import pairwise
from random import Random

from .rules import STANDARD, STRAIGHT, Rules
from .spec import small_changes


def new_changes(rules: Rules, rng: Random) -> list[str]:
    """In random order. None undoes or replaces a change that the rules have."""
    found = []
    for change in small_changes(rules, rng):
        if change.startswith("swap="):
            swaps = new_swaps(rules)
            found += rng.sample(swaps, len(swaps))
        elif not change.startswith("ranks=") or rules.ranks == STANDARD.ranks:
            found.append(change)
    return found


def new_swaps(rules: Rules) -> list[str]:
    """Of neighbours that no swap has moved."""
    places = zip(rules.types, rules.unswapped_types, strict=True)
    unmoved = {now for now, before in places if now == before} - {STRAIGHT}
    pairs = [pair for pair in pairwise(rules.types) if unmoved.issuperset(pair)]
    return [f"swap={low}:{high}".replace(" ", "-") for low, high in pairs]
