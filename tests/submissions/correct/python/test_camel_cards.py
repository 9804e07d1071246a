"""Winnings, with and without jokers."""

from itertools import pairwise
from unittest import TestCase

from .followup_jokers import total_winnings_with_jokers
from .followup_winnings import total_winnings

EXAMPLE = "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"


class Winnings(TestCase):
    def test_the_example(self):
        self.assertEqual(total_winnings(EXAMPLE), 6440)

    def test_cards_are_read_as_written(self):
        self.assertEqual(total_winnings("33332 10\n2AAAA 1"), 1 + 2 * 10)

    def test_identical_hands_keep_their_order(self):
        for total in (total_winnings, total_winnings_with_jokers):
            self.assertEqual(total("23456 10\n23456 1\n23456 1"), 10 + 2 * 1 + 3 * 1)

    def test_gaps_blank_lines_and_line_ends(self):
        self.assertEqual(total_winnings("\n23456\t1\r\n \t\n23457   10"), 1 + 2 * 10)

    def test_no_lines(self):
        self.assertEqual(total_winnings(""), 0)

    def test_invalid_lines_are_rejected(self):
        for line in ["2345X 1", "2345 1", "23456", "23456 1x", "23456 1 2"]:
            self.assertRaises(ValueError, total_winnings, line)


class Jokers(TestCase):
    def assert_rising(self, *hands):
        for weaker, stronger in pairwise(hands):
            total = total_winnings_with_jokers(f"{stronger} 10\n{weaker} 1")
            self.assertEqual(total, 1 + 2 * 10, f"{stronger} beats {weaker}")

    def test_the_example(self):
        self.assertEqual(total_winnings_with_jokers(EXAMPLE), 5905)

    def test_jokers_join_the_largest_other_group(self):
        self.assert_rising("AAKKQ", "JJ234", "AAAKQ", "2233J", "AAAKK", "222AJ")

    def test_five_jokers_are_the_weakest_five_of_a_kind(self):
        self.assert_rising("AAAAK", "JJJJJ", "22222")

    def test_in_a_tie_a_joker_is_below_a_two(self):
        self.assert_rising("JAAAA", "22222", "AJAAJ", "AAJAJ")
