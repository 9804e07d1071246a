from itertools import pairwise

import pytest
from cards.order import BadHand, Kind, Outcome, Sign, _key

from followup_opponent import outcome
from part1 import compare, hand_type
from part2 import best_and_worst

RISING = ["AKQJT", "KKQJT", "QQJJT", "JJJT9", "TTT99", "99998", "88888"]


@pytest.fixture
def pair():
    hand_type.cache_clear()
    return hand_type(hand="KK234")


def test_members(pair):
    assert pair is Kind.PAIR


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(RISING)))
def test_boundaries(weaker, stronger):
    assert compare(stronger, weaker) is Sign.FIRST


def test_fields():
    assert best_and_worst("KK7??").best.hand == "KK7KK"
    assert best_and_worst("KK7??").worst.kind is Kind.PAIR


def test_outcome():
    assert outcome("2345?", "23456") is Outcome.OPEN


def test_own_exception_and_message():
    with pytest.raises(BadHand, match="not a hand"):
        hand_type("2345")


def test_open_point():
    assert hand_type("kk234") is Kind.PAIR


def test_private_table():
    assert _key.__name__ == "_key"
