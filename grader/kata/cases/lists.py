"""Lists of hands, and texts of hands and bids."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product

from ...model.stage import Args
from . import hands
from .dealer import PATTERNS, Dealer, spell
from .invalid import not_hands, not_lines
from .straights import straight_pairs

EXAMPLE = "32T3K 765\nT55J5 684\nKK677 28\nKTJJT 220\nQQQJA 483\n"
LONG = 1200  # hands; more than the calls that Python lets a recursion make


def deal(dealer: Dealer, count: int) -> list[str]:
    """Hands of every type. None has more than two Js: a brute force is slow on jokers."""
    found: list[str] = []
    while len(found) < count:
        if (hand := dealer.any_hand()).count("J") < 3:
            found.append(hand)
    return found


def close_pairs(dealer: Dealer) -> list[Args]:
    """The pairs of hands that Part 1 finds hardest."""
    every_other = [
        pair[:: dealer.choice((1, -1))]
        for pair in list(chain(hands.tie_break_places(dealer), hands.type_pairs(dealer)))[::2]
    ]
    return every_other + list(hands.same_cards(dealer))[1::4] + list(straight_pairs(dealer))


def short_lists(dealer: Dealer) -> Iterator[list[str]]:
    for count in range(1, 40):
        some = deal(dealer, count)
        ordered = dealer.oracle.rank_hands(some)
        yield from (some, ordered, ordered[::-1])


def hard_shapes(dealer: Dealer) -> list[list[str]]:
    """In order, in reverse, and all equal. A simple quicksort takes a level for each hand."""
    choices = [cards for cards in dealer.every_choice() if "J" not in cards]
    ordered = dealer.oracle.rank_hands(dealer.sample(choices, LONG))
    return [ordered, ordered[::-1], [dealer.ends_without_jack[0][0]] * LONG]


def lists_with_repeats(dealer: Dealer) -> Iterator[list[str]]:
    for count in range(2, 30):
        some = deal(dealer, 1 + count // 3)
        yield from ([some[0]] * min(count, 5), dealer.choices(some, k=count), some + some[:1])


def lists_with_invalid_hands(dealer: Dealer) -> Iterator[list[str]]:
    """An invalid hand alone, twice, and in each place among valid ones. Also valid lists."""
    for number, bad in enumerate(not_hands(dealer)):
        good, place = deal(dealer, 2), number % 3
        yield from ([bad], [bad, bad], [*good[:place], bad, *good[place:]], good[:1])
    yield from (["2345", "623456"], ["23456", "", "34567"])  # valid if they are joined
    for bad, place in product(("2345", "2345X"), (0, 20, 40)):
        good = deal(dealer, 40)
        yield [*good[:place], bad, *good[place:]]


# Ranking


def two_hands(dealer: Dealer) -> Iterator[Args]:
    return ((list(pair),) for pair in close_pairs(dealer))


def few_hands(dealer: Dealer) -> Iterator[Args]:
    again = deal(dealer, 3)  # a cache must not return the list that it keeps
    return zip([[], again, list(again), *short_lists(dealer)])


def repeated_hands(dealer: Dealer) -> Iterator[Args]:
    return zip(lists_with_repeats(dealer))


def invalid_and_valid_lists(dealer: Dealer) -> Iterator[Args]:
    return zip(lists_with_invalid_hands(dealer))


def many_hands(dealer: Dealer) -> Iterator[Args]:
    choices = [hand for (hand,) in hands.every_choice_of_cards(dealer)]
    more = [dealer.shuffled(dealer.choice(choices)) for _ in range(20_000 - len(choices))]
    yield (dealer.sample(choices, 300),)
    yield (sorted(choices + more, key=lambda _: dealer.random()),)
    yield from zip(hard_shapes(dealer))
    yield (dealer.oracle.rank_hands(choices + more),)  # a deep stack, as Java's, needs so many


# Winnings


def text(some: Sequence[str], bids: Iterable[object], gap: str = " ", end: str = "\n") -> str:
    return "".join(f"{hand}{gap}{bid}{end}" for hand, bid in zip(some, bids, strict=False))


def with_bids(dealer: Dealer, lists: Iterable[Sequence[str]]) -> Iterator[Args]:
    """Each list as a text with different bids, so that any exchange changes the total."""
    for some in lists:
        count = len(some)
        choice = (1, 10, 100)[:count] if count <= 3 else range(1, 1000 + count)
        yield (text(some, dealer.sample(choice, count)),)


def two_lines(dealer: Dealer) -> Iterator[Args]:
    return with_bids(dealer, close_pairs(dealer))


def several_lines(dealer: Dealer) -> Iterator[Args]:
    yield (EXAMPLE,)
    far_apart = ["23457", *deal(dealer, 1100), "23456"]
    yield from with_bids(dealer, [*short_lists(dealer), deal(dealer, 1000), far_apart])
    yield from with_bids(dealer, hard_shapes(dealer))


def repeated_lines(dealer: Dealer) -> Iterator[Args]:
    for some in lists_with_repeats(dealer):
        yield from with_bids(dealer, [some])
        yield (text(some, dealer.choices((7, 30), k=len(some))),)
    yield from zip(["23456 1\n23456 10\n", "23456 10\n23456 1\n"])


def layouts(dealer: Dealer) -> Iterator[Args]:
    """Every gap, line end and kind of blank line, with and without the last line end."""
    yield from zip(["", "\n", "\r\n", " ", "\t\n \n", "23456 12", "23456 12\n"])
    for gap, end, count in product(
        (" ", "\t", "   ", " \t", "\t\t", "\t "), ("\n", "\r\n"), (1, 3)
    ):
        whole = text(deal(dealer, count), dealer.sample(range(10, 999), count), gap, end)
        yield from ((whole,), (whole.removesuffix(end),))
        for blank in ("", "  ", "\t"):
            lines = whole.splitlines(keepends=True)
            yield (whole + blank,)
            for place in {0, 1, count}:
                yield ("".join([*lines[:place], blank + end, *lines[place:]]),)
    yield (text(deal(dealer, 1), [5], end="\r\n") + text(deal(dealer, 2), [70, 300], gap="\t"),)


def bids(dealer: Dealer) -> Iterator[Args]:
    """Zero, leading zeros, bids that look like hands, and very large bids."""
    small = ("0", "00", "7", "007", "010", "09", "1000", "23456", "65536")
    for bid in (*small, 2**32, dealer.largest_bid):
        yield (text(deal(dealer, 1), [bid]),)
        for others in ((bid, 3, 50), (3, bid, 50), (bid, bid, 1)):
            yield (text(sorted(deal(dealer, 3), key=dealer.oracle.key), others),)


def invalid_and_valid_texts(dealer: Dealer) -> Iterator[Args]:
    for number, line in enumerate(not_lines(dealer)):
        good, place = text(deal(dealer, 2), (3, 40)).splitlines(keepends=True), number % 3
        yield (line + dealer.choice(("", "\n")),)
        whole = "".join([*good[:place], line + "\n", *good[place:]])
        yield (whole,)
        if place == 2 or " " not in line:
            yield (good[0] + line,)
        yield (good[number % 2],)
    for line in ("2345 5", "2345X 5", "23456", "23456 x", "23456 1 2"):
        for before in ("\n", "23456 1\n\n", "23456 1\r\n", text(deal(dealer, 40), range(1, 41))):
            yield (f"{before}{line}\n",)


# Jokers


def two_lines_with_few_jokers(dealer: Dealer) -> Iterator[Args]:
    return with_bids(dealer, (pair for pair in close_pairs(dealer) if "".join(pair).count("J") < 3))


def nearest_opponents(dealer: Dealer, hand: str) -> list[str]:
    """The nearest hands of the type below and of the type above, without jokers."""
    level = dealer.types.index(dealer.oracle.joker_type(hand))
    return dealer.neighbours_of(level, without_jack=True)


def joker_types(dealer: Dealer) -> Iterator[Args]:
    """Every choice of cards with one to three jokers, between its nearest opponents."""
    lists: list[Sequence[str]] = []
    for cards in dealer.every_choice():
        if 1 <= cards.count("J") <= 3:
            hand = dealer.shuffled(cards)
            lists.append([hand, *nearest_opponents(dealer, hand)])
    for pattern in PATTERNS:
        for group in set(pattern):
            ranks = dealer.mixed_ranks(dealer.ranks_without("J"))
            hand = spell(pattern, [*ranks[:group], "J", *ranks[group:]])
            if hand.count("J") <= 3:
                lists += [dealer.either_way(hand, h) for h in nearest_opponents(dealer, hand)]
    return with_bids(dealer, lists)


def joker_ties(dealer: Dealer) -> Iterator[Args]:
    """A joker against the card that it stands for, and against every rank, in every place."""
    pairs = []
    for place, rank in product(range(5), dealer.ranks_without("J")):
        for name in dealer.types[1:]:
            hand = dealer.hand_of(name, dealer.ranks_without("J" + rank))
            hand = hand.replace(max(hand, key=hand.count), rank)
            joker = hand[:place] + "J" + hand[place + 1 :]
            pairs.append(dealer.either_way(hand, joker))
        pairs.append(dealer.either_way(joker, dealer.shuffled(joker)))
        twice = dealer.shuffled("JJ" + rank * 3)
        pairs.append(dealer.either_way(twice, dealer.shuffled(twice)))
    return with_bids(dealer, [*pairs, *hands.carries(dealer, dealer.oracle.joker_key)])


def mostly_jokers(dealer: Dealer) -> Iterator[Args]:
    others = dealer.mixed_ranks(dealer.ranks_without("J"))
    fours = ["JJJJ"[: turn % 5] + rank + "JJJJ"[turn % 5 :] for turn, rank in enumerate(others)]
    weakest, strongest = dealer.ends_without_jack
    top, below, low = weakest[-1], strongest[-2], "JJJJ" + dealer.rules.joker_ranks[1]
    pairs = [dealer.either_way(hand, below) for hand in fours]
    pairs += [(top, low), ("JJJJJ", below), (low, "JJJJJ"), (top, "JJJJJ")]
    return with_bids(dealer, pairs)


def whole_joker_order(dealer: Dealer) -> Iterator[Args]:
    """Every hand, in overlapping runs of the order. Each run is listed strongest first, with
    bids that rise with strength, so that only the right order reaches the right total."""
    ordered = sorted(hands.all_hands(dealer), key=dealer.oracle.joker_key)
    for start in range(0, len(ordered) - 1, 10):
        run = ordered[start : start + 11][::-1]
        yield (text(run, range(len(run), 0, -1)),)
