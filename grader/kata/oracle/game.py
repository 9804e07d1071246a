"""The Hold'em rules behind the `Game` interface."""

from enum import Enum
from typing import Any, Self

from ...child.calls import KINDS, SUITS
from . import holdem

LETTERS = {name: letter for letter, name in (KINDS | SUITS).items()}


class Card:
    Kind = Enum("Kind", list(KINDS.values()))  # type: ignore[misc]
    Suit = Enum("Suit", list(SUITS.values()))  # type: ignore[misc]

    def __init__(self, kind: Enum, suit: Enum) -> None:
        self.kind, self.suit = kind, suit


class Game:
    """Takes any cards whose kind and suit have the right names, and shows a category's name."""

    def __init__(self) -> None:
        self.cards: list[str] = []

    @classmethod
    def create(cls) -> Self:
        return cls()

    def add(self, cards: list[Any]) -> None:
        self.cards += [LETTERS[card.kind.name] + LETTERS[card.suit.name] for card in cards]

    def show_hand(self) -> str:
        return holdem.category(self.cards)
