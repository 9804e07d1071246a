"""Right, in one file with its tests. Part 2 and the ranking each carry a copy of the order."""

from itertools import pairwise

import pytest

LETTERS = str.maketrans("23456789TJQKA", "abcdefghijklm")
NAMES = {
    "11111": "high card",
    "22111": "one pair",
    "22221": "two pair",
    "33311": "three of a kind",
    "33322": "full house",
    "44441": "four of a kind",
    "55555": "five of a kind",
}


def shape(hand):
    if len(hand) != 5 or hand.strip("23456789TJQKA"):
        raise ValueError(hand)
    return "".join(sorted((str(hand.count(card)) for card in hand), reverse=True))


def hand_type(hand):
    return NAMES[shape(hand)]


def compare(hand1, hand2):
    a, b = (shape(hand) + hand.translate(LETTERS) for hand in (hand1, hand2))
    return 0 if a == b else 1 if a > b else -1


def second_order(hand):
    shape(hand)
    return -len(set(hand)), max(map(hand.count, hand)), hand.translate(LETTERS)


def best_and_worst(partial):
    best = max((partial.replace("?", rank) for rank in "23456789TJQKA"), key=second_order)
    worst = partial
    for rank in "23456789":
        worst = worst if rank in worst else worst.replace("?", rank, 1)
    return (best, hand_type(best)), (worst, hand_type(worst))


def rank_hands(hands):
    return sorted(hands, key=second_order)


RISING = ["AKQJT", "KKQJT", "QQJJT", "JJJT9", "TTT99", "99998", "88888"]


@pytest.mark.parametrize("pair", list(pairwise(RISING)))
def test_boundaries(pair):
    assert compare(*pair) == -1


def test_refusal():
    with pytest.raises(ValueError):
        hand_type("")
