"""Partial hands, alone and against an opponent.

A brute force looks at 13^k hands for k unknown cards, so the costly cases are few, and come
last: each stage gives it about as much work as four calls on "?????".
"""

from collections.abc import Iterable, Iterator
from itertools import combinations_with_replacement, permutations, product
from random import Random

from ..model import Args
from ..oracle import camel
from ..oracle.camel import RANKS, TYPES
from . import hands


def padded(known: Iterable[str]) -> str:
    return "".join(known).ljust(5, "?")


def every_partial_with(unknown: int) -> Iterator[str]:
    return map(padded, product(RANKS, repeat=5 - unknown))


def every_choice_with(rng: Random, unknown: int) -> list[str]:
    """Each choice of known cards, in one random arrangement."""
    choices = combinations_with_replacement(RANKS, 5 - unknown)
    return [padded(rng.sample(cards, len(cards))) for cards in choices]


def no_unknown(rng: Random) -> Iterator[Args]:
    for pattern, _ in product(hands.PATTERNS, range(2)):
        yield (hands.spell(pattern, hands.mixed_ranks(rng)),)
    yield from zip(hands.WEAKEST + hands.STRONGEST + tuple(rank * 5 for rank in RANKS))


def one_unknown(rng: Random) -> Iterator[Args]:
    yield from zip(every_choice_with(rng, 1))
    for a, b in permutations(RANKS, 2):
        yield (rng.choice([f"{a}{a}{b}{b}?", f"{a}{b}{a}{b}?", f"{a}{b}{b}{a}?"]),)
    yield from (((RANKS * 2)[low : low + 4] + "?",) for low in range(13))


def two_unknown(rng: Random) -> Iterator[Args]:
    yield from zip(every_choice_with(rng, 2))
    for cards in ("234", "QKA", "2KA", "22A", "2AA", "AAK", "KKA"):
        yield from zip(map(padded, dict.fromkeys(permutations(cards))))


def three_unknown(rng: Random) -> Iterator[Args]:
    return zip(every_partial_with(3))


def four_or_five_unknown(rng: Random) -> Iterator[Args]:
    return zip([*every_partial_with(4), "?????"])


def bad_partials(rng: Random) -> Iterator[str]:
    yield from (hand for hand in hands.bad_hands(rng) if len(hand) != 5 or "?" not in hand)
    yield from ("?", "????", "234?", "23??", "2345??", "AAAAA?", "AAAA???", "X????")
    for place, character in product(range(4), hands.NOT_RANKS.replace("?", "")):
        known = hands.any_hand(rng)[: max(place + 1, rng.choice((3, 4)))]
        yield padded(known[:place] + character + known[place + 1 :])


def bad_and_good_partials(rng: Random) -> Iterator[Args]:
    for partial in bad_partials(rng):
        yield from ((partial,), (padded(hands.any_hand(rng)[:4]),))


def scattered(rng: Random) -> Iterator[Args]:
    """Every placing of `?` before a known card."""
    for mask in sorted(product((False, True), repeat=5), key=sum):
        if list(mask) != sorted(mask):
            for _ in range({1: 30, 2: 14, 3: 5, 4: 1}[sum(mask)]):
                hand = hands.any_hand(rng)
                yield (
                    "".join("?" if gone else card for card, gone in zip(hand, mask, strict=True)),
                )


def every_partial(rng: Random) -> Iterator[Args]:
    return ((partial,) for unknown in range(1, 6) for partial in every_partial_with(unknown))


# Against an opponent


def against_extremes(partials: Iterable[str]) -> Iterator[Args]:
    for partial in partials:
        for hand in dict.fromkeys(hand for hand, _ in camel.best_and_worst(partial)):
            yield partial, hand


def some_partials(rng: Random) -> list[str]:
    """Partial hands with up to two unknown cards, of every shape."""
    complete = [hands.spell(pattern, hands.mixed_ranks(rng)) for pattern in hands.PATTERNS]
    return [
        *complete,
        *(padded(hands.any_hand(rng)[:4]) for _ in range(150)),
        *(padded(hands.any_hand(rng)[:3]) for _ in range(50)),
        *("2345?", "AAAA?", "2222?", "AKQJ?", "234??", "AAA??", "222??"),
    ]


def possible_ties(rng: Random) -> Iterator[Args]:
    return against_extremes(some_partials(rng))


def near_misses(rng: Random) -> Iterator[Args]:
    """Opponents of the same type as the best or the worst completion, just above and below."""
    for partial, hand in against_extremes(some_partials(rng)):
        yield partial, hands.shuffled(rng, hand)
        for step in (-1, 1):
            rank = rng.choice((hand[-1], rng.choice(hand)))
            yield partial, hand.replace(rank, RANKS[(RANKS.index(rank) + step) % 13])


def other_types(rng: Random) -> Iterator[Args]:
    for partial, name in product(some_partials(rng)[::3], TYPES):
        yield partial, hands.hand_of(rng, name)
    yield from permutations(hands.WEAKEST, 2)


def many_unknown_matchups(rng: Random) -> Iterator[Args]:
    some = [rank + rng.choice(RANKS) for rank in RANKS] + ["23", "32", "22", "AA", "KA"]
    yield from against_extremes(map(padded, some))
    yield from (("KK???", "AKQJT"), ("23???", "22222"), ("32???", "23456"), ("77???", "88888"))
    yield from against_extremes(map(padded, ("2", "A", rng.choice(RANKS[1:-1]))))
    yield from (("3????", "2AKQJ"), ("K????", "AAAAA"), ("?????", "23456"), ("?????", "AAAAA"))


def bad_and_good_matchups(rng: Random) -> Iterator[Args]:
    for bad in bad_partials(rng):
        yield bad, hands.any_hand(rng)
    for bad in [*hands.bad_hands(rng), "2345?", "AAA??"]:
        good = padded(hands.any_hand(rng)[: rng.choice((4, 5))])
        yield from ((good, bad), (good, hands.any_hand(rng)))
    yield from (("2345?", "2345?"), ("2345?", "66666"), ("2345?6", "6666"))
    yield from (("AA???", "2345"), ("2????", "2345X"), ("?????", "2345?"))


def scattered_matchups(rng: Random) -> Iterator[Args]:
    for (partial,) in scattered(rng):
        if partial.count("?") < 3:
            yield from against_extremes([partial])
            yield partial, hands.any_hand(rng)


def every_partial_against_its_extremes(rng: Random) -> Iterator[Args]:
    yield from against_extremes(partial for (partial,) in every_partial(rng))
    yield "23456", "23456"
