from itertools import product

from part1 import ORDER, compare, hand_type


def completions(partial):
    for cards in product(*(ORDER if card == "?" else card for card in partial)):
        yield "".join(cards)


def extremes(hands, order):
    best = worst = None
    for hand in hands:
        if best is None or order(hand, best) > 0:
            best = hand
        if worst is None or order(hand, worst) <= 0:
            worst = hand
    if best is None:
        raise ValueError("no completion")
    return [[best, hand_type(best)], [worst, hand_type(worst)]]


def best_and_worst(partial):
    print("completing", partial)
    return extremes(completions(partial), compare)
