"""Seven Hold'em cards, and the games that are played with them."""

from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement, permutations, product
from random import Random

from ...model.signature import Step
from ...model.stage import Args
from ..oracle.holdem import DECK, PLACE, RANKS, RUNS, SUITS, WRAPS
from .invalid import not_cards

Cards = list[str]

SHAPES = [
    (4, 3), (4, 2, 1), (4, 1, 1, 1), (3, 3, 1), (3, 2, 2), (3, 2, 1, 1), (3, 1, 1, 1, 1),
    (2, 2, 2, 1), (2, 2, 1, 1, 1), (2, 1, 1, 1, 1, 1), (1, 1, 1, 1, 1, 1, 1),
]  # fmt: skip
SHOW = Step(0, "show_hand")
TRY_TO_SHOW = Step(0, "show_hand", may_be_rejected=True)


def add(cards: Cards, game: int = 0) -> Step:
    return Step(game, "add", (cards,))


def simple_game(cards: Cards) -> Args:
    return ([add(cards), SHOW],)


def in_suit(ranks: Iterable[str], suit: str) -> Cards:
    return [rank + suit for rank in ranks]


def dealt(rng: Random, ranks: Iterable[str], beside: Iterable[str] = (), avoid: str = "") -> Cards:
    """The cards `beside`, and a card of each rank in a random suit other than `avoid`."""
    cards = list(beside)
    for rank in ranks:
        free = [card for suit in SUITS if suit != avoid and (card := rank + suit) not in cards]
        cards.append(rng.choice(free))
    return cards


def filled(rng: Random, cards: Cards, count: int = 7) -> Cards:
    """The cards, and random others up to the count."""
    cards = list(cards)
    while len(cards) < count:
        if (card := rng.choice(DECK)) not in cards:
            cards.append(card)
    return cards


def mixed(rng: Random, cards: Cards) -> Cards:
    """The cards in random order, or sometimes in rising or falling order."""
    if rng.random() < 0.1:
        return sorted(cards, key=PLACE.__getitem__, reverse=rng.random() < 0.5)
    return sorted(cards, key=lambda _: rng.random())


def shaped(rng: Random, shape: tuple[int, ...], leading: Iterable[str] = ()) -> Cards:
    """Groups of these sizes; the first have the leading ranks."""
    ranks = dict.fromkeys([*leading, *rng.sample(RANKS, 7)])
    return dealt(rng, "".join(rank * size for rank, size in zip(ranks, shape, strict=False)))


def groups(rng: Random) -> Iterator[Cards]:
    """Every shape of groups with every rank leading; rare shapes with every two ranks."""
    for shape in SHAPES:
        pairs = list(permutations(RANKS, 2))
        for leading in pairs if shape[1] > 1 else pairs[::3]:
            yield shaped(rng, shape, leading)


def straights(rng: Random) -> Iterator[Cards]:
    """Every run with any two other ranks, and runs that lack one card or wrap around."""
    for run in RUNS:
        for others in combinations_with_replacement(RANKS, 2):
            yield dealt(rng, [*run, *others])
        for gap, _ in product(run, range(3)):
            yield dealt(rng, [*run.replace(gap, ""), *rng.choices(RANKS.replace(gap, ""), k=3)])
    for wrap, other in product(WRAPS, RANKS):
        yield filled(rng, dealt(rng, wrap + other))


def flushes(rng: Random) -> Iterator[Cards]:
    """Four to seven cards of each suit, with and without groups beside them."""
    for suit, rank in product(SUITS, RANKS):
        ranks = [rank, *rng.sample(RANKS.replace(rank, ""), 6)]
        for count, others in [
            (7, ""),
            (6, rank),
            (6, ranks[6]),
            (5, rank * 2),
            (5, rank + ranks[1]),
            (5, ranks[5] * 2),
            (5, ranks[5] + ranks[6]),
            (4, ranks[4] + ranks[5] + ranks[6]),
            (4, rank * 2 + ranks[1]),
        ]:
            yield dealt(rng, others, in_suit(ranks[:count], suit), avoid=suit)


def straight_flushes(rng: Random) -> Iterator[Cards]:
    """Every suited run in every suit, beside each other rank and each two cards of its suit."""
    for run in RUNS:
        rest = [rank for rank in RANKS if rank not in run]
        for suit, rank in product(SUITS, RANKS):
            if suit == SUITS[RANKS.index(rank) % 4] or rank in run[::4]:
                yield filled(rng, dealt(rng, rank, in_suit(run, suit), avoid=suit))
        for others in combinations(rest, 2):
            yield in_suit([*run, *others], rng.choice(SUITS))
        for rank, other in product(rest, ("", run[0], run[-1])):
            suit = rng.choice(SUITS)
            yield filled(rng, dealt(rng, other, in_suit(run + rank, suit), avoid=suit))
        for others in [*((rank, rank) for rank in run), *combinations(beyond(run), 2)]:
            suit = rng.choice(SUITS)
            yield dealt(rng, others, in_suit(run, suit), avoid=suit)


def beyond(run: str) -> list[str]:
    """The run's ends, and the two ranks past each of them."""
    low, high = RANKS.index(run[0]), RANKS.index(run[-1])
    return [RANKS[place % 13] for place in (low - 2, low - 1, low, high, high + 1, high + 2)]


def near_straight_flushes(rng: Random) -> Iterator[Cards]:
    """A run and a flush that are not the same five cards, and suited runs that wrap around."""
    for run in RUNS + WRAPS:
        rest = [rank for rank in RANKS if rank not in run]
        for gap, other in product(run, rest):
            suit = rng.choice(SUITS)
            yield filled(rng, dealt(rng, gap, in_suit(run.replace(gap, other), suit), avoid=suit))
        for gaps in combinations(run, 2):
            suit = rng.choice(SUITS)
            suited = [rank for rank in run if rank not in gaps] + rng.sample(rest, 2)
            yield dealt(rng, gaps, in_suit(suited, suit), avoid=suit)
    for wrap, suit, _ in product(WRAPS, SUITS, range(3)):
        yield filled(rng, in_suit(wrap, suit))


def random_sevens(rng: Random) -> Iterator[Cards]:
    return (filled(rng, []) for _ in range(300))


def every_class(rng: Random) -> Iterator[Cards]:
    """One hand for each choice of seven ranks, and each five or more of them in one suit."""
    for ranks in combinations_with_replacement(RANKS, 7):
        if max(map(ranks.count, ranks)) > 4:
            continue
        suits = rng.sample(SUITS, 4)
        yield [rank + suits[place % 4] for place, rank in enumerate(ranks)]
        for count in (5, 6, 7):
            for suited in combinations(dict.fromkeys(ranks), count):
                others = list(ranks)
                for rank in suited:
                    others.remove(rank)
                yield dealt(rng, others, in_suit(suited, suits[0]), avoid=suits[0])


def illegal(rng: Random) -> Iterator[Cards]:
    """Too few or too many cards, and a card twice in every two places."""
    for count in (0, 1, 2, 3, 4, 5, 6, 8, 9, 14):
        yield filled(rng, [], count)
    yield from (in_suit(RANKS[-count:], "s") for count in (5, 6, 8))
    for (first, second), count in product(combinations(range(7), 2), (7, 8)):
        cards = filled(rng, [], count)
        cards[second] = cards[first]
        yield cards
    for card in DECK:
        yield mixed(rng, [card, *filled(rng, [card], 6)])
    yield ["As"] * 7


def with_no_card(rng: Random, count: int) -> Iterator[Cards]:
    """So many texts. In each place in turn, one is not a card."""
    for place in range(count):
        card = rng.choice(DECK)
        for text in not_cards(card):
            cards = filled(rng, [card], count)[1:]
            yield [*cards[:place], text, *cards[place:]]


def split_games(rng: Random) -> Iterator[Args]:
    """Cards that come in several adds. Hands that are shown too early, and twice."""
    for cut, cards in zip([*range(1, 7)] * 8, rng.sample(list(flushes(rng)), 48), strict=True):
        first, second = add(cards[:cut]), add(cards[cut:])
        yield ([first, second, SHOW],)
        yield ([first, TRY_TO_SHOW, second, SHOW],)
        yield ([add(cards), SHOW, SHOW],)
        yield ([*(add([card]) for card in cards), SHOW],)
    for shape in SHAPES:
        yield ([add(shaped(rng, shape)), SHOW, SHOW, SHOW],)


def parallel_games(rng: Random) -> Iterator[Args]:
    """Two games at once, with different cards and with the same."""
    show_other = Step(1, "show_hand")
    for first, second in permutations([shaped(rng, shape) for shape in SHAPES[::2]], 2):
        yield ([add(first), add(second, game=1), SHOW, show_other, SHOW],)
        yield ([add(first[:3]), add(first, game=1), add(first[3:]), SHOW, show_other],)


def illegal_and_legal_games(rng: Random) -> Iterator[Args]:
    for cards in illegal(rng):
        yield simple_game(cards) if cards else ([SHOW],)
        if len(cards) > 1:
            cut = rng.randrange(1, len(cards))
            yield ([add(cards[:cut]), add(cards[cut:]), SHOW],)
            yield ([*(add([card]) for card in cards), SHOW],)
            yield ([add(cards), TRY_TO_SHOW, SHOW],)
        if len(cards) > 6:
            more = filled(rng, cards, len(cards) + 1)[-1:]
            yield ([add(cards), TRY_TO_SHOW, add(more), SHOW],)
        legal = filled(rng, [], 8)
        yield simple_game(legal[:7])
        yield ([add(legal[:7]), SHOW, add([rng.choice(legal[6:])]), SHOW],)


def illegal_and_legal_sevens(rng: Random) -> Iterator[Args]:
    for cards in illegal(rng):
        yield from ((filled(rng, list(dict.fromkeys(cards))[:7]),), (cards,))
    yield from zip(with_no_card(rng, 7))
    royal = in_suit(RUNS[-1], "s")  # the answer seems clear before the last card
    yield from zip([*royal, "2c", last] for last in ("Xx", "2c", "As"))
