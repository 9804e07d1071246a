"""Follow-up: poker-style ties. The rules are in followup_poker_style.md."""


def compare_poker_style(hand1: str, hand2: str) -> int:
    """Return 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie."""
    raise NotImplementedError


def best_and_worst_poker_style(partial: str) -> tuple[tuple[str, str], tuple[str, str]]:
    """Return the best and the worst completion, each with its type."""
    raise NotImplementedError
