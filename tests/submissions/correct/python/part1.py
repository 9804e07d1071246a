"""Part 1: classify a hand, and order two hands.

A hand's strength is one tuple: its type's priority, then its ranks as written.
Python compares tuples from the left, which is just what the rules ask for.

Cost: O(1), since a hand always has five cards.
"""

RANKS = "23456789TJQKA"

TYPES = {  # group sizes -> type, weakest first
    (1, 1, 1, 1, 1): "high card",
    (1, 1, 1, 2): "one pair",
    (1, 2, 2): "two pair",
    (1, 1, 3): "three of a kind",
    (2, 3): "full house",
    (1, 4): "four of a kind",
    (5,): "five of a kind",
}
PRIORITY = {name: priority for priority, name in enumerate(TYPES.values())}

Strength = tuple[int, list[int]]


def validate(hand: str, allowed: str = RANKS) -> None:
    """Raise ValueError unless the hand is five of the allowed characters."""
    if len(hand) != 5 or not set(hand).issubset(allowed):
        raise ValueError(f"{hand!r} is not five of {allowed}")


def hand_type(hand: str) -> str:
    """The type's name, which depends only on the sizes of the groups."""
    validate(hand)
    return TYPES[tuple(sorted(map(hand.count, set(hand))))]


def strength(hand: str) -> Strength:
    """The key that sorts hands from the weakest to the strongest."""
    return PRIORITY[hand_type(hand)], [RANKS.index(card) for card in hand]


def versus(first: Strength, second: Strength) -> int:
    """1 if the first strength is greater, -1 if the second is, else 0."""
    return (first > second) - (first < second)


def compare(hand1: str, hand2: str) -> int:
    """1 if hand1 wins, -1 if hand2 wins, 0 for a tie."""
    return versus(strength(hand1), strength(hand2))
