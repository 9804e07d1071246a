"""The type of a hand, and orders of hands. An order is a sort key: the weakest comes first."""

import re
from collections.abc import Callable
from typing import Any

from ...model.stage import InvalidInput
from ..rules import GROUPS, Rules

HAND = re.compile("[2-9TJQKA]{5}")
Key = Callable[[str], Any]

# Count, for each card, the cards that equal it. A group of n cards adds n * n, and the total is
# different for each type: 5, 7, 9, 11, 13, 17 or 25.
TYPE_OF_TOTAL = {sum(size * size for size in sizes): name for name, sizes in GROUPS.items()}


def hand_type(hand: str) -> str:
    if not HAND.fullmatch(hand):
        raise InvalidInput(hand)
    return TYPE_OF_TOTAL[sum(map(hand.count, hand))]


def order(rules: Rules, tie_break: Callable[[bytes], Any] | None = None) -> Key:
    """By type, and then by the cards' values (0 to 12) as written or as `tie_break` reads them."""
    levels = {name: level for level, name in enumerate(rules.types)}
    to_values = bytes.maketrans(rules.ranks.encode(), bytes(range(len(rules.ranks))))

    def key(hand: str) -> Any:
        level, values = levels[hand_type(hand)], hand.encode().translate(to_values)
        return level, tie_break(values) if tie_break else values

    return key


def by_groups(values: bytes) -> bytes:
    """Larger groups first. Among groups of one size, the higher value first."""
    return bytes(sorted(sorted(values, reverse=True), key=values.count, reverse=True))


def compare(key: Key, hand1: str, hand2: str) -> int:
    first, second = key(hand1), key(hand2)
    if first == second:
        return 0
    return 1 if first > second else -1
