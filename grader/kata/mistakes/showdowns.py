"""Mistakes in choosing the best five cards, and in comparing players."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations, pairwise

from ..model import Mistake
from ..oracle import holdem
from ..oracle.camel import RANKS
from ..oracle.holdem import CATEGORIES, DECK, PLACE, GameException, Strength, power, strength
from ..traits import words
from .tools import Wrong, swapped, unless

Values = tuple[int, ...]
ACE, FIVE = RANKS.index("A"), RANKS.index("5")
STRAIGHTS = ("STRAIGHT", "STRAIGHT_FLUSH")


def mistakes() -> Iterator[Mistake]:
    yield from swaps()
    yield from tie_breaks()
    yield from wrong_fives()
    yield from tables()


def rating(name: str, sentence: str, rate: Callable[[list[str]], object]) -> Mistake:
    return Mistake(name, "showdown", sentence, {"winners": partial(holdem.winners, rate=rate)})


def everywhere(name: str, sentence: str, key: holdem.Key) -> Mistake:
    """A wrong key for five cards, which then chooses the best five as well."""
    functions: dict[str, Wrong] = {
        "best_five": partial(holdem.best_five, key=key),
        "winners": partial(holdem.winners, rate=partial(power, key=key)),
    }
    return Mistake(f"{name}-everywhere", "showdown", f"{sentence}, in best_five too", functions)


def swaps() -> Iterator[Mistake]:
    for low, high in pairwise(CATEGORIES):
        yield from swap(low, high)


def swap(low: str, high: str) -> Iterator[Mistake]:
    def misplaced(true: Strength) -> Strength:
        return swapped(CATEGORIES, low, high).index(CATEGORIES[true[0]]), true[1]

    def key(five: Sequence[str]) -> Strength:
        return misplaced(strength(five))

    name = f"swap-{words(low)}-{words(high)}".replace(" ", "-")
    sentence = f"{words(low)} and {words(high)} are swapped"
    yield rating(name, sentence, lambda cards: misplaced(power(cards)))
    # The other pairs are never both among the best that the same seven cards offer.
    if low not in ("TWO_PAIRS", "FLUSH", "FOUR_OF_A_KIND"):
        yield everywhere(name, sentence, key)


def falling(cards: Sequence[str]) -> list[int]:
    return sorted((RANKS.index(card[0]) for card in cards), reverse=True)


def pairs(cards: list[str]) -> list[int]:
    values = falling(cards)
    return [value for value in dict.fromkeys(values) if values.count(value) == 2]


def suited(cards: list[str]) -> list[str]:
    return [card for card in cards if sum(other[1] == card[1] for other in cards) >= 5]


def breaking(
    name: str, sentence: str, where: Sequence[str], rule: Callable[[Values, list[str]], object]
) -> Mistake:
    """In these categories, `rule` makes the tie-break from the true one and the seven cards."""

    def rate(cards: list[str]) -> object:
        index, values = power(cards)
        return index, rule(values, cards) if CATEGORIES[index] in where else values

    return rating(name, sentence, rate)


def tie_breaks() -> Iterator[Mistake]:
    def kickers(values: Values) -> list[int]:
        return [value for value in values if values.count(value) == 1]

    def core(values: Values) -> list[int]:
        return [value for value in values if values.count(value) > 1]

    def third_pair(cards: list[str]) -> list[int]:
        return pairs(cards)[2:]

    def singles(cards: list[str]) -> list[int]:
        return kickers(tuple(falling(cards)))

    def ace_first(five: Sequence[str]) -> object:
        index, values = strength(five)
        return index, tuple(falling(five)) if CATEGORIES[index] in STRAIGHTS else values

    yield everywhere("ace-low-as-high", "A-2-3-4-5 is ranked by its ace", ace_first)
    yield breaking("no-tie-break", "hands of one category always split", CATEGORIES, lambda *_: 0)
    yield breaking(
        "ace-low-as-high",
        "A-2-3-4-5 is ranked by its ace; it is the lowest straight",
        STRAIGHTS,
        lambda values, _: (ACE - 0.5,) if values == (FIVE,) else values,
    )
    yield breaking(
        "ace-low-as-highest",
        "A-2-3-4-5 ties with T-J-Q-K-A; it is the lowest straight",
        STRAIGHTS,
        lambda values, _: (ACE,) if values == (FIVE,) else values,
    )
    yield breaking(
        "top-suited-card",
        "a straight flush is ranked by the highest card of its suit, even outside the run",
        ["STRAIGHT_FLUSH"],
        lambda _, cards: falling(suited(cards))[0],
    )
    yield breaking(
        "flush-top-card", "flushes are compared by the top card alone", ["FLUSH"], lambda v, _: v[0]
    )
    yield breaking(
        "flush-any-suit",
        "flushes are compared by the five highest cards of any suit",
        ["FLUSH"],
        lambda _, cards: falling(cards)[:5],
    )
    yield breaking(
        "flush-sixth-card",
        "a sixth card of the suit breaks a tie between flushes",
        ["FLUSH"],
        lambda _, cards: falling(suited(cards)),
    )
    yield breaking(
        "sixth-card",
        "cards outside the best five break a tie",
        CATEGORIES,
        lambda values, cards: (values, falling(cards)),
    )
    yield breaking("no-kickers", "kickers are ignored", CATEGORIES, lambda v, _: core(v) or [v[0]])
    yield breaking(
        "last-kicker", "the fifth card never breaks a tie", CATEGORIES, lambda v, _: v[:4]
    )
    yield breaking(
        "kickers-summed",
        "kickers are added up, not compared one by one",
        CATEGORIES,
        lambda values, _: (core(values), sum(kickers(values))),
    )
    yield breaking(
        "kickers-lowest-first",
        "kickers are read from the lowest up",
        CATEGORIES,
        lambda values, _: (core(values), kickers(values)[::-1]),
    )
    yield breaking(
        "groups-ignored",
        "ties are broken by the highest cards; the groups come first",
        CATEGORIES,
        lambda values, _: sorted(values, reverse=True),
    )
    yield breaking(
        "four-by-highest",
        "four of a kind is ranked by its highest card, not by the four",
        ["FOUR_OF_A_KIND"],
        lambda values, _: sorted(values, reverse=True),
    )
    yield breaking(
        "four-without-kicker",
        "the kicker beside four of a kind is ignored",
        ["FOUR_OF_A_KIND"],
        lambda values, _: values[0],
    )
    yield breaking(
        "four-kicker-from-pair",
        "the kicker beside four of a kind comes from a pair, even if a single card is higher",
        ["FOUR_OF_A_KIND"],
        lambda values, cards: (values[0], [*pairs(cards), values[4]][0]),
    )
    yield breaking(
        "house-lower-pair",
        "of two pairs, a full house takes the lower",
        ["FULL_HOUSE"],
        lambda values, cards: (values[0], min([values[4], *pairs(cards)])),
    )
    yield breaking(
        "house-pair-first",
        "full houses are compared by the pair before the three",
        ["FULL_HOUSE"],
        lambda values, _: values[::-1],
    )
    yield breaking(
        "lower-two-pairs",
        "of three pairs, the lower two are played",
        ["TWO_PAIRS"],
        lambda v, cards: (pairs(cards)[-2:], max(v[4], v[0]) if third_pair(cards) else v[4]),
    )
    yield breaking(
        "kicker-always-third-pair",
        "with three pairs the kicker always comes from the third, even if another card is higher",
        ["TWO_PAIRS"],
        lambda values, cards: (values[:4], third_pair(cards) or [values[4]]),
    )
    yield breaking(
        "kicker-never-third-pair",
        "with three pairs the kicker never comes from the third",
        ["TWO_PAIRS"],
        lambda values, cards: (values[:4], singles(cards)[0]),
    )
    yield rating(
        "suits-rank",
        "suits break a tie; they never rank",
        lambda cards: (power(cards), max(map(PLACE.__getitem__, holdem.best_five(cards)))),
    )


def wrong_fives() -> Iterator[Mistake]:
    def mistake(name: str, sentence: str, wrong: Wrong) -> Mistake:
        return Mistake(name, "showdown", sentence, {"best_five": wrong})

    def by(key: holdem.Key) -> Wrong:
        return partial(holdem.best_five, key=key)

    def lowest_in(*categories: str) -> Wrong:
        def key(five: Sequence[str]) -> object:
            index, values = strength(five)
            return index, [-value for value in values] if CATEGORIES[
                index
            ] in categories else values

        return by(key)

    yield mistake(
        "lowest-five",
        "best_five has the right category, but its lowest cards",
        lowest_in(*CATEGORIES),
    )
    yield mistake(
        "lowest-run", "of two straights, best_five takes the lower", lowest_in(*STRAIGHTS)
    )
    yield mistake("lowest-flush", "best_five takes a flush's lowest cards", lowest_in("FLUSH"))
    yield mistake("highest-five", "best_five takes the five highest cards", by(falling))
    yield mistake(
        "first-of-category",
        "best_five takes the first five that reach the best category, not the strongest",
        unless(
            bool,
            lambda cards: list(max(combinations(cards, 5), key=lambda five: strength(five)[0])),
            holdem.best_five,
        ),
    )
    yield mistake(
        "five-duplicates",
        "a card that is there twice does not raise GameException in best_five",
        lambda cards: (
            cards[:5]
            if len(set(cards)) < len(cards) == 7 and set(cards) <= set(DECK)
            else holdem.best_five(cards)
        ),
    )


def tables() -> Iterator[Mistake]:
    right = holdem.winners

    def mistake(name: str, sentence: str, wrong: Wrong) -> Mistake:
        return Mistake(name, "showdown", sentence, {"winners": wrong})

    def stale_best(board: list[str], players: list[list[str]]) -> list[int]:
        first, *others = [power(board + hole) for hole in players]
        found = [0]
        for index, other in enumerate(others, 1):
            found = [index] if other > first else found + [index] * (other == first)
        return found

    def one_by_one(board: list[str], players: list[list[str]]) -> list[int]:
        if not players:
            raise GameException(players)
        for hole in players:
            right(board, [hole])
        powers = [power(board + hole) for hole in players]
        return [index for index, player in enumerate(powers) if player == max(powers)]

    yield mistake("first-winner", "a split pot goes to the first winner", lambda *d: right(*d)[:1])
    yield mistake("last-winner", "a split pot goes to the last winner", lambda *d: right(*d)[-1:])
    yield mistake("falling", "winners are listed in falling order", lambda *d: right(*d)[::-1])
    yield mistake(
        "from-one", "players are numbered from 1, not from 0", lambda *d: [i + 1 for i in right(*d)]
    )
    yield mistake(
        "stale-best",
        "each player is compared with the first, not with the best so far",
        unless(lambda *_: True, stale_best, right),
    )
    yield mistake(
        "shared-card", "a card that two players hold does not raise GameException", one_by_one
    )
    yield mistake(
        "no-players",
        "an empty list of players does not raise GameException",
        lambda board, players: right(board, players) if players else [],
    )
