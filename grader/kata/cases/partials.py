"""Partial hands, alone and against an opponent.

A brute force looks at 13^k hands for k unknown cards, so the slow cases are few, and come
last. Each stage gives it about as much work as four calls on "?????".
"""

from collections.abc import Iterable, Iterator
from itertools import permutations, product

from ...model.stage import Args
from . import hands
from .dealer import PATTERNS, Dealer
from .invalid import not_hands, not_partials
from .straights import draws


def padded(known: Iterable[str]) -> str:
    return "".join(known).ljust(5, "?")


def every_partial_with(dealer: Dealer, unknown: int) -> Iterator[str]:
    return map(padded, product(dealer.ranks, repeat=5 - unknown))


def every_choice_with(dealer: Dealer, unknown: int) -> list[str]:
    """Each choice of known cards, in one random arrangement."""
    choices = dealer.every_choice(5 - unknown)
    return [padded(dealer.sample(cards, len(cards))) for cards in choices]


def no_unknown(dealer: Dealer) -> Iterator[Args]:
    for pattern, _ in product(PATTERNS, range(2)):
        yield (dealer.hand_like(pattern),)
    yield from zip(hands.extreme_hands(dealer))


def one_unknown(dealer: Dealer) -> Iterator[Args]:
    yield from zip(every_choice_with(dealer, 1))
    for a, b in permutations(dealer.ranks, 2):
        yield (dealer.choice([f"{a}{a}{b}{b}?", f"{a}{b}{a}{b}?", f"{a}{b}{b}{a}?"]),)
    yield from (((dealer.ranks * 2)[low : low + 4] + "?",) for low in range(13))


def two_unknown(dealer: Dealer) -> Iterator[Args]:
    yield from zip(every_choice_with(dealer, 2))
    for cards in ("234", "QKA", "2KA", "22A", "2AA", "AAK", "KKA"):
        yield from zip(map(padded, dict.fromkeys(permutations(cards))))


def three_unknown(dealer: Dealer) -> Iterator[Args]:
    return zip(every_partial_with(dealer, 3))


def four_or_five_unknown(dealer: Dealer) -> Iterator[Args]:
    return zip([*every_partial_with(dealer, 4), "?????"])


def invalid_and_valid_partials(dealer: Dealer) -> Iterator[Args]:
    for partial in not_partials(dealer):
        yield from ((partial,), (padded(dealer.any_hand()[:4]),))


def scattered(dealer: Dealer) -> Iterator[Args]:
    """Every placing of `?` before a known card."""
    for mask in sorted(product((False, True), repeat=5), key=sum):
        if list(mask) != sorted(mask):
            for _ in range({1: 30, 2: 14, 3: 5, 4: 1}[sum(mask)]):
                hand = dealer.any_hand()
                yield ("".join("?" if mask[place] else hand[place] for place in range(5)),)


def every_partial(dealer: Dealer) -> Iterator[Args]:
    return zip(hand for unknown in range(1, 6) for hand in every_partial_with(dealer, unknown))


# Against an opponent


def against_extremes(dealer: Dealer, partials: Iterable[str]) -> Iterator[Args]:
    for partial in partials:
        for hand in dict.fromkeys(dealer.oracle.completions.ends(partial)):
            yield partial, hand


def some_partials(dealer: Dealer) -> list[str]:
    """Partial hands with up to two unknown cards, of every shape."""
    complete = [dealer.hand_like(pattern) for pattern in PATTERNS]
    return [
        *complete,
        *(padded(dealer.any_hand()[:4]) for _ in range(150)),
        *(padded(dealer.any_hand()[:3]) for _ in range(50)),
        *("2345?", "AAAA?", "2222?", "AKQJ?", "234??", "AAA??", "222??"),
    ]


def possible_ties(dealer: Dealer) -> Iterator[Args]:
    some = some_partials(dealer)
    if (
        not dealer.rules.is_standard
    ):  # there a shortcut can be wrong for only a few choices of cards
        some += [*every_choice_with(dealer, 2), *draws(dealer)]
    return against_extremes(dealer, some)


def near_misses(dealer: Dealer) -> Iterator[Args]:
    """Opponents of the same type as the best or the worst completion, just above and below."""
    for partial, hand in against_extremes(dealer, some_partials(dealer)):
        yield partial, dealer.shuffled(hand)
        for step in (-1, 1):
            rank = dealer.choice((hand[-1], dealer.choice(hand)))
            yield partial, hand.replace(rank, dealer.ranks[(dealer.ranks.index(rank) + step) % 13])


def other_types(dealer: Dealer) -> Iterator[Args]:
    for partial, name in product(some_partials(dealer)[::3], dealer.types):
        yield partial, dealer.hand_of(name)
    yield from permutations(dealer.weakest, 2)


def many_unknown_matchups(dealer: Dealer) -> Iterator[Args]:
    some = [rank + dealer.choice(dealer.ranks) for rank in dealer.ranks]
    some += ["23", "32", "22", "AA", "KA"]
    yield from against_extremes(dealer, map(padded, some))
    yield from (("KK???", "AKQJT"), ("23???", "22222"), ("32???", "23456"), ("77???", "88888"))
    yield from against_extremes(dealer, map(padded, ("2", "A", dealer.choice(dealer.ranks[1:-1]))))
    yield from (("3????", "2AKQJ"), ("K????", "AAAAA"), ("?????", "23456"), ("?????", "AAAAA"))


def invalid_and_valid_matchups(dealer: Dealer) -> Iterator[Args]:
    for bad in not_partials(dealer):
        yield bad, dealer.any_hand()
    for bad in [*not_hands(dealer), "2345?", "AAA??"]:
        good = padded(dealer.any_hand()[: dealer.choice((4, 5))])
        yield from ((good, bad), (good, dealer.any_hand()))
    yield from (("2345?", "2345?"), ("2345?", "66666"), ("2345?6", "6666"))
    for end, bad in product((dealer.weakest[0], dealer.strongest[-1]), ("2345", "2345X")):
        yield from ((end, bad), (bad, end), (bad, bad))  # the answer seems clear from one hand
    yield from (("AA???", "2345"), ("2????", "2345X"), ("?????", "2345?"))


def scattered_matchups(dealer: Dealer) -> Iterator[Args]:
    for (partial,) in scattered(dealer):
        if partial.count("?") < 3:
            yield from against_extremes(dealer, [partial])
            yield partial, dealer.any_hand()


def every_matchup(dealer: Dealer) -> Iterator[Args]:
    yield from against_extremes(dealer, (partial for (partial,) in every_partial(dealer)))
    yield "23456", "23456"
