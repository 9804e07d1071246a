"""Provided examples. Leave them as they are; your own tests go in a file of your own."""

import pytest

from followup_real_deck import best_and_worst_real_deck


def test_there_is_no_fifth_ace():
    best, worst = best_and_worst_real_deck("AAAA?")
    assert best == ("AAAAK", "four of a kind")
    assert worst == ("AAAA2", "four of a kind")


def test_four_unknown_cards():
    best, worst = best_and_worst_real_deck("2????")
    assert best == ("2AAAA", "four of a kind")
    assert worst == ("23456", "high card")


def test_impossible_and_invalid_hands_are_rejected():
    with pytest.raises(ValueError):
        best_and_worst_real_deck("66666")
    with pytest.raises(ValueError):
        best_and_worst_real_deck("23?")
