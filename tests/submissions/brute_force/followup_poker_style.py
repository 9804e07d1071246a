from part1 import ORDER, compare, level
from part2 import completions, extremes


def arranged(hand):
    level(hand)
    return "".join(sorted(hand, key=lambda card: (-hand.count(card), -ORDER.index(card))))


def compare_poker_style(hand1, hand2):
    return compare(arranged(hand1), arranged(hand2))


def best_and_worst_poker_style(partial):
    return extremes(completions(partial), compare_poker_style)
