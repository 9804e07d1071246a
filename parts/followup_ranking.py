"""Follow-up: many hands. The rules are in followup_ranking.md."""


def rank_hands(hands: list[str]) -> list[str]:
    """Return a new list of the hands, weakest first."""
    raise NotImplementedError
