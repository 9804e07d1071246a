"""Showdowns: a board, and players whose hands are as close as the cards allow."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, pairwise, permutations, product
from random import Random

from ...model.stage import Args
from ..oracle import holdem
from ..oracle.holdem import DECK, RANKS, RUNS, SUITS
from .sevens import Cards, dealt, filled, in_suit, mixed, shaped, with_no_card

BOARD_SHAPES = [(1, 1, 1, 1, 1), (2, 1, 1, 1), (2, 2, 1), (3, 1, 1), (3, 2), (4, 1)]


def deal(rng: Random, board: Cards, *holes: Cards) -> Iterator[Args]:
    """The deal in a random order of cards and players, if no card is in it twice."""
    if len({*board}.union(*holes)) == 5 + 2 * len(holes):
        yield mixed(rng, board), [rng.sample(hole, 2) for hole in rng.sample(holes, len(holes))]


def hole_of(rng: Random, board: Cards, ranks: str = "") -> Cards:
    """Two cards that are not on the board, of these ranks if any are left."""
    cards = list(board)
    for rank in ranks:
        if sum(card[0] == rank for card in cards) < 4:
            cards = dealt(rng, rank, cards)
    return filled(rng, cards, len(board) + 2)[-2:]


def by_strength(board: Cards, holes: list[Cards]) -> list[Cards]:
    return sorted(holes, key=lambda hole: holdem.best_strength(board + hole))


def category_pairs(rng: Random) -> Iterator[Args]:
    """Every two categories that can meet, on boards that allow many."""
    for run, paired in product([RUNS[-1], RUNS[-1], *RUNS[1::3]], (False, True)):
        suit = rng.choice(SUITS)
        low, high = RANKS[RANKS.index(run[0]) - 2] + RANKS[RANKS.index(run[0]) - 1], run[3:]
        far = rng.sample([rank for rank in RANKS if rank not in run + low], 4)
        others = [run[rng.randrange(3)] if paired else far[1], far[0]]
        board = dealt(rng, others, in_suit(run[:3], suit), avoid=suit)
        holes = [in_suit(ranks, suit) for ranks in (low, high, far[2:])]
        for ranks in [*product(run[:3] + far[0], repeat=2), high, high, *combinations(far, 2)]:
            holes.append(hole_of(rng, board, "".join(ranks)))
        holes += [hole_of(rng, board) for _ in range(12)]
        found: dict[str, list[Cards]] = {}
        for hole in holes:
            found.setdefault(holdem.category(board + hole), []).append(hole)
        for first, second in combinations(found.values(), 2):
            apart = [(a, b) for a, b in product(first, second) if not set(a) & set(b)]
            if apart:
                yield from deal(rng, board, *rng.choice(apart))


def group_matchups(rng: Random) -> Iterator[Args]:
    """Neighbours in strength among players who hold a pair, or a rank of the board."""
    for shape, _ in product(BOARD_SHAPES, range(3)):
        board = shaped(rng, shape)
        seen = [card[0] for card in board]
        own_pairs = [hole_of(rng, board, rank * 2) for rank in RANKS]
        others = [hole_of(rng, board, rng.choice(seen) + rng.choice([*seen, r])) for r in RANKS]
        for holes in (own_pairs, own_pairs + others):
            for pair in pairwise(by_strength(board, holes)):
                yield from deal(rng, board, *pair)
    for low, high in [*pairwise(RANKS), ("2", "A"), ("3", "K")]:
        rest = rng.sample(RANKS.replace(low, "").replace(high, ""), 3)
        for shared, hole in [(2, 2), (2, 1), (1, 2), (1, 1)]:
            for kickers in (rest, rest[:1] * 2 + rest[1:]):
                board = dealt(rng, [*(low + high) * shared, *kickers][:5])
                first = hole_of(rng, board, (low * hole + "A")[:2])
                yield from deal(rng, board, first, hole_of(rng, board + first, high * hole))
    yield from carry_matchups(rng)
    yield from four_rank_matchups(rng)


def four_rank_matchups(rng: Random) -> Iterator[Args]:
    """Neighbours in strength on every board of four ranks, so groups meet kickers in each order."""
    four = rng.sample(RANKS, 4)
    for ranks in map("".join, combinations_with_replacement(four, 5)):
        if len(set(ranks)) == 1:
            continue
        board = dealt(rng, ranks)
        holes = [
            dealt(rng, pair, board)[5:]
            for pair in combinations_with_replacement(four, 2)
            if all(ranks.count(rank) + pair.count(rank) <= 4 for rank in pair)
        ]
        for first, second in pairwise(by_strength(board, holes)):
            second = hole_of(rng, board + first, second[0][0] + second[1][0])
            yield from deal(rng, board, first, second)


def carry_matchups(rng: Random) -> Iterator[Args]:
    """One rank higher and then all low, against all high. A score in too small a base ties them."""
    for shape, (low, high) in product(BOARD_SHAPES, pairwise(RANKS)):
        for place in range(min(len(shape) - 1, 2)):
            start = rng.sample(RANKS.replace(low, "").replace(high, ""), place)
            weak, strong = (
                Counter(dict(zip(dict.fromkeys([*start, rank, *rest]), shape, strict=False)))
                for rank, rest in ((low, RANKS[::-1]), (high, RANKS))
            )
            shared = list((weak & strong).elements())[:3]
            first, second = (list((hand - Counter(shared)).elements()) for hand in (weak, strong))
            ranks = [*first[:2], *second[:2], *shared, *first[2:], *second[2:]]
            if shared and max(map(ranks.count, ranks)) <= 4:
                cards = filled(rng, dealt(rng, ranks), 9)
                yield from deal(rng, cards[4:], cards[:2], cards[2:4])


def kicker_matchups(rng: Random) -> Iterator[Args]:
    """Hands that differ in one card, at every place among the seven, of every shape."""
    shapes = [(1,) * 7, (2, 1, 1, 1, 1, 1), (2, 2, 1, 1, 1), (2, 2, 2, 1), (3, 1, 1, 1, 1)]
    for shape, _ in product([*shapes, (3, 2, 1, 1), (3, 3, 1), (4, 1, 1, 1), (4, 2, 1)], range(12)):
        cards = shaped(rng, shape)
        for card in cards[sum(size for size in shape if size > 1) :]:
            rest = mixed(rng, [other for other in cards if other != card])
            similar = hole_of(rng, cards, rest[5][0] + neighbour(rng, card[0]))
            yield from deal(rng, rest[:5], [rest[5], card], similar)


def neighbour(rng: Random, rank: str) -> str:
    return RANKS[(RANKS.index(rank) + rng.choice((-1, 1))) % 13]


def flush_matchups(rng: Random) -> Iterator[Args]:
    """Flushes that differ in each of their five cards, or only in a sixth."""
    for on_board, _ in product((3, 4, 5), range(14)):
        suit, ranks = rng.choice(SUITS), rng.sample(RANKS, 13)
        board = dealt(rng, ranks[on_board:5], in_suit(ranks[:on_board], suit), avoid=suit)
        free = in_suit(sorted(ranks[on_board:], key=RANKS.index), suit)
        if on_board == 3:
            for _ in range(5):
                a, b, c, d = sorted(rng.sample(free, 4), key=free.index)
                yield from deal(rng, board, [a, d], [b, c])
            continue
        for low, high in pairwise(free):
            others = dealt(rng, rng.sample(RANKS, 2), board, avoid=suit)[5:]
            yield from deal(rng, board, [low, others[0]], [high, others[1]])


def run_matchups(rng: Random) -> Iterator[Args]:
    """Each run against the next two, plain and suited, beside high cards that do not count."""
    for (low, high), suited, _ in product(combinations(RUNS, 2), (False, True), range(4)):
        shared = [rank for rank in low if rank in high[:4]]
        if len(shared) < 3:
            continue
        suit = rng.choice(SUITS)
        ranks = shared + [rank for rank in low + high if rank not in shared]
        cards = in_suit(ranks, suit) if suited else dealt(rng, ranks)
        own = 5 - len(shared)
        spare = filled(rng, cards, 9)[len(cards) :]
        top = [rank + suit for rank in "AKQ2" if rank + suit not in cards + spare]
        if own == 1 and top and rng.random() < 0.7:
            spare[0] = top[0]
        first, second = cards[len(shared) : 5], cards[5:]
        if own == 1:
            yield from deal(rng, cards[:4] + spare[2:], first + spare[:1], second + spare[1:2])
        else:
            yield from deal(rng, cards[:3] + spare, first, second)
    for both in ("A23TJ", "A25TK", "A34JQ", "A45QK"):  # the ace fits both ends
        board = dealt(rng, both)
        ends = ("".join(rank for rank in run if rank not in both) for run in (RUNS[0], RUNS[-1]))
        yield from deal(rng, board, *(hole_of(rng, board, end) for end in ends))
    for run, _ in product(RUNS, range(4)):
        board = filled(rng, dealt(rng, run[1:]), 5)
        first = hole_of(rng, board, run[0])
        yield from deal(rng, board, first, hole_of(rng, board + first, run[0]))


def splits(rng: Random) -> Iterator[Args]:
    """Boards that may be everyone's best five, and players with the same ranks in other suits."""
    boards = [shaped(rng, shape, "AKQJ") for shape in BOARD_SHAPES]
    boards += [shaped(rng, shape) for shape in BOARD_SHAPES * 3]
    boards += [dealt(rng, run) for run in RUNS] + [in_suit(run, rng.choice(SUITS)) for run in RUNS]
    boards += [in_suit("AKQJ9", suit) for suit in SUITS]
    for board in boards:
        cards = filled(rng, board, 13)
        holes = [cards[place : place + 2] for place in range(5, 13, 2)]
        similar = hole_of(rng, cards, holes[0][0][0] + holes[0][1][0])
        for players in (
            holes[:2],
            holes[2:],
            *([*holes[:n], similar] for n in (1, 2, 4)),
        ):
            yield from deal(rng, board, *players)


def tables(rng: Random) -> Iterator[Args]:
    """Three players in every order, and tables from one player to the 23 that a deck allows."""
    for count in [3] * 10 + [*range(1, 24)] * 2 + [1, 4, 5, 6] * 5:
        cards = rng.sample(DECK, 5 + 2 * count)
        holes = [cards[place : place + 2] for place in range(5, len(cards), 2)]
        for players in permutations(holes) if count == 3 else [holes]:
            yield cards[:5], list(players)
    for count in (9, 10, 12, 23):
        royal = in_suit(RUNS[-1], rng.choice(SUITS))
        cards = filled(rng, royal, 5 + 2 * count)
        holes = [cards[place : place + 2] for place in range(5, len(cards), 2)]
        yield royal, holes
        board = dealt(rng, "2479J")
        rest = [card for card in mixed(rng, DECK) if card not in board and card[0] in "36QK"]
        losers = [rest[place : place + 2] for place in range(0, 16, 2)]
        players = [losers[0], ["Ac", "Ad"], *losers[1:], ["Ah", "As"]]
        yield board, players
        yield board, players[:1] + players[2:-1] + [players[1]]


def illegal_and_legal_deals(rng: Random) -> Iterator[Args]:
    def split(cards: Cards) -> Args:
        return cards[:5], [cards[place : place + 2] for place in range(5, len(cards), 2)]

    for first, second in combinations(range(11), 2):
        cards = filled(rng, [], 11)
        yield split(cards)
        yield split([cards[first] if place == second else card for place, card in enumerate(cards)])
    yield from map(split, with_no_card(rng, 11))
    for cards in (filled(rng, in_suit(RUNS[-1], "s"), count) for count in (7, 9, 23)):
        yield split(["Xx", *cards[1:]])  # with one player or this board, the answer seems clear
        yield from (split([*cards[:-1], last]) for last in ("Xx", cards[0], cards[5]))
    for sizes in [
        (5,), (0,), (0, 2), (3, 2, 2), (4, 2, 2), (6, 2, 2), (4, 3, 3), (6, 1, 1), (7, 0), (4, 3),
        (5, 0), (5, 1), (5, 3), (4, 2), (5, 1, 3), (5, 3, 1), (5, 2, 1), (5, 2, 3), (5, 2, 2, 0),
        (6, 2), (5, 1, 2), (5, 3, 2), (5, 0, 2), (5, 2, 1, 2), (5, 2, 3, 2),
    ]:  # fmt: skip
        cards = rng.sample(DECK, 20)
        board_cards, *holes = [[cards.pop(0) for _ in range(size)] for size in sizes]
        yield board_cards, holes
    cards = filled(rng, [])
    yield from ((cards[:cut], [cards[cut:]]) for cut in (5, 4, 6))  # look alike to a cache
    yield cards[:5], [cards[5:], cards[5:]]
    yield cards[:5], [[cards[5], cards[0]]]
    yield cards[:5], [[cards[5], "Xx"]]
