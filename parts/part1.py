"""Part 1: hand types and their order. The rules are in part1.md."""


def hand_type(hand: str) -> str:
    """Return the type, such as "two pair"."""
    raise NotImplementedError


def compare(hand1: str, hand2: str) -> int:
    """Return 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie."""
    raise NotImplementedError
