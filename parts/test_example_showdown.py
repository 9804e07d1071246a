"""Provided examples. Leave them as they are; your own tests go in a file of your own."""

import pytest

from holdem_showdown import GameException, best_five, winners


def test_the_best_five():
    five = best_five(["9d", "9s", "4c", "4h", "9h", "Kd", "2s"])
    assert sorted(five) == ["4c", "4h", "9d", "9h", "9s"]


def test_the_higher_category_wins():
    assert winners(["Kd", "9s", "7c", "4h", "2d"], [["Ah", "Qc"], ["9c", "3h"]]) == [1]


def test_the_other_cards_break_a_tie():
    assert winners(["Kd", "9s", "7c", "4h", "2d"], [["Kh", "Qc"], ["Ks", "Jh"]]) == [0]


def test_the_ace_low_straight_is_the_lowest():
    assert winners(["3d", "4s", "5c", "Jh", "Qd"], [["Ah", "2c"], ["6c", "7h"]]) == [1]


def test_equal_hands_split_the_pot():
    players = [["Ah", "Qc"], ["Jc", "3h"], ["As", "Qd"]]
    assert winners(["Kd", "9s", "7c", "4h", "2d"], players) == [0, 2]


def test_an_invalid_deal_is_rejected():
    with pytest.raises(GameException):
        best_five(["9d", "9s", "4c", "4h", "9h", "Kd", "1x"])
    for players in [[], [["Ah"]], [["Ah", "Qc"], ["Ah", "3h"]]]:
        with pytest.raises(GameException):
            winners(["Kd", "9s", "7c", "4h", "2d"], players)
