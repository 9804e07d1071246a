"""Texas Hold'em: the judge. The rules are in holdem.md.

GameException, Card and Hand are given: keep their names and members. You write Game.
"""

from dataclasses import dataclass
from enum import Enum, IntEnum


class GameException(Exception):
    """The cards do not make a legal game."""


@dataclass(frozen=True)
class Card:
    """One card of a 52-card deck."""

    class Kind(IntEnum):
        TWO = 2
        THREE = 3
        FOUR = 4
        FIVE = 5
        SIX = 6
        SEVEN = 7
        EIGHT = 8
        NINE = 9
        TEN = 10
        JACK = 11
        QUEEN = 12
        KING = 13
        ACE = 14

    class Suit(Enum):
        CLUBS = "c"
        DIAMONDS = "d"
        HEARTS = "h"
        SPADES = "s"

    kind: Kind
    suit: Suit


class Hand(IntEnum):
    """The categories, weakest first."""

    HIGHCARD = 1
    PAIR = 2
    TWO_PAIRS = 3
    THREE_OF_A_KIND = 4
    STRAIGHT = 5
    FLUSH = 6
    FULL_HOUSE = 7
    FOUR_OF_A_KIND = 8
    STRAIGHT_FLUSH = 9
    ROYAL_FLUSH = 10


class Game:
    """Collects cards, and shows the hand that they make."""

    @classmethod
    def create(cls) -> "Game":
        """Return a new game without cards."""
        raise NotImplementedError

    def add(self, cards: list[Card]) -> None:
        """Append cards to the game."""
        raise NotImplementedError

    def show_hand(self) -> Hand:
        """Return the category of the best five of the seven."""
        raise NotImplementedError
