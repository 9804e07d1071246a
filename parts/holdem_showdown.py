"""Texas Hold'em: the showdown. The rules are in holdem_showdown.md."""

from holdem import GameException  # noqa: F401 (yours to raise)


def best_five(cards: list[str]) -> list[str]:
    """Return five of the seven cards that make the strongest hand."""
    raise NotImplementedError


def winners(board: list[str], players: list[list[str]]) -> list[int]:
    """Return the indexes of the winning players, in ascending order."""
    raise NotImplementedError
