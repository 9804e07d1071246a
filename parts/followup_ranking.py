"""Follow-up: many hands. The rules are in followup_ranking.md."""


def rank_hands(hands: list[str]) -> list[str]:
    """Return a new list, weakest hand first."""
    raise NotImplementedError
