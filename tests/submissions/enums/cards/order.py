from enum import Enum, IntEnum
from functools import lru_cache

VALUES = {rank: value for value, rank in enumerate("23456789TJQKA")}


class BadHand(ValueError):
    pass


class Kind(IntEnum):
    """Numbered by how many ordered pairs of cards match."""

    HIGHCARD = 5
    PAIR = 7
    TWO_PAIRS = 9
    THREE_OF_A_KIND = 11
    FULL_HOUSE = 13
    FOUR_OF_A_KIND = 17
    FIVE_OF_A_KIND = 25


class Sign(IntEnum):
    SECOND = -1
    NEITHER = 0
    FIRST = 1


class Outcome(Enum):
    SURE_WIN = "win"
    SURE_LOSS = "lose"
    SURE_TIE = "tie"
    OPEN = "undecided"


@lru_cache
def hand_type(hand):
    hand = hand.upper()
    if len(hand) != 5 or set(hand) - set(VALUES):
        raise BadHand(f"not a hand: {hand}")
    return Kind(sum(map(hand.count, hand)))


def _key(hand):
    return hand_type(hand), [VALUES[card] for card in hand.upper()]


def compare(hand1, hand2):
    return Sign((_key(hand1) > _key(hand2)) - (_key(hand1) < _key(hand2)))
