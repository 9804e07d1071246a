"""Right, slow and chatty: no sort key, every completion, every five of seven, lists for tuples."""

from collections import Counter

ORDER = "23456789TJQKA"
NAMES = ["High Card", "Pair", "Two Pairs", "Three-of-a-Kind", "Full House", "Four_of_a_Kind"]
NAMES.append("FIVE OF A KIND")
SHAPES = [[1, 1, 1, 1, 1], [1, 1, 1, 2], [1, 2, 2], [1, 1, 3], [2, 3], [1, 4], [5]]


def level(hand):
    if len(hand) != 5 or any(card not in ORDER for card in hand):
        raise ValueError(hand)
    return SHAPES.index(sorted(Counter(hand).values()))


def hand_type(hand):
    return NAMES[level(hand)]


def compare(hand1, hand2):
    first, second = level(hand1), level(hand2)
    if first != second:
        return 1 if first > second else -1
    for a, b in zip(hand1, hand2, strict=True):
        if a != b:
            return 1 if ORDER.index(a) > ORDER.index(b) else -1
    return 0


if __name__ == "__main__":
    print(compare(input(), input()))
