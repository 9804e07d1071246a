"""Complete hands, alone and in pairs."""

from collections.abc import Iterator
from itertools import combinations, pairwise, permutations, product

from ...model.stage import Args
from ..oracle.orders import Key
from .dealer import PATTERNS, PATTERNS_OF, Dealer, Pair, Pattern, spell
from .invalid import not_hands
from .straights import straight_pairs


def extreme_hands(dealer: Dealer) -> list[str]:
    return [*dealer.weakest, *dealer.strongest, *(rank * 5 for rank in dealer.ranks)]


# One hand


def arrangements(dealer: Dealer) -> Iterator[Args]:
    """Every way to arrange groups, with every rank in every group."""
    for pattern in PATTERNS:
        ranks = dealer.mixed_ranks()
        for turn in range(13):
            yield (spell(pattern, ranks[turn:] + ranks[:turn]),)
    for low in range(13):
        run = (dealer.ranks * 2)[low : low + 5]
        yield from ((run,), (run[::-1],))
    yield from zip(dealer.weakest + dealer.strongest)


def every_choice_of_cards(dealer: Dealer) -> Iterator[Args]:
    return ((dealer.shuffled(cards),) for cards in dealer.every_choice())


def invalid_and_valid_hands(dealer: Dealer) -> Iterator[Args]:
    for hand in not_hands(dealer):
        yield from ((hand,), (hand,), (dealer.any_hand(),))


# Two hands


def type_pairs(dealer: Dealer) -> Iterator[Args]:
    """All pairs of types, in both orders, with the high cards in the weaker hand."""
    ends = list(zip(dealer.weakest, dealer.strongest, strict=True))
    for low, high in combinations(range(len(dealer.types)), 2):
        pairs = list(product(ends[low], ends[high]))
        for _ in range(10):
            weaker = dealer.hand_of(dealer.types[low], dealer.ranks[7:])
            pairs.append((weaker, dealer.hand_of(dealer.types[high], dealer.ranks[:6])))
        for pair in pairs:
            yield from (pair, pair[::-1])


def type_boundaries(dealer: Dealer) -> Iterator[Args]:
    """Every arrangement, led by every rank, against the nearest hands of other types."""
    for level, name in enumerate(dealer.types):
        opponents = dealer.neighbours_of(level)
        for pattern in PATTERNS_OF[name]:
            ranks = dealer.mixed_ranks()
            for turn, opponent in product(range(13), opponents):
                yield dealer.either_way(spell(pattern, ranks[turn:] + ranks[:turn]), opponent)
    for low, opponent in product(range(13), (dealer.strongest[0], dealer.weakest[1])):
        run = (dealer.ranks * 2)[low : low + 5]
        yield from (dealer.either_way(run, opponent), dealer.either_way(run[::-1], opponent))
    yield from straight_pairs(dealer)


def decided_at(dealer: Dealer, pattern: Pattern, place: int, low: str, high: str) -> Pair:
    """Hands that agree before the place, and whose later cards favour the loser."""
    others = dealer.mixed_ranks(dealer.ranks_without(low + high))
    group = pattern[place]
    shared, later = others[:group], sorted(others[group:], key=dealer.ranks.index)
    loser, winner = [*shared, low, *later[::-1]], [*shared, high, *later]
    return dealer.rules.as_read(spell(pattern, loser)), dealer.rules.as_read(spell(pattern, winner))


def deciding_patterns(place: int, name: str) -> list[Pattern]:
    """The patterns of a type in which a new rank appears at the place."""
    return [p for p in PATTERNS_OF[name] if p[place] not in p[:place]]


def tie_break_places(dealer: Dealer) -> Iterator[Args]:
    """Each place decides in each type, between neighbouring ranks and the two extremes."""
    for place, name in product(range(5), dealer.types):
        if patterns := deciding_patterns(place, name):
            for low, high in [*pairwise(dealer.ranks), (dealer.ranks[0], dealer.ranks[-1])]:
                pair = decided_at(dealer, dealer.choice(patterns), place, low, high)
                yield from (pair, pair[::-1])


def carries(dealer: Dealer, key: Key) -> Iterator[Pair]:
    """Close hands that differ in the fourth card. A score in too small a base ties them."""
    as_read = dealer.rules.as_read
    for start in (dealer.hand_of(name, dealer.ranks_without("J"))[:3] for name in dealer.types):
        hands = (as_read(start + a + b) for a, b in product(dealer.ranks, repeat=2))
        for a, b in pairwise(map(as_read, sorted(hands, key=key))):
            if a[3] != b[3] and a[4] != b[4]:
                yield dealer.either_way(as_read(a), as_read(b))


def rank_pairs(dealer: Dealer) -> Iterator[Args]:
    """Every two ranks decide at every place, and as five of a kind."""
    for place in range(5):
        patterns = [pattern for name in dealer.types for pattern in deciding_patterns(place, name)]
        for low, high in combinations(dealer.ranks, 2):
            pair = decided_at(dealer, dealer.choice(patterns), place, low, high)
            yield from (pair, pair[::-1])
    yield from permutations([rank * 5 for rank in dealer.ranks], 2)
    yield from carries(dealer, dealer.oracle.key)


def last_two_turned(dealer: Dealer, hand: str) -> str:
    cards = dealer.rules.as_read(hand)
    return dealer.rules.as_read(cards[:3] + cards[:2:-1])


def same_cards(dealer: Dealer) -> Iterator[Args]:
    """A hand against itself, and against its own cards in another arrangement."""
    for pattern, _ in product(PATTERNS, range(3)):
        hand = dealer.hand_like(pattern)
        other = dealer.shuffled(hand)
        yield from (
            (hand, hand),
            (hand, other),
            (other, hand),
            (hand, last_two_turned(dealer, hand)),
        )
    yield from ((hand, hand) for hand in extreme_hands(dealer))


def same_cards_or_nearly(dealer: Dealer) -> Iterator[Args]:
    """Where the same cards tie, one other card must end the tie."""
    yield from same_cards(dealer)
    for pattern in PATTERNS:
        ranks = dealer.mixed_ranks()
        hand = spell(pattern, ranks)
        yield dealer.either_way(hand, dealer.shuffled(hand[:4] + ranks[-1]))


def random_pairs(dealer: Dealer) -> Iterator[Args]:
    """Unrelated hands, and hands that begin alike."""
    for _ in range(400):
        first, second, place = dealer.any_hand(), dealer.any_hand(), dealer.randrange(1, 5)
        yield first, second
        rest = "".join(dealer.choices(first + second, k=5 - place))
        as_read = dealer.rules.as_read
        yield dealer.either_way(first, as_read(as_read(first)[:place] + rest))


def invalid_and_valid_pairs(dealer: Dealer) -> Iterator[Args]:
    for bad in not_hands(dealer):
        good = dealer.any_hand()
        weak = dealer.hand_of(dealer.types[0], dealer.ranks[:-1])
        easy = dealer.either_way(weak, dealer.strongest[-1])  # right, whatever else is wrong
        yield from ((bad, good), (good, bad), (bad, bad), easy)
    for end, bad in product((dealer.weakest[0], dealer.strongest[-1]), ("2345", "2345X")):
        yield from ((end, bad), (bad, end))  # the answer seems clear from one hand
    yield from (("23456", "AAAAA"), ("2345", "6AAAAA"), ("23456A", "AAAA"))  # look alike to a cache
    yield from (("2345", "234567"), ("234567", "2345"), ("32345", "2345X"), ("2345X", "AAAAA"))


def poker_style_neighbours(dealer: Dealer) -> Iterator[Args]:
    """Every choice of five cards against the next stronger one."""
    for low, high in pairwise(sorted(dealer.every_choice(), key=dealer.oracle.poker_key)):
        yield dealer.either_way(dealer.shuffled(low), dealer.shuffled(high))


# Exhaustive


def all_hands(dealer: Dealer) -> list[str]:
    """Every hand, in the order of the tie-break."""
    hands = map("".join, product(dealer.ranks, repeat=5))
    return [hand[::-1] for hand in hands] if dealer.rules.from_right else list(hands)


def every_hand(dealer: Dealer) -> Iterator[Args]:
    return zip(all_hands(dealer))


def neighbours(ordered: list[str]) -> Iterator[Args]:
    """Each hand against the next, in both orders."""
    for low, high in pairwise(ordered):
        yield low, high
        yield high, low


def whole_order(dealer: Dealer) -> Iterator[Args]:
    levels = {name: level for level, name in enumerate(dealer.types)}  # the sort is stable
    hand_type = dealer.oracle.hand_type
    return neighbours(sorted(all_hands(dealer), key=lambda hand: levels[hand_type(hand)]))


def whole_poker_style_order(dealer: Dealer) -> Iterator[Args]:
    return neighbours(sorted(all_hands(dealer), key=dealer.oracle.poker_key))
