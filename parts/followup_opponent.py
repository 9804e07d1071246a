"""Follow-up: against an opponent. The rules are in followup_opponent.md."""


def outcome(partial: str, opponent: str) -> str:
    """Return "win", "lose", "tie" or "undecided"."""
    raise NotImplementedError
