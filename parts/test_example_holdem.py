"""Provided examples. Leave them as they are; your own tests go in a file of your own."""

import pytest

from holdem import Card, Game, GameException, Hand

KINDS = dict(zip("23456789TJQKA", Card.Kind, strict=True))
SUITS = dict(zip("cdhs", Card.Suit, strict=True))


def cards(text):
    return [Card(KINDS[kind], SUITS[suit]) for kind, suit in text.split()]


def hand(text):
    game = Game.create()
    game.add(cards(text))
    return game.show_hand()


def test_the_ten_categories():
    assert hand("Tc 4h 7d Kc 2s Ah 8c") == Hand.HIGHCARD
    assert hand("Tc Th 7d Kc 2s Ah 8c") == Hand.PAIR
    assert hand("Tc Th 7d 7c 2s Ah 8c") == Hand.TWO_PAIRS
    assert hand("Tc Th Td Kc 2s Ah 8c") == Hand.THREE_OF_A_KIND
    assert hand("Tc 9h 7d 6c 2s Ah 8c") == Hand.STRAIGHT
    assert hand("Tc 4c 7d Kc 2c Ah 8c") == Hand.FLUSH
    assert hand("9d 9s 4c 4h 9h Kd 2s") == Hand.FULL_HOUSE
    assert hand("9d 9s 9c 4h 9h Kd 2s") == Hand.FOUR_OF_A_KIND
    assert hand("Tc 9c 7c 6c 2s Ah 8c") == Hand.STRAIGHT_FLUSH
    assert hand("Ts Js Qs Ks As 4h 8c") == Hand.ROYAL_FLUSH


def test_an_ace_can_be_low_but_does_not_wrap_around():
    assert hand("As 2d 3c 4h 5s 9d Jc") == Hand.STRAIGHT
    assert hand("Ks Ad 2c 3h 4s 9d 7c") == Hand.HIGHCARD


def test_games_collect_their_own_cards():
    game, other = Game.create(), Game.create()
    game.add(cards("Tc Th"))
    other.add(cards("Tc 3d"))
    game.add(cards("7d Kc 2s Ah 8c"))
    assert game.show_hand() == Hand.PAIR
    assert game.show_hand() == Hand.PAIR


def test_a_game_needs_seven_different_cards():
    for text in ["Tc 4h 7d Kc 2s Ah", "Tc 4h 7d Kc 2s Ah 8c 9c", "Tc Tc 7d Kc 2s Ah 8c"]:
        with pytest.raises(GameException):
            hand(text)
