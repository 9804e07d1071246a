"""Provided examples. Leave them as they are; your own tests go in a file of your own."""

import pytest

from followup_winnings import total_winnings


def test_the_five_lines_of_the_statement():
    assert total_winnings("32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n") == 6440


def test_the_earlier_of_two_identical_hands_gets_the_lower_number():
    assert total_winnings("K4T82 100\nK4T82 1\n") == 102


def test_tabs_blank_lines_and_line_ends():
    assert total_winnings("66666\t10\r\n\r\n  \r\nK4T82   1") == 21


def test_no_lines():
    assert total_winnings("") == 0


def test_an_invalid_line_is_rejected():
    for line in ["K4T8 1", "K4T82", "K4T82 1x", "K4T82 1 2"]:
        with pytest.raises(ValueError):
            total_winnings(line)
