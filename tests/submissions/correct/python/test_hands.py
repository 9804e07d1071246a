"""Complete hands: their types, their order, and sorting many."""

from itertools import combinations, pairwise
from unittest import TestCase

from .followup_poker_style import compare_poker_style
from .followup_ranking import rank_hands
from .part1 import compare, hand_type

TYPES = {  # weakest first, each with its weakest and its strongest hand
    "high card": ("23456", "AKQJT"),
    "one pair": ("22345", "AAKQJ"),
    "two pair": ("22334", "AAKKQ"),
    "three of a kind": ("22234", "AAAKQ"),
    "full house": ("22233", "AAAKK"),
    "four of a kind": ("22223", "AAAAK"),
    "five of a kind": ("22222", "AAAAA"),
}
BOUNDARIES = [hand for hands in TYPES.values() for hand in hands]
FIVES = [rank * 5 for rank in "23456789TJQKA"]
INVALID = ["", "2345", "234567", "2345X", "12345", "2345?"]


class OrderTest(TestCase):
    def assert_rising(self, order, hands):
        for weaker, stronger in combinations(hands, 2):
            self.assertEqual(order(stronger, weaker), 1, f"{stronger} beats {weaker}")
            self.assertEqual(order(weaker, stronger), -1, f"{weaker} loses to {stronger}")

    def assert_validates(self, order):
        for bad in INVALID:
            for pair in [(bad, "23456"), ("23456", bad), (bad, bad)]:
                self.assertRaises(ValueError, order, *pair)


class Part1(OrderTest):
    def test_the_seven_types(self):
        for name, hands in TYPES.items():
            for hand in hands:
                self.assertEqual(hand_type(hand), name)

    def test_a_group_need_not_stand_together(self):
        self.assertEqual(hand_type("K7K7K"), "full house")

    def test_the_weakest_of_a_type_beats_the_strongest_of_the_one_below(self):
        self.assert_rising(compare, BOUNDARIES)

    def test_each_rank_beats_the_one_below(self):
        for pair in pairwise(FIVES):
            self.assert_rising(compare, pair)

    def test_the_first_difference_decides(self):
        self.assert_rising(compare, ["23456", "23457", "2345A", "23465", "2AKQJ", "32456"])
        self.assert_rising(compare, ["2AAAA", "33332"])

    def test_identical_hands_tie(self):
        self.assertEqual(compare("KK723", "KK723"), 0)

    def test_invalid_hands_are_rejected(self):
        self.assert_validates(compare)
        for bad in INVALID:
            self.assertRaises(ValueError, hand_type, bad)


class PokerStyle(OrderTest):
    def test_types_and_ranks_are_as_in_part_1(self):
        self.assert_rising(compare_poker_style, BOUNDARIES)
        self.assert_rising(compare_poker_style, FIVES)

    def test_larger_groups_count_first(self):
        self.assert_rising(compare_poker_style, ["A2222", "33332", "2AAAA"])

    def test_higher_groups_of_one_size_count_first(self):
        self.assert_rising(compare_poker_style, ["QQJJ4", "33KK4", "33KK5"])

    def test_the_same_cards_tie(self):
        self.assertEqual(compare_poker_style("KK723", "32K7K"), 0)

    def test_invalid_hands_are_rejected(self):
        self.assert_validates(compare_poker_style)


class Ranking(TestCase):
    def test_the_weakest_comes_first(self):
        ordered = ["T2345", "A2345", "22345", "2AAAA", "33332"]
        self.assertEqual(rank_hands(ordered[::-1]), ordered)

    def test_duplicates_stay(self):
        self.assertEqual(rank_hands(["22345", "23456", "22345"]), ["23456", "22345", "22345"])

    def test_the_argument_is_left_alone(self):
        hands = ["22345", "23456"]
        rank_hands(hands)
        self.assertEqual(hands, ["22345", "23456"])

    def test_no_hands(self):
        self.assertEqual(rank_hands([]), [])

    def test_even_a_single_hand_is_validated(self):
        self.assertRaises(ValueError, rank_hands, ["2345X"])
