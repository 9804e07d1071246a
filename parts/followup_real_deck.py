"""Follow-up: a real deck. The rules are in followup_real_deck.md."""


def best_and_worst_real_deck(partial: str) -> tuple[tuple[str, str], tuple[str, str]]:
    """Return ((best completion, its type), (worst completion, its type))."""
    raise NotImplementedError
