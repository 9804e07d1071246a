"""Provided examples. Leave them as they are; your own tests go in a file of your own."""

import pytest

from followup_ranking import rank_hands


def test_weakest_first():
    assert rank_hands(["66666", "K4T82", "J4J74"]) == ["K4T82", "J4J74", "66666"]


def test_duplicates_stay():
    assert rank_hands(["9Q395", "K4T82", "9Q395"]) == ["K4T82", "9Q395", "9Q395"]


def test_the_given_list_is_left_alone():
    hands = ["66666", "K4T82"]
    assert rank_hands(hands) is not hands
    assert hands == ["66666", "K4T82"]


def test_no_hands():
    assert rank_hands([]) == []


def test_a_single_invalid_hand_is_rejected():
    with pytest.raises(ValueError):
        rank_hands(["2345"])
