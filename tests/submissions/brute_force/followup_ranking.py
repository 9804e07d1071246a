from functools import cmp_to_key

from part1 import compare, level


def rank_hands(hands):
    for hand in hands:
        level(hand)
    return tuple(sorted(hands, key=cmp_to_key(compare)))
