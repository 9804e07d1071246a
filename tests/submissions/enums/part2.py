from functools import cmp_to_key
from typing import NamedTuple

from .cards.order import VALUES, Kind
from .part1 import compare, hand_type


class Completion(NamedTuple):
    hand: str
    kind: Kind


class Range(NamedTuple):
    best: Completion
    worst: Completion


def best_and_worst(partial):
    """Takes `?` only at the end, so it misses the stretch."""
    known = partial.rstrip("?")
    unknown = len(partial) - len(known)
    best = max((known + rank * unknown for rank in VALUES), key=cmp_to_key(compare))
    worst = known + "".join(rank for rank in VALUES if rank not in known)[:unknown]
    return Range(Completion(best, hand_type(best)), Completion(worst, hand_type(worst)))
