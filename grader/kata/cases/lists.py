"""Lists of hands, and texts of hands and bids."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations_with_replacement, product
from random import Random

from ..model import Args
from ..oracle import camel
from ..oracle.camel import RANKS, TYPES
from . import hands

EXAMPLE = "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"


def deal(rng: Random, count: int) -> list[str]:
    """Hands of every type. None has over two Js, which are costly to a brute force of jokers."""
    found: list[str] = []
    while len(found) < count:
        if (hand := hands.any_hand(rng)).count("J") < 3:
            found.append(hand)
    return found


def close_pairs(rng: Random) -> list[Args]:
    """The pairs of hands that Part 1 finds hardest."""
    every_other = [
        pair[:: rng.choice((1, -1))]
        for pair in list(chain(hands.tie_break_places(rng), hands.type_pairs(rng)))[::2]
    ]
    return every_other + list(hands.same_cards(rng))[1::4]


def short_lists(rng: Random) -> Iterator[list[str]]:
    for count in range(1, 40):
        some = deal(rng, count)
        yield from (some, sorted(some, key=camel.PLAIN), sorted(some, key=camel.PLAIN)[::-1])


def lists_with_repeats(rng: Random) -> Iterator[list[str]]:
    for count in range(2, 30):
        some = deal(rng, 1 + count // 3)
        yield from ([some[0]] * min(count, 5), rng.choices(some, k=count), some + some[:1])


def spoiled_lists(rng: Random) -> Iterator[list[str]]:
    """A bad hand alone, twice, and in each place among good ones; and good lists."""
    for number, bad in enumerate(hands.bad_hands(rng)):
        good, place = deal(rng, 2), number % 3
        yield from ([bad], [bad, bad], [*good[:place], bad, *good[place:]], good[:1])


# Ranking


def two_hands(rng: Random) -> Iterator[Args]:
    return ((list(pair),) for pair in close_pairs(rng))


def few_hands(rng: Random) -> Iterator[Args]:
    again = deal(rng, 3)  # a cache must not hand out the list that it keeps
    return zip([[], again, list(again), *short_lists(rng)])


def repeated_hands(rng: Random) -> Iterator[Args]:
    return zip(lists_with_repeats(rng))


def bad_and_good_lists(rng: Random) -> Iterator[Args]:
    return zip(spoiled_lists(rng))


def many_hands(rng: Random) -> Iterator[Args]:
    choices = [hand for (hand,) in hands.every_choice_of_cards(rng)]
    more = [hands.shuffled(rng, rng.choice(choices)) for _ in range(20_000 - len(choices))]
    yield (rng.sample(choices, 300),)
    yield (sorted(choices + more, key=lambda _: rng.random()),)


# Winnings


def text(some: Sequence[str], bids: Iterable[object], gap: str = " ", end: str = "\n") -> str:
    return "".join(f"{hand}{gap}{bid}{end}" for hand, bid in zip(some, bids, strict=False))


def with_bids(rng: Random, lists: Iterable[Sequence[str]]) -> Iterator[Args]:
    """Each list as a text with different bids, so that any exchange changes the total."""
    for some in lists:
        count = len(some)
        choice = (1, 10, 100)[:count] if count <= 3 else range(1, 1000 + count)
        yield (text(some, rng.sample(choice, count)),)


def two_lines(rng: Random) -> Iterator[Args]:
    return with_bids(rng, close_pairs(rng))


def several_lines(rng: Random) -> Iterator[Args]:
    yield (EXAMPLE,)
    far_apart = ["23457", *deal(rng, 1100), "23456"]
    yield from with_bids(rng, [*short_lists(rng), deal(rng, 1000), far_apart])


def repeated_lines(rng: Random) -> Iterator[Args]:
    for some in lists_with_repeats(rng):
        yield from with_bids(rng, [some])
        yield (text(some, rng.choices((7, 30), k=len(some))),)
    yield from zip(["23456 1\n23456 10\n", "23456 10\n23456 1\n"])


def layouts(rng: Random) -> Iterator[Args]:
    """Every gap, line end and kind of blank line, with and without the last line end."""
    yield from zip(["", "\n", "\r\n", " ", "\t\n \n", "23456 12", "23456 12\n"])
    for gap, end, count in product(
        (" ", "\t", "   ", " \t", "\t\t", "\t "), ("\n", "\r\n"), (1, 3)
    ):
        whole = text(deal(rng, count), rng.sample(range(10, 999), count), gap, end)
        yield from ((whole,), (whole.removesuffix(end),))
        for blank in ("", "  ", "\t"):
            lines = whole.splitlines(keepends=True)
            yield (whole + blank,)
            for place in {0, 1, count}:
                yield ("".join([*lines[:place], blank + end, *lines[place:]]),)
    yield (text(deal(rng, 1), [5], end="\r\n") + text(deal(rng, 2), [70, 300], gap="\t"),)


def bids(rng: Random) -> Iterator[Args]:
    """Zero, leading zeros, bids that look like hands, and bids past what a float holds."""
    for bid in ("0", "00", "7", "007", "010", "09", "1000", "23456", "65536", 2**32, 10**20 + 1):
        yield (text(deal(rng, 1), [bid]),)
        for others in ((bid, 3, 50), (3, bid, 50), (bid, bid, 1)):
            yield (text(sorted(deal(rng, 3), key=camel.PLAIN), others),)


def bad_and_good_texts(rng: Random) -> Iterator[Args]:
    lines = [f"{hand} 5" for hand in hands.bad_hands(rng) if hand.count("J") < 3]
    for hand in ("23456", "KK677", "KTJJT"):
        tails = ("", " x", " 12a", " a12", " 1a2", " 1e3", " 0x10", " A", " inf", " nan", " 1 2")
        lines += [hand + tail for tail in (*tails, " 1 x", "\t1\t2", "12", ",12", f" 1 {hand} 2")]
    for number, line in enumerate(lines):
        good, place = text(deal(rng, 2), (3, 40)).splitlines(keepends=True), number % 3
        yield (line + rng.choice(("", "\n")),)
        whole = "".join([*good[:place], line + "\n", *good[place:]])
        yield (whole,)
        if place == 2 or " " not in line:
            yield (good[0] + line,)
        yield (good[number % 2],)


# Jokers


def two_lines_with_few_jokers(rng: Random) -> Iterator[Args]:
    return with_bids(rng, (pair for pair in close_pairs(rng) if "".join(pair).count("J") < 3))


def nearest_rivals(hand: str) -> list[str]:
    """The strongest hand of the type below, and the weakest of the type above, without Js."""
    level = TYPES.index(camel.joker_type(hand))
    below = [rival.replace("J", "9") for rival in hands.STRONGEST[max(level - 1, 0) : level]]
    return below + list(hands.WEAKEST[level + 1 : level + 2])


def joker_types(rng: Random) -> Iterator[Args]:
    """Every choice of cards with one to three jokers, between its nearest rivals."""
    lists: list[Sequence[str]] = []
    for cards in combinations_with_replacement(RANKS, 5):
        if 1 <= cards.count("J") <= 3:
            hand = hands.shuffled(rng, cards)
            lists.append([hand, *nearest_rivals(hand)])
    for pattern in hands.PATTERNS:
        for group in set(pattern):
            ranks = hands.mixed_ranks(rng, RANKS.replace("J", ""))
            hand = hands.spell(pattern, [*ranks[:group], "J", *ranks[group:]])
            if hand.count("J") <= 3:
                lists += [hands.flipped(rng, hand, rival) for rival in nearest_rivals(hand)]
    return with_bids(rng, lists)


def joker_ties(rng: Random) -> Iterator[Args]:
    """A joker against the card that it stands for, and against every rank, in every place."""
    pairs = []
    for place, rank in product(range(5), RANKS.replace("J", "")):
        for name in TYPES[1:]:
            hand = hands.hand_of(rng, name, RANKS.replace("J", "").replace(rank, ""))
            hand = hand.replace(max(hand, key=hand.count), rank)
            joker = hand[:place] + "J" + hand[place + 1 :]
            pairs.append(hands.flipped(rng, hand, joker))
        pairs.append(hands.flipped(rng, joker, hands.shuffled(rng, joker)))
        twice = hands.shuffled(rng, "JJ" + rank * 3)
        pairs.append(hands.flipped(rng, twice, hands.shuffled(rng, twice)))
    return with_bids(rng, [*pairs, *hands.carries(rng, camel.joker_order)])


def mostly_jokers(rng: Random) -> Iterator[Args]:
    others = hands.mixed_ranks(rng, RANKS.replace("J", ""))
    fours = ["JJJJ"[: turn % 5] + rank + "JJJJ"[turn % 5 :] for turn, rank in enumerate(others)]
    pairs = [hands.flipped(rng, hand, "AAAAK") for hand in fours]
    pairs += [("22222", "JJJJ2"), ("JJJJJ", "AAAAK"), ("JJJJ2", "JJJJJ"), ("22222", "JJJJJ")]
    return with_bids(rng, pairs)


def whole_joker_order(rng: Random) -> Iterator[Args]:
    """Every hand, in overlapping runs of the order. Each run is listed strongest first, with
    bids that rise with strength, so that only the right order reaches the right total."""
    ordered = sorted(hands.all_hands(), key=camel.joker_order)
    for start in range(0, len(ordered) - 1, 10):
        run = ordered[start : start + 11][::-1]
        yield (text(run, range(len(run), 0, -1)),)
