"""Showdown: the best five cards, and who takes the pot.

The Hold'em judge gives the best five in the order in which they count. So a
player's strength is one tuple, the category and then those kinds, and the winners are
all who reach the maximum.

Cost: O(p) for p players.
"""

from .holdem import Card, GameException, Hand, best_hand

DECK = {
    rank + suit.value: Card(kind, suit)
    for rank, kind in zip("23456789TJQKA", Card.Kind, strict=True)
    for suit in Card.Suit
}
NAMES = {card: name for name, card in DECK.items()}


def validate(names: list[str]) -> None:
    """Raise GameException unless these are different cards of one deck."""
    if len(DECK.keys() & names) != len(names):
        raise GameException(f"{names} are not all different cards of one deck")


def parse(names: list[str]) -> list[Card]:
    """The cards with these names, which must be valid."""
    validate(names)
    return [DECK[name] for name in names]


def strength(cards: list[str]) -> tuple[Hand, list[Card.Kind]]:
    """The key that sorts seven-card hands, weakest first."""
    hand, five = best_hand(parse(cards))
    return hand, [card.kind for card in five]


def best_five(cards: list[str]) -> list[str]:
    """Five of the seven cards that make the strongest hand."""
    _, five = best_hand(parse(cards))
    return [NAMES[card] for card in five]


def winners(board: list[str], players: list[list[str]]) -> list[int]:
    """The indexes of the players who win or split the pot."""
    if len(board) != 5 or not players:
        raise GameException(f"need five board cards and a player, not {board} and {players}")
    validate(board + [card for hole in players for card in hole])
    strengths = [strength(board + hole) for hole in players]
    top = max(strengths)
    return [index for index, player in enumerate(strengths) if player == top]
