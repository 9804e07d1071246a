"""Texas Hold'em: categories, games, the best five, and showdowns."""

from unittest import TestCase

from .holdem import Card, Game, GameException, Hand
from .holdem_showdown import best_five, winners

KINDS = dict(zip("23456789TJQKA", Card.Kind, strict=True))
SEVEN = "Tc 4h 7d Kc 2s Ah 8c"

CATEGORIES = [
    (SEVEN, Hand.HIGHCARD),
    ("Qc Kc Ac 2c 3d 7d 8h", Hand.HIGHCARD),  # no wrap-around, and four of a suit
    ("Tc 4h 7d Kc 2s Ah Ad", Hand.PAIR),
    ("Tc Th 7d 7c 2s 2h 8c", Hand.TWO_PAIRS),
    ("Tc Th Td Kc 2s Ah 8c", Hand.THREE_OF_A_KIND),
    ("Ac 2d 3h 4s 5c 9d Jh", Hand.STRAIGHT),
    ("2c 3d 3h 3s 4s 5c 6d", Hand.STRAIGHT),
    ("9c Th Jh Qh Kh 2h 3h", Hand.FLUSH),  # the straight is other cards
    ("Ah 2h 3h 4h 7h 5s Kd", Hand.FLUSH),
    ("Ac Th Jh Qh Kh 2h 7d", Hand.FLUSH),
    ("2c 2d 2h 3c 3d 3h Ks", Hand.FULL_HOUSE),
    ("2c 2d 2h 3c 3d Kh Ks", Hand.FULL_HOUSE),
    ("2c 2d 2h 2s 3d 3h 3s", Hand.FOUR_OF_A_KIND),
    ("Ah 2h 3h 4h 5h 9c Kd", Hand.STRAIGHT_FLUSH),
    ("Ac Qs Jc Tc 9c 8c 7c", Hand.STRAIGHT_FLUSH),  # not the highest straight
    ("2c 4c 5c 6c 7c 8c Kd", Hand.STRAIGHT_FLUSH),
    ("Ts Js Qs Ks As 4h 8c", Hand.ROYAL_FLUSH),
]

MATCHUPS = {  # the board, the winner, the loser
    "pair over high card": ("2c 5d 9h Js Kc", "2d 3h", "Ad Qh"),
    "two pairs over pair": ("2c 5d 9h Js Kc", "2d 5h", "Ad Ah"),
    "three over two pairs": ("2c 5d 9h Js Kc", "2d 2h", "Kd Jh"),
    "straight over three": ("2c 5d 9h Js Kc", "Td Qh", "Kd Kh"),
    "flush over straight": ("2c 5c 9h Js Kc", "3c 7c", "Td Qh"),
    "full house over flush": ("2c 5c 2h Js Kc", "5d 5h", "Ac Qc"),
    "four over full house": ("2c 5c 2h Js Kc", "2d 2s", "Kd Kh"),
    "straight flush over four": ("2c 3c 4c Ks Kh", "5c 6c", "Kd Kc"),
    "royal over straight flush": ("Tc Jc Qc Kc 2h", "Ac 3d", "9c 4d"),
    "the ace-low straight is lowest": ("2c 3d 4h 5s Kc", "6d 9h", "Ad Qh"),
    "only the run counts": ("3h 4h 5h 6h Kd", "7h 2c", "2h Qh"),
    "a flush's fifth card": ("Qh Jh 9h 7h 2c", "6h 3d", "5h Ad"),
    "kickers from the top": ("2c 2d 9h 4s 3c", "Kd 7h", "Qd Jh"),
    "the four before the kicker": ("5c 5d 5h Ks Kc", "Kd Kh", "5s Ad"),
    "the kicker beside four": ("7c 7d 7h 7s 3c", "6d 3h", "5d 5h"),
    "the higher pair in a full house": ("2c 2d 3h 3s 3c", "Td Th", "9d 9h"),
    "the three before the pair": ("Kc 2d 2h 9s 9c", "9d 3h", "2c Kh"),
    "the best two of three pairs": ("4c 4d 7h 7s 2c", "8d 8h", "Ad Kh"),
    "a kicker above the third pair": ("Kc Kd Qh Qs 3c", "Ad 3h", "Jd 2h"),
    "a kicker from the third pair": ("Kc Kd Qh Qs 3c", "Jd Jh", "Td 2h"),
}


def cards(text):
    return [Card(KINDS[kind], Card.Suit(suit)) for kind, suit in text.split()]


def game_of(*adds):
    game = Game.create()
    for text in adds:
        game.add(cards(text))
    return game


def showdown(board, *players):
    return winners(board.split(), [hole.split() for hole in players])


class Judge(TestCase):
    def test_the_categories(self):
        for text, hand in CATEGORIES:
            self.assertEqual(game_of(text).show_hand(), hand, text)

    def test_cards_may_come_in_several_adds_and_be_shown_twice(self):
        game = game_of("Tc Th", "7d Kc 2s Ah 8c")
        self.assertEqual([game.show_hand(), game.show_hand()], [Hand.PAIR, Hand.PAIR])

    def test_games_share_nothing(self):
        first, second = game_of(SEVEN), game_of("Tc Th 7d Kc 2s Ah 8c")
        self.assertEqual([first.show_hand(), second.show_hand()], [Hand.HIGHCARD, Hand.PAIR])

    def test_a_game_needs_seven_different_cards(self):
        for text in [SEVEN[3:], SEVEN + " 9c", SEVEN + " Tc", SEVEN[3:] + " 8c"]:
            with self.assertRaises(GameException):
                game_of(text).show_hand()

    def test_an_eighth_card_is_rejected_after_a_hand_was_shown(self):
        game = game_of(SEVEN)
        game.show_hand()
        with self.assertRaises(GameException):
            game.add(cards("9c"))
            game.show_hand()


class Showdown(TestCase):
    def test_the_best_five(self):
        for best, rest in [
            ("7d 9c Kc Ah 5s", "2s 3h"),
            ("4c 5d 6h 7s 8c", "3d Ah"),
            ("5h 7h 9h Jh Kh", "2h Ac"),
        ]:
            self.assertCountEqual(best_five(f"{rest} {best}".split()), best.split())

    def test_matchups(self):
        for name, (board, winner, loser) in MATCHUPS.items():
            self.assertEqual(showdown(board, loser, winner), [1], name)

    def test_cards_outside_the_best_five_break_no_tie(self):
        self.assertEqual(showdown("Tc Jd Qh Ks Ac", "2d 3h", "As 9h"), [0, 1])
        self.assertEqual(showdown("Ah Kh Jh 9h 7h", "2h 3d", "5h 4d"), [0, 1])

    def test_suits_break_no_tie(self):
        self.assertEqual(showdown("2c 5d 9h Js Kc", "Ad 3h", "As 3c"), [0, 1])

    def test_the_best_of_three(self):
        self.assertEqual(showdown("2c 5d 9h Js 3c", "Qd Qh", "Ad Ah", "Kd Kh"), [1])

    def test_bad_cards_are_rejected(self):
        board = "2c 5d 9h Js Kc"
        self.assertRaises(GameException, best_five, f"{board} 2c Ad".split())
        self.assertRaises(GameException, showdown, board)
        self.assertRaises(GameException, showdown, board, "Ad 3h", "Ad 4h")
        self.assertRaises(GameException, showdown, board, "Ad Xx")
        self.assertRaises(GameException, showdown, board, "Ad")
