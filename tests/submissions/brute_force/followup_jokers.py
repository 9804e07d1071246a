from followup_winnings import read, score
from part1 import level
from part2 import completions


def key(row):
    best = max(level(hand) for hand in completions(row[0].replace("J", "?")))
    return best, ["J23456789TQKA".index(card) for card in row[0]]


def total_winnings_with_jokers(text):
    return score(sorted(read(text), key=key))
