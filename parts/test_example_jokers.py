"""Provided examples. Leave them as they are; your own tests go in a file of your own."""

import pytest

from followup_jokers import total_winnings_with_jokers


def test_the_five_lines_of_the_statement_with_jokers():
    text = "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"
    assert total_winnings_with_jokers(text) == 5905


def test_a_joker_is_the_lowest_card():
    assert total_winnings_with_jokers("28888 10\nJ8882 1\n") == 21


def test_five_jokers_are_five_of_a_kind():
    assert total_winnings_with_jokers("JJJJJ 10\nTT3TT 1\n") == 21


def test_an_invalid_line_with_a_joker_is_rejected():
    with pytest.raises(ValueError):
        total_winnings_with_jokers("J4T8X 1")
