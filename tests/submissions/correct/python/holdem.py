"""Hold'em: the best hand in seven cards.

Three things can make a hand: groups of a kind, a run, and a suit. Find the best five
cards for each, and take the highest category among them. The five come in the
order in which they count, so that the showdown can break ties by reading them.

Cost: O(1), a few passes over seven cards in place of 21 five-card subsets.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, IntEnum
from itertools import groupby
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

GROUPS = [  # each category with the sizes of the groups that it needs, strongest first
    (Hand.FOUR_OF_A_KIND, 4, 0),
    (Hand.FULL_HOUSE, 3, 2),
    (Hand.THREE_OF_A_KIND, 3, 0),
    (Hand.TWO_PAIRS, 2, 2),
    (Hand.PAIR, 2, 0),
]


def high_to_low(cards: list[Card]) -> list[Card]:
    """The cards, with the highest kind first."""
    return sorted(cards, key=lambda card: card.kind, reverse=True)


def groups_of(cards: list[Card]) -> list[list[Card]]:
    """The cards of each kind: larger groups first, and then higher kinds."""
    groups = [list(group) for _, group in groupby(high_to_low(cards), lambda card: card.kind)]
    return sorted(groups, key=len, reverse=True)


def with_kickers(chosen: list[Card], cards: list[Card]) -> list[Card]:
    """The chosen cards, and then the highest of other kinds, up to five."""
    used = {card.kind for card in chosen}
    kickers = [card for card in high_to_low(cards) if card.kind not in used]
    return (chosen + kickers)[:5]


def best_groups(cards: list[Card]) -> Made:
    """The best hand that the two largest groups make."""
    first, second, *_ = groups_of(cards)
    for hand, first_size, second_size in GROUPS:
        if len(first) >= first_size and len(second) >= second_size:
            return hand, with_kickers(first[:first_size] + second[:second_size], cards)
    return Hand.HIGHCARD, with_kickers([], cards)


def best_run(cards: list[Card]) -> list[Card]:
    """The highest five kinds in a row, or no cards."""
    by_kind = {card.kind: card for card in cards}
    kinds = set(by_kind)
    for run in RUNS:
        if kinds.issuperset(run):
            return [by_kind[kind] for kind in run]
    return []


def made_hands(cards: list[Card]) -> Iterator[Made]:
    """The best hand by groups, and the best by a run or a suit if there is one."""
    yield best_groups(cards)
    if run := best_run(cards):
        yield Hand.STRAIGHT, run
    suits = [card.suit for card in cards]
    if suited := [card for card in cards if suits.count(card.suit) >= 5]:
        yield Hand.FLUSH, high_to_low(suited)[:5]
        if run := best_run(suited):
            yield Hand.ROYAL_FLUSH if run[0].kind == Card.Kind.ACE else Hand.STRAIGHT_FLUSH, run


def best_hand(cards: list[Card]) -> Made:
    """The category of seven cards and their best five, in the order in which they count."""
    if len(cards) != 7 or len(set(cards)) != 7:
        raise GameException(f"a hand needs seven different cards, not {cards}")
    return max(made_hands(cards))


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
