"""Provided examples. Leave them as they are; your own tests go in a file of your own."""

import pytest

from followup_poker_style import best_and_worst_poker_style, compare_poker_style


def test_the_stronger_type_still_wins():
    assert compare_poker_style("K4T82", "8A868") == -1


def test_the_larger_group_counts_first():
    assert compare_poker_style("2AAAA", "33332") == 1


def test_the_higher_of_two_pairs_counts_first():
    assert compare_poker_style("33KK4", "QQJJ4") == 1


def test_the_same_cards_tie():
    assert compare_poker_style("KK723", "32K7K") == 0


def test_any_equally_strong_completion_is_right():
    best, worst = best_and_worst_poker_style("KK7??")
    assert best == ("KK7KK", "four of a kind")
    assert worst in [("KK723", "one pair"), ("KK732", "one pair")]


def test_invalid_input_is_rejected():
    with pytest.raises(ValueError):
        compare_poker_style("2345", "23456")
    with pytest.raises(ValueError):
        best_and_worst_poker_style("23X??")
