"""Random rules, and the slowest and plainest way to apply them."""

from collections import Counter
from itertools import product
from random import Random

from grader.kata.rules import GROUPS, STANDARD, Rules

TYPE_OF = {sizes: name for name, sizes in GROUPS.items()}


def random_rules(seed):
    rng = Random(seed)
    return Rules(tuple(rng.sample(STANDARD.types, 7)), "".join(rng.sample(STANDARD.ranks, 13)))


def level(rules, hand):
    return rules.types.index(TYPE_OF[tuple(sorted(Counter(hand).values(), reverse=True))])


def every_completion(partial, gap="?"):
    return list(map("".join, product(*(STANDARD.ranks if c == gap else c for c in partial))))
