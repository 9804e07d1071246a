from functools import cmp_to_key

from part1 import compare, level


def read(text):
    rows = []
    for line in text.split("\n"):
        if line.strip():
            hand, bid = line.split()
            level(hand)
            rows.append((hand, int(bid)))
    return rows


def score(rows):
    return sum(bid * (index + 1) for index, (_, bid) in enumerate(rows))


def total_winnings(text):
    return score(sorted(read(text), key=cmp_to_key(lambda a, b: compare(a[0], b[0]))))
