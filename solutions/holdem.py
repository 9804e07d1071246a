"""Hold'em: the best hand in seven cards.

Three things can make a hand: groups of a kind, a run, and a suit. Find the best five
cards for each, and take the highest category among them. The five come most
significant first, so that the showdown can break ties by reading them in order.

Cost: O(1), a few passes over seven cards in place of 21 five-card subsets.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum
from typing import Self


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


Made = tuple[Hand, list[Card]]

LADDER = [*reversed(Card.Kind), Card.Kind.ACE]  # the ace is at both ends
RUNS = [LADDER[top : top + 5] for top in range(10)]

GROUPS = [  # the least sizes of the two largest groups, strongest first
    (Hand.FOUR_OF_A_KIND, 4, 0),
    (Hand.FULL_HOUSE, 3, 2),
    (Hand.THREE_OF_A_KIND, 3, 0),
    (Hand.TWO_PAIRS, 2, 2),
    (Hand.PAIR, 2, 0),
    (Hand.HIGHCARD, 0, 0),
]


def best_groups(cards: list[Card]) -> Made:
    """The best hand that equal kinds make, filled up with the highest other cards."""
    groups: dict[Card.Kind, list[Card]] = {}
    for card in cards:
        groups.setdefault(card.kind, []).append(card)
    first, second, *_ = sorted(groups.values(), key=len, reverse=True)
    hand, core = next(
        (hand, first[:major] + second[:minor])
        for hand, major, minor in GROUPS
        if len(first) >= major and len(second) >= minor
    )
    used = {card.kind for card in core}
    kickers = [card for card in cards if card.kind not in used]
    return hand, (core + kickers)[:5]


def best_run(cards: list[Card]) -> list[Card]:
    """The highest five kinds in a row, or no cards."""
    by_kind = {card.kind: card for card in cards}
    kinds = set(by_kind)
    return next(([by_kind[kind] for kind in run] for run in RUNS if kinds.issuperset(run)), [])


def made_hands(cards: list[Card]) -> Iterator[Made]:
    """The hands worth considering, given seven cards from high to low."""
    yield best_groups(cards)
    if run := best_run(cards):
        yield Hand.STRAIGHT, run
    suits = [card.suit for card in cards]
    if suited := [card for card in cards if suits.count(card.suit) >= 5]:
        yield Hand.FLUSH, suited[:5]
        if run := best_run(suited):
            yield Hand.ROYAL_FLUSH if run[0].kind == Card.Kind.ACE else Hand.STRAIGHT_FLUSH, run


def best_hand(cards: list[Card]) -> Made:
    """The category of seven cards and their best five, most significant first."""
    if len(cards) != 7 or len(set(cards)) != 7:
        raise GameException(f"a hand needs seven different cards, not {cards}")
    return max(made_hands(sorted(cards, key=lambda card: -card.kind)))


class Game:
    """Collects cards, and shows the hand that they make."""

    def __init__(self) -> None:
        self._cards: list[Card] = []

    @classmethod
    def create(cls) -> Self:
        """A new game without cards."""
        return cls()

    def add(self, cards: list[Card]) -> None:
        """Append cards to the game."""
        self._cards.extend(cards)

    def show_hand(self) -> Hand:
        """The category of the best five of the game's seven cards."""
        hand, _ = best_hand(self._cards)
        return hand
