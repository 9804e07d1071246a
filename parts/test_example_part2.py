"""Provided examples. Leave them as they are; your own tests go in a file of your own."""

import pytest

from part2 import best_and_worst


def test_one_unknown_card():
    assert best_and_worst("2345?") == (("23455", "one pair"), ("23456", "high card"))


def test_two_unknown_cards():
    assert best_and_worst("KK7??") == (("KK7KK", "four of a kind"), ("KK723", "one pair"))


def test_a_rank_may_appear_five_times():
    assert best_and_worst("8888?") == (("88888", "five of a kind"), ("88882", "four of a kind"))


def test_a_complete_hand_is_both():
    assert best_and_worst("J4J74") == (("J4J74", "two pair"), ("J4J74", "two pair"))


def test_an_invalid_partial_hand_is_rejected():
    with pytest.raises(ValueError):
        best_and_worst("23X??")
