"""A seeded source of hands that knows the rules."""

from itertools import combinations, combinations_with_replacement, permutations, product
from operator import itemgetter
from random import Random

from ..oracle.camel import Oracle
from ..oracle.orders import group_type
from ..rules import GROUPS, HIGH_CARD, STRAIGHT

Pattern = tuple[int, ...]  # (0, 1, 0, 2, 1) is every hand like KQK7Q
Pair = tuple[str, str]


def spell(pattern: Pattern, ranks: str | list[str]) -> str:
    a, b, c, d, e = pattern
    return ranks[a] + ranks[b] + ranks[c] + ranks[d] + ranks[e]


PATTERNS = [
    pattern
    for pattern in product(*(range(place + 1) for place in range(5)))
    if all(group <= max(pattern[:place]) + 1 for place, group in enumerate(pattern) if place)
]
PATTERNS_OF = {
    name: [pattern for pattern in PATTERNS if group_type(spell(pattern, "23456")) == name]
    for name in GROUPS
}
PATTERNS_OF[STRAIGHT] = PATTERNS_OF[HIGH_CARD]
ARRANGEMENTS = [itemgetter(*places) for places in permutations(range(5))]


def first_hand(oracle: Oracle, name: str, ranks: str) -> str:
    """The hand of this type whose cards, as the tie-break reads them, come first in the ranks."""
    if name in (HIGH_CARD, STRAIGHT):
        hands = map("".join, combinations(ranks, 5))
        hand = next(hand for hand in hands if oracle.hand_type(hand) == name)
    else:
        hand = "".join(rank * size for rank, size in zip(ranks, GROUPS[name], strict=False))
    return oracle.rules.as_read(hand)


class Dealer(Random):
    def __init__(self, seed: str, oracle: Oracle, any_size: bool = True) -> None:
        super().__init__(seed)
        self.largest_bid = 10**20 + 1 if any_size else 10**14 + 1
        self.oracle, self.rules = oracle, oracle.rules
        self.types, self.ranks = oracle.rules.types, oracle.rules.ranks
        self.weakest, self.strongest = self.ends(self.ranks)
        self.ends_without_jack = self.ends(self.ranks_without("J"))

    def ends(self, ranks: str) -> tuple[list[str], list[str]]:
        """The weakest and the strongest hand of each type, in the order of the types."""
        weakest = [first_hand(self.oracle, name, ranks) for name in self.types]
        return weakest, [first_hand(self.oracle, name, ranks[::-1]) for name in self.types]

    def ranks_without(self, left_out: str) -> str:
        return "".join(rank for rank in self.ranks if rank not in left_out)

    def every_choice(self, count: int = 5) -> list[str]:
        """Each choice of so many cards, in one arrangement."""
        return list(map("".join, combinations_with_replacement(self.ranks, count)))

    def mixed_ranks(self, ranks: str = "") -> list[str]:
        """These ranks, or else all, in a random order."""
        return sorted(ranks or self.ranks, key=lambda _: self.random())

    def shuffled(self, cards: str) -> str:
        """Five cards in a random arrangement."""
        return "".join(ARRANGEMENTS[int(self.random() * len(ARRANGEMENTS))](cards))

    def hand_like(self, pattern: Pattern, ranks: str = "") -> str:
        return spell(pattern, self.mixed_ranks(ranks))

    def hand_of(self, name: str, ranks: str = "") -> str:
        """A straight takes other ranks if these make none."""
        if name == STRAIGHT:
            runs = [run for run in self.rules.runs if set(run) <= set(ranks or self.ranks)]
            others = [run for run in self.rules.runs if "J" not in run]
            return self.shuffled(self.choice(runs or others))
        while True:
            hand = self.hand_like(self.choice(PATTERNS_OF[name]), ranks)
            if not self.rules.has_straights or self.oracle.hand_type(hand) == name:
                return hand

    def any_hand(self) -> str:
        """A random hand. All types are equally likely."""
        return self.hand_of(self.choice(self.types))

    def either_way(self, first: str, second: str) -> Pair:
        return (first, second) if self.random() < 0.5 else (second, first)

    def neighbours_of(self, level: int, without_jack: bool = False) -> list[str]:
        """The strongest hand of the type below this one, and the weakest of the type above."""
        weakest, strongest = self.weakest, self.strongest
        if without_jack:
            weakest, strongest = self.ends_without_jack
        return strongest[max(level - 1, 0) : level] + weakest[level + 1 : level + 2]
