"""The type of a hand, and orders of hands. An order is a sort key: the weakest comes first."""

import re
from collections.abc import Callable, Iterable
from math import comb
from typing import Any

from ...model.stage import InvalidInput
from ..rules import GROUPS, STRAIGHT, Rules

HAND = re.compile("[2-9TJQKA]{5}")
Key = Callable[[str], Any]
Typing = Callable[[str], str]  # gives a hand's type, or rejects the hand

# The number of ways to pick two equal cards is different for each type: 0, 1, 2, 3, 4, 6 or 10.
TYPE_OF_PAIRS = {sum(comb(size, 2) for size in sizes): name for name, sizes in GROUPS.items()}


def group_type(hand: str) -> str:
    """The type if there are no straights."""
    if not HAND.fullmatch(hand):
        raise InvalidInput(hand)
    a, b, c, d, e = hand.encode()
    pairs = (a == b) + (a == c) + (a == d) + (a == e) + (b == c)
    pairs += (b == d) + (b == e) + (c == d) + (c == e) + (d == e)
    return TYPE_OF_PAIRS[pairs]


def typing(straights: Iterable[str]) -> Typing:
    """Gives a hand's type, where these ranks, in any order, are a straight."""
    known = set(map(frozenset, straights))

    def hand_type(hand: str) -> str:
        name = group_type(hand)
        return STRAIGHT if frozenset(hand) in known else name

    return hand_type


def order(rules: Rules, hand_type: Typing, tie_break: Callable[[bytes], Any] | None = None) -> Key:
    """By type, and then by the cards' values (0 to 12) in turn, or as `tie_break` reads them."""
    levels = {name: level for level, name in enumerate(rules.types)}
    to_values = bytes.maketrans(rules.ranks.encode(), bytes(range(len(rules.ranks))))
    step = -1 if rules.from_right else 1

    def key(hand: str) -> Any:
        level, values = levels[hand_type(hand)], hand.encode().translate(to_values)
        return level, tie_break(values) if tie_break else values[::step]

    return key


def by_groups(values: bytes) -> bytes:
    """Larger groups first. Among groups of one size, the higher value first."""
    return bytes(sorted(sorted(values, reverse=True), key=values.count, reverse=True))


def compare(key: Key, hand1: str, hand2: str) -> int:
    first, second = key(hand1), key(hand2)
    if first == second:
        return 0
    return 1 if first > second else -1
