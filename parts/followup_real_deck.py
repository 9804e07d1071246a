"""Follow-up: a real deck. The rules are in followup_real_deck.md."""


def best_and_worst_real_deck(partial: str) -> tuple[tuple[str, str], tuple[str, str]]:
    """Return the best and the worst completion, each with its type."""
    raise NotImplementedError
