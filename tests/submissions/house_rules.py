"""A right solution of the eight suitless stages under any house rules, by brute force."""

import re
from collections import Counter
from functools import cache
from itertools import combinations_with_replacement, product

SPEC = "standard"

TYPE_OF_GROUPS = {
    (1, 1, 1, 1, 1): "high card",
    (2, 1, 1, 1): "one pair",
    (2, 2, 1): "two pair",
    (3, 1, 1): "three of a kind",
    (3, 2): "full house",
    (4, 1): "four of a kind",
    (5,): "five of a kind",
}


def read_rules(spec):
    changes = spec.split(",")
    ranks, types = "23456789TJQKA", list(TYPE_OF_GROUPS.values())
    if "straights" in changes:
        types.insert(types.index("full house"), "straight")
    for change in changes:
        name, _, value = change.partition("=")
        if name == "ranks":
            ranks = value
        elif name == "swap":
            first, second = (types.index(side.replace("-", " ")) for side in value.split(":"))
            types[first], types[second] = types[second], types[first]
    return ranks, types, -1 if "ties=right-to-left" in changes else 1


RANKS, TYPES, DIRECTION = read_rules(SPEC)
RUNS = [set(RANKS[start : start + 5]) for start in range(9)] if "straight" in TYPES else []
LETTERS = str.maketrans(RANKS, "abcdefghijklm")
JOKER_LETTERS = str.maketrans("J" + RANKS.replace("J", ""), "abcdefghijklm")


def checked(hand, allowed=RANKS):
    if len(hand) != 5 or any(card not in allowed for card in hand):
        raise ValueError(f"not a hand: {hand!r}")
    return hand


def in_order(cards):
    return "".join(sorted(cards))


@cache
def level(cards):
    if set(cards) in RUNS:
        return TYPES.index("straight")
    return TYPES.index(TYPE_OF_GROUPS[tuple(sorted(Counter(cards).values(), reverse=True))])


@cache
def joker_level(cards):
    known = cards.replace("J", "")
    choices = combinations_with_replacement(RANKS, 5 - len(known))
    return max(level(in_order(known + "".join(choice))) for choice in choices)


@cache
def strength(hand):
    return level(in_order(hand)), hand.translate(LETTERS)[::DIRECTION]


def joker_strength(hand):
    return joker_level(in_order(hand)), hand.translate(JOKER_LETTERS)[::DIRECTION]


@cache
def group_strength(cards):
    groups = [(size, RANKS.index(rank)) for rank, size in Counter(cards).items()]
    return level(cards), [rank for _, rank in sorted(groups, reverse=True)]


@cache
def poker_strength(hand):
    return group_strength(in_order(hand))


def sign(first, second):
    return (first > second) - (first < second)


def completions(partial):
    choices = [RANKS if card == "?" else card for card in checked(partial, RANKS + "?")]
    return list(map("".join, product(*choices)))


def extremes(hands, key):
    best, worst = max(hands, key=key), min(hands, key=key)
    return (best, hand_type(best)), (worst, hand_type(worst))


def total(text, key):
    entries = []
    for line in filter(str.strip, text.split("\n")):
        match = re.fullmatch(r"(\S+)[ \t]+([0-9]+)\r?", line)
        if not match:
            raise ValueError(f"not a hand and a bid: {line!r}")
        entries.append((checked(match[1]), int(match[2])))
    entries.sort(key=lambda entry: key(entry[0]))
    return sum(number * bid for number, (_, bid) in enumerate(entries, start=1))


def hand_type(hand):
    return TYPES[level(in_order(checked(hand)))]


def compare(hand1, hand2):
    return sign(strength(checked(hand1)), strength(checked(hand2)))


@cache
def best_and_worst(partial):
    return extremes(completions(partial), strength)


def outcome(partial, opponent):
    results = {compare(hand, opponent) for hand, _ in best_and_worst(partial)}
    return {1: "win", 0: "tie", -1: "lose"}[results.pop()] if len(results) == 1 else "undecided"


def compare_poker_style(hand1, hand2):
    return sign(poker_strength(checked(hand1)), poker_strength(checked(hand2)))


def best_and_worst_poker_style(partial):
    return extremes(completions(partial), poker_strength)


def best_and_worst_real_deck(partial):
    hands = [hand for hand in completions(partial) if hand.count(hand[0]) < 5]
    if not hands:
        raise ValueError(f"five cards of one rank: {partial!r}")
    return extremes(hands, strength)


def rank_hands(hands):
    return sorted(map(checked, hands), key=strength)


def total_winnings(text):
    return total(text, strength)


def total_winnings_with_jokers(text):
    return total(text, joker_strength)
