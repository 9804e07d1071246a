"""The examples under house rules: the usual ones in other cards, and some for each change."""

import re
from itertools import pairwise
from typing import Any

from .cases.dealer import first_hand
from .rules import STANDARD, STRAIGHT
from .shown_hands import ShownHands

Tests = dict[str, list[list[Any]]]  # as in examples.toml
RENAMED = {
    "the_seven_types": "each_type",
    "there_is_no_fifth_ace": "there_is_no_fifth_card_of_a_rank",
}


def for_house_rules(tests: Tests, stage: str, shown: ShownHands) -> Tests:
    def changed(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(changed, value))
        return re.sub(r"(?m)^[2-9TJQKA?]{5}(?!\S)", lambda hand: shown.like(hand[0]), value)

    found = {RENAMED.get(name, name): changed(rows) for name, rows in tests.items()}
    own = {"part1": part1, "opponent": opponent, "winnings": winnings, "jokers": jokers}
    found |= own[stage](found, shown) if stage in own else {}
    return {name: rows for name, rows in found.items() if rows}


def part1(usual: Tests, shown: ShownHands) -> Tests:
    rules, of_type = shown.rules, shown.of_type
    new_pairs = [pair for pair in pairwise(rules.types) if pair not in pairwise(STANDARD.types)]
    turned = [(a, b) for a, b in pairwise(rules.ranks) if b in STANDARD.ranks.partition(a)[0]]
    found: Tests = {
        "each_type": [["hand_type", of_type[name]] for name in rules.types],
        "the_stronger_type_wins": usual["the_stronger_type_wins"]
        + [["compare", of_type[high], of_type[low]] for low, high in new_pairs],
        "the_higher_rank_wins": [["compare", high * 5, low * 5] for low, high in turned],
    }
    if rules.has_straights:
        found["a_run_is_high_card"] = []
        runs = map(shown.like, ("23456", "KTAJQ"))
        found["five_neighbours_are_a_straight"] = [["hand_type", run] for run in runs]
        found["a_straight_does_not_wrap_around"] = [["hand_type", shown.like("A2345")]]
    return found


def opponent(usual: Tests, shown: ShownHands) -> Tests:
    certain = [["outcome", *shown.certain(outcome)] for outcome in ("win", "lose")]
    return {
        "certain_results": [*certain, usual["certain_results"][-1]],
        "a_hand_that_can_tie_or_win_is_undecided": [["outcome", *shown.undecided()]],
    }


def winnings(usual: Tests, shown: ShownHands) -> Tests:
    return {"the_five_lines": [["total_winnings", shown.lines()]]}


def jokers(usual: Tests, shown: ShownHands) -> Tests:
    def lines(first: str, second: str) -> list[list[Any]]:
        return [["total_winnings_with_jokers", f"{first} 10\n{second} 1\n"]]

    def just_below(hand: str) -> str:
        """The strongest hand of the type below, without a joker."""
        types = shown.rules.types
        below = types[types.index(shown.oracle.joker_type(hand)) - 1]
        return first_hand(shown.oracle, below, shown.rules.joker_ranks[:0:-1])

    found = {
        "jokers_make_the_strongest_type": [["total_winnings_with_jokers", shown.lines()]],
        "a_joker_is_the_lowest_card": lines(*shown.joker_tie()),
        "five_jokers_are_the_best_type": lines("JJJJJ", just_below("JJJJJ")),
    }
    if shown.oracle.joker_type(run := shown.joker_in_a_run()) == STRAIGHT:
        found["a_joker_can_complete_a_straight"] = lines(run, just_below(run))
    return found
