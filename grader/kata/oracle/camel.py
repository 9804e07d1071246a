"""The eight stages of the game without suits."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any

from ...model.stage import InvalidInput
from ..rules import Rules
from .completions import Completions
from .orders import Key, by_groups, compare, group_type, order, typing

LINE = re.compile(r"(\S+)[ \t]+([0-9]+)")
KEPT_HANDS = 30_000  # the same hands come in many cases, and the longest list has 20,000
Play = tuple[str, int]  # a hand and its bid


class Oracle:
    """Has each function of those stages under its own name."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.hand_type = hand_type = typing(rules.runs) if rules.has_straights else group_type
        key = order(rules, hand_type)
        self.key = lru_cache(KEPT_HANDS)(key)
        self.key_by_groups = cache(order(rules, hand_type, by_groups))
        self.jack_low_key = order(replace(rules, ranks=rules.joker_ranks), hand_type)
        self.completions = Completions(key, hand_type, rules.ranks)
        self.poker_completions = Completions(self.poker_key, hand_type, rules.ranks)
        self.real_deck_completions = Completions(key, hand_type, rules.ranks, most_of_a_rank=4)

        self.compare = partial(compare, self.key)
        self.compare_poker_style = partial(compare, self.poker_key)
        self.best_and_worst = self.completions.extremes
        self.best_and_worst_poker_style = self.poker_completions.extremes
        self.best_and_worst_real_deck = self.real_deck_completions.extremes

    def poker_key(self, hand: str) -> Any:
        """The places of the cards do not matter, so all arrangements share one kept key."""
        return self.key_by_groups("".join(sorted(hand)))

    def outcome(self, partial: str, opponent: str) -> str:
        return certain_result(self.completions.ends(partial), opponent, self.key)

    def rank_hands(self, hands: list[str]) -> list[str]:
        return sorted(hands, key=self.key)

    def total_winnings(self, text: str) -> int:
        return total(plays(text), self.key)

    def total_winnings_with_jokers(self, text: str) -> int:
        return total(plays(text), self.joker_key)

    def in_groups(self, hand: str) -> str:
        """The hand with its larger groups first, and then its higher ranks."""
        ranks = self.rules.ranks
        return "".join(sorted(hand, key=lambda card: (-hand.count(card), -ranks.find(card))))

    def without_jokers(self, hand: str) -> str:
        """The hand that the jokers make. They are unknown cards, and take the best completion."""
        group_type(hand)  # rejects `?`
        best, _ = self.completions.ends(hand.replace("J", "?"))
        return best

    def joker_type(self, hand: str) -> str:
        return self.hand_type(self.without_jokers(hand))

    def joker_key(self, hand: str) -> Any:
        level, values = self.jack_low_key(hand)
        if "J" in hand:
            level = self.rules.types.index(self.joker_type(hand))
        return level, values


def certain_result(hands: Iterable[str], opponent: str, key: Key) -> str:
    """The result that all these hands get against the opponent, or "undecided"."""
    results = {compare(key, hand, opponent) for hand in hands}
    if len(results) > 1:
        return "undecided"
    return {1: "win", 0: "tie", -1: "lose"}[results.pop()]


def read_plays(text: str) -> Sequence[Play]:
    found = []
    for line in filter(str.strip, re.split(r"\r?\n", text)):
        if not (match := LINE.fullmatch(line)):
            raise InvalidInput(line)
        found.append((match[1], int(match[2])))
    return found


plays = lru_cache(2500)(read_plays)  # each known mistake reads the same texts


def total(entries: Iterable[Play], key: Key) -> int:
    ordered = sorted(entries, key=lambda play: key(play[0]))
    return sum(number * bid for number, (_, bid) in enumerate(ordered, 1))
