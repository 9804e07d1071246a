"""Provided examples. Leave them as they are; your own tests go in a file of your own."""

import pytest

from followup_opponent import outcome


def test_certain_results():
    assert outcome("QQQ??", "K4T82") == "win"
    assert outcome("2345?", "66666") == "lose"
    assert outcome("J4J74", "J4J74") == "tie"


def test_a_hand_that_can_tie_or_win_is_undecided():
    assert outcome("2345?", "23456") == "undecided"


def test_the_opponent_has_no_unknown_cards():
    with pytest.raises(ValueError):
        outcome("2345?", "2345?")
