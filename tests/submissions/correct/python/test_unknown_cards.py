"""Partial hands: their best and worst completions, and what is certain against an opponent."""

from unittest import TestCase

from .followup_opponent import outcome
from .followup_poker_style import best_and_worst_poker_style
from .followup_real_deck import best_and_worst_real_deck
from .part1 import hand_type
from .part2 import best_and_worst

INVALID = ["", "234?", "2345??", "23X??"]


class CompletionTest(TestCase):
    def assert_extremes(self, function, partial, best, worst):
        self.assertEqual(function(partial), ((best, hand_type(best)), (worst, hand_type(worst))))

    def assert_validates(self, function):
        for bad in INVALID:
            self.assertRaises(ValueError, function, bad)


class Part2(CompletionTest):
    def test_a_complete_hand_is_both(self):
        self.assert_extremes(best_and_worst, "J4J74", "J4J74", "J4J74")

    def test_nothing_is_known(self):
        self.assert_extremes(best_and_worst, "?????", "AAAAA", "23456")

    def test_the_tie_break_chooses_among_completions_of_one_type(self):
        self.assert_extremes(best_and_worst, "2345?", "23455", "23456")
        self.assert_extremes(best_and_worst, "TA???", "TAAAA", "TA234")

    def test_the_largest_group_matters_more_than_the_highest_rank(self):
        self.assert_extremes(best_and_worst, "77K??", "77K77", "77K23")

    def test_invalid_hands_are_rejected(self):
        self.assert_validates(best_and_worst)


class PokerStyle(CompletionTest):
    def test_known_cards_stay_in_place(self):
        self.assert_extremes(best_and_worst_poker_style, "2345?", "23455", "23456")

    def test_invalid_hands_are_rejected(self):
        self.assert_validates(best_and_worst_poker_style)


class RealDeck(CompletionTest):
    def test_there_is_no_fifth_ace(self):
        self.assert_extremes(best_and_worst_real_deck, "AAAA?", "AAAAK", "AAAA2")

    def test_four_aces_beat_four_of_the_known_rank(self):
        self.assert_extremes(best_and_worst_real_deck, "2????", "2AAAA", "23456")

    def test_the_fifth_card_goes_first_if_it_is_higher(self):
        self.assert_extremes(best_and_worst_real_deck, "77???", "77A77", "77234")

    def test_five_of_a_rank_are_rejected(self):
        self.assertRaises(ValueError, best_and_worst_real_deck, "77777")

    def test_invalid_hands_are_rejected(self):
        self.assert_validates(best_and_worst_real_deck)


class Opponent(TestCase):
    def test_certain_results(self):
        self.assertEqual(outcome("3456?", "2AKQJ"), "win")
        self.assertEqual(outcome("2345?", "33456"), "lose")
        self.assertEqual(outcome("23456", "23456"), "tie")

    def test_a_possible_tie_is_not_certain(self):
        self.assertEqual(outcome("2345?", "23456"), "undecided")
        self.assertEqual(outcome("2345?", "23455"), "undecided")

    def test_unknown_cards_may_all_differ(self):
        self.assertEqual(outcome("23???", "AKQJT"), "undecided")

    def test_the_opponent_must_be_complete(self):
        for bad in [*INVALID, "2345?"]:
            self.assertRaises(ValueError, outcome, "2345?", bad)
