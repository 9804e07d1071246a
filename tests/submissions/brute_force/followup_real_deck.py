from part1 import compare, level
from part2 import completions, extremes


def best_and_worst_real_deck(partial):
    return extremes((hand for hand in completions(partial) if level(hand) < 6), compare)
