from collections import Counter
from enum import Enum
from itertools import combinations

Hand = Enum(
    "Hand",
    "HIGHCARD PAIR TWO_PAIRS THREE_OF_A_KIND STRAIGHT FLUSH FULL_HOUSE FOUR_OF_A_KIND "
    "STRAIGHT_FLUSH ROYAL_FLUSH",
)


class GameException(Exception):
    pass


class Card:
    Kind = Enum("Kind", "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE", start=2)
    Suit = Enum("Suit", "CLUBS DIAMONDS HEARTS SPADES")

    def __init__(self, kind, suit):
        self.pair = kind.value, suit


def value(five):
    counts = Counter(rank for rank, _ in five)
    ranks = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if ranks == [14, 5, 4, 3, 2]:
        ranks = [5, 4, 3, 2, 1]
    shape = sorted(counts.values(), reverse=True)
    straight = len(ranks) == 5 and ranks[0] - ranks[4] == 4
    flush = len({suit for _, suit in five}) == 1
    tests = [True, shape[0] == 2, shape[:2] == [2, 2], shape[0] == 3, straight, flush]
    tests += [shape == [3, 2], shape[0] == 4, straight and flush]
    tests.append(straight and flush and ranks[0] == 14)
    return max(number for number, holds in enumerate(tests, 1) if holds), ranks


class Game:
    """Refuses a bad card as soon as it is added."""

    @staticmethod
    def create():
        game = Game()
        game.cards = []
        return game

    def add(self, cards):
        while cards:
            pair = cards.pop().pair
            if pair in self.cards or len(self.cards) == 7:
                raise GameException(pair)
            self.cards.append(pair)

    def show_hand(self):
        if len(self.cards) < 7:
            raise GameException("too few cards")
        return Hand(max(map(value, combinations(self.cards, 5)))[0])
