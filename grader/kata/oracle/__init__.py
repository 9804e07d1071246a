"""The rules, stated as plainly as speed allows, and independent of `solutions/`."""

from types import SimpleNamespace

from . import camel, game, holdem

REFUSALS = (ValueError, holdem.GameException)


def solution(**replacements: object) -> SimpleNamespace:
    """A correct answer to every stage, apart from the names that are replaced."""
    names = {
        "hand_type": camel.hand_type,
        "compare": camel.compare,
        "best_and_worst": camel.best_and_worst,
        "outcome": camel.outcome,
        "compare_poker_style": camel.compare_poker_style,
        "best_and_worst_poker_style": camel.best_and_worst_poker_style,
        "best_and_worst_real_deck": camel.best_and_worst_real_deck,
        "rank_hands": camel.rank_hands,
        "total_winnings": camel.total_winnings,
        "total_winnings_with_jokers": camel.total_winnings_with_jokers,
        "Card": game.Card,
        "Game": game.Game,
        "GameException": holdem.GameException,
        "best_five": holdem.best_five,
        "winners": holdem.winners,
    }
    return SimpleNamespace(**(names | replacements))
