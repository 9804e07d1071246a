"""Texas Hold'em: the showdown. The rules are in holdem_showdown.md."""

from holdem import GameException  # noqa: F401 (for you to raise)


def best_five(cards: list[str]) -> list[str]:
    """Return the strongest five of the seven."""
    raise NotImplementedError


def winners(board: list[str], players: list[list[str]]) -> list[int]:
    """Return the indexes of the winning players, lowest first."""
    raise NotImplementedError
