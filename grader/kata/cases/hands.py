"""Complete hands, alone and in pairs."""

from collections.abc import Iterator
from itertools import (
    combinations,
    combinations_with_replacement,
    cycle,
    pairwise,
    permutations,
    product,
)
from operator import itemgetter
from random import Random
from string import ascii_uppercase, punctuation

from ..model import Args
from ..oracle import camel
from ..oracle.camel import RANKS, TYPES

Pattern = tuple[int, ...]  # (0, 1, 0, 2, 1) is every hand like KQK7Q
Pair = tuple[str, str]

PATTERNS = [
    pattern
    for pattern in product(*(range(place + 1) for place in range(5)))
    if all(group <= max(pattern[:place]) + 1 for place, group in enumerate(pattern) if place)
]
PATTERNS_OF: dict[str, list[Pattern]] = {name: [] for name in TYPES}
for _pattern in PATTERNS:
    PATTERNS_OF[camel.hand_type("".join(RANKS[group] for group in _pattern))].append(_pattern)

WEAKEST = ("23456", "22345", "22334", "22234", "22233", "22223", "22222")
STRONGEST = ("AKQJT", "AAKQJ", "AAKKQ", "AAAKQ", "AAAKK", "AAAAK", "AAAAA")
NOT_RANKS = "10X#-? \t\n²٣"  # tried in every place; other characters in one
ARRANGEMENTS = [itemgetter(*places) for places in permutations(range(5))]


def spell(pattern: Pattern, ranks: list[str]) -> str:
    a, b, c, d, e = pattern
    return ranks[a] + ranks[b] + ranks[c] + ranks[d] + ranks[e]


def shuffled(rng: Random, cards: str | tuple[str, ...]) -> str:
    """Five cards in a random arrangement."""
    return "".join(ARRANGEMENTS[int(rng.random() * len(ARRANGEMENTS))](cards))


def mixed_ranks(rng: Random, ranks: str = RANKS) -> list[str]:
    return sorted(ranks, key=lambda _: rng.random())


def hand_of(rng: Random, name: str, ranks: str = RANKS) -> str:
    return spell(rng.choice(PATTERNS_OF[name]), mixed_ranks(rng, ranks))


def any_hand(rng: Random) -> str:
    """A random hand, with all seven types equally likely."""
    return hand_of(rng, rng.choice(TYPES))


def flipped(rng: Random, first: str, second: str) -> Pair:
    return (first, second) if rng.random() < 0.5 else (second, first)


def bad_hands(rng: Random) -> Iterator[str]:
    """Strings that are no hands, even to a solution that forgives letter case and spaces."""
    yield from ("", "2", "AA", "234", "2345", "AAAA", "234567", "AAAAAA", "2233445", "102345")
    yield from ("10234", "XXXXX", "11111", "?????", "AAAAAKKKKK", "23456X", "X23456", "23456?")
    others = (c for c in punctuation + ascii_uppercase if c not in RANKS + NOT_RANKS)
    for place, character in [*product(range(5), NOT_RANKS), *zip(cycle(range(5)), others)]:
        hand = any_hand(rng)
        yield hand[:place] + character + hand[place + 1 :]
    for name in TYPES:
        hand = hand_of(rng, name)
        yield from (hand[:4], hand + hand[0], hand.replace(hand[0], "X"))
        yield hand[:2] + "-" + hand[2:]


# One hand


def arrangements(rng: Random) -> Iterator[Args]:
    """Every way to arrange groups, with every rank in every group."""
    for pattern in PATTERNS:
        ranks = mixed_ranks(rng)
        for turn in range(13):
            yield (spell(pattern, ranks[turn:] + ranks[:turn]),)
    for low in range(13):
        run = (RANKS * 2)[low : low + 5]
        yield from ((run,), (run[::-1],))
    yield from zip(WEAKEST + STRONGEST)


def every_choice_of_cards(rng: Random) -> Iterator[Args]:
    return ((shuffled(rng, cards),) for cards in combinations_with_replacement(RANKS, 5))


def bad_and_good_hands(rng: Random) -> Iterator[Args]:
    for hand in bad_hands(rng):
        yield from ((hand,), (hand,), (any_hand(rng),))


# Two hands


def type_pairs(rng: Random) -> Iterator[Args]:
    """All 21 pairs of types, both ways round, with the high cards in the weaker hand."""
    for low, high in combinations(range(7), 2):
        pairs = list(product((WEAKEST[low], STRONGEST[low]), (WEAKEST[high], STRONGEST[high])))
        for _ in range(10):
            pairs.append(
                (hand_of(rng, TYPES[low], RANKS[7:]), hand_of(rng, TYPES[high], RANKS[:6]))
            )
        for pair in pairs:
            yield from (pair, pair[::-1])


def type_boundaries(rng: Random) -> Iterator[Args]:
    """Every arrangement, led by every rank, against the nearest hands of other types."""
    for level, name in enumerate(TYPES):
        rivals = STRONGEST[max(level - 1, 0) : level] + WEAKEST[level + 1 : level + 2]
        for pattern in PATTERNS_OF[name]:
            ranks = mixed_ranks(rng)
            for turn, rival in product(range(13), rivals):
                yield flipped(rng, spell(pattern, ranks[turn:] + ranks[:turn]), rival)
    for low, rival in product(range(13), (STRONGEST[0], WEAKEST[1])):
        run = (RANKS * 2)[low : low + 5]
        yield from (flipped(rng, run, rival), flipped(rng, run[::-1], rival))


def decided_at(rng: Random, pattern: Pattern, place: int, low: str, high: str) -> Pair:
    """Hands that agree before the place, and whose later cards favour the loser."""
    others = mixed_ranks(rng, RANKS.replace(low, "").replace(high, ""))
    group = pattern[place]
    shared, later = others[:group], sorted(others[group:], key=RANKS.index)
    return spell(pattern, [*shared, low, *later[::-1]]), spell(pattern, [*shared, high, *later])


def deciding_patterns(place: int, name: str) -> list[Pattern]:
    """The patterns of a type in which a new rank appears at the place."""
    return [p for p in PATTERNS_OF[name] if p[place] not in p[:place]]


def tie_break_places(rng: Random) -> Iterator[Args]:
    """Each place decides in each type, between neighbouring ranks and the two extremes."""
    for place, name in product(range(5), TYPES):
        if patterns := deciding_patterns(place, name):
            for low, high in [*pairwise(RANKS), ("2", "A")]:
                pair = decided_at(rng, rng.choice(patterns), place, low, high)
                yield from (pair, pair[::-1])


def carries(rng: Random, key: camel.Key) -> Iterator[Pair]:
    """Neighbours in strength that differ in the fourth card: a score in too small a base ties."""
    for start in (hand_of(rng, name, RANKS.replace("J", ""))[:3] for name in TYPES):
        ordered = sorted((start + a + b for a, b in product(RANKS, repeat=2)), key=key)
        yield from (
            flipped(rng, a, b) for a, b in pairwise(ordered) if a[3] != b[3] and a[4] != b[4]
        )


def rank_pairs(rng: Random) -> Iterator[Args]:
    """Every two ranks decide at every place, and as five of a kind."""
    for place in range(5):
        patterns = [pattern for name in TYPES for pattern in deciding_patterns(place, name)]
        for low, high in combinations(RANKS, 2):
            pair = decided_at(rng, rng.choice(patterns), place, low, high)
            yield from (pair, pair[::-1])
    yield from permutations([rank * 5 for rank in RANKS], 2)
    yield from carries(rng, camel.PLAIN)


def same_cards(rng: Random) -> Iterator[Args]:
    """A hand against itself, and against its own cards in another arrangement."""
    for pattern, _ in product(PATTERNS, range(3)):
        hand = spell(pattern, mixed_ranks(rng))
        other = shuffled(rng, hand)
        yield from ((hand, hand), (hand, other), (other, hand), (hand, hand[:3] + hand[:2:-1]))
    yield from ((hand, hand) for hand in (*WEAKEST, *STRONGEST, *(rank * 5 for rank in RANKS)))


def same_cards_or_nearly(rng: Random) -> Iterator[Args]:
    """Where the same cards tie, one other card must end the tie."""
    yield from same_cards(rng)
    for pattern in PATTERNS:
        ranks = mixed_ranks(rng)
        hand = spell(pattern, ranks)
        yield flipped(rng, hand, shuffled(rng, hand[:4] + ranks[-1]))


def random_pairs(rng: Random) -> Iterator[Args]:
    """Unrelated hands, and hands that begin alike."""
    for _ in range(400):
        first, second, place = any_hand(rng), any_hand(rng), rng.randrange(1, 5)
        yield first, second
        yield flipped(rng, first, first[:place] + "".join(rng.choices(first + second, k=5 - place)))


def bad_and_good_pairs(rng: Random) -> Iterator[Args]:
    for bad in bad_hands(rng):
        good = any_hand(rng)
        easy = flipped(rng, hand_of(rng, TYPES[0], RANKS[:-1]), "AAAAA")  # whatever else is wrong
        yield from ((bad, good), (good, bad), (bad, bad), easy)
    yield from (("23456", "AAAAA"), ("2345", "6AAAAA"), ("23456A", "AAAA"))  # alike to a cache
    yield from (("2345", "234567"), ("234567", "2345"), ("32345", "2345X"), ("2345X", "AAAAA"))


def poker_style_neighbours(rng: Random) -> Iterator[Args]:
    """Every choice of five cards against the next stronger one."""
    choices = sorted(map("".join, combinations_with_replacement(RANKS, 5)), key=camel.POKER_STYLE)
    for low, high in pairwise(choices):
        yield flipped(rng, shuffled(rng, low), shuffled(rng, high))


# Exhaustive


def all_hands() -> list[str]:
    """Every hand, from 22222 to AAAAA as a dictionary would list them."""
    return list(map("".join, product(RANKS, repeat=5)))


def every_hand(rng: Random) -> Iterator[Args]:
    return zip(all_hands())


def neighbours(ordered: list[str]) -> Iterator[Args]:
    """Each hand against the next, both ways round."""
    for low, high in pairwise(ordered):
        yield low, high
        yield high, low


def whole_order(rng: Random) -> Iterator[Args]:
    # The sort is stable and all_hands is in tie-break order, so the type is all that is missing.
    return neighbours(sorted(all_hands(), key=camel.matches))


def whole_poker_style_order(rng: Random) -> Iterator[Args]:
    return neighbours(sorted(all_hands(), key=camel.POKER_STYLE))
