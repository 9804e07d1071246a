"""Mistakes in choosing the best five cards, and in comparing players."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import combinations, pairwise

from ...model.stage import Changes, InvalidInput, Mistake
from ..oracle import holdem
from ..oracle.camel import Oracle
from ..oracle.holdem import CATEGORIES, DECK, RANKS, Strength, best_strength, in_words, strength
from .parts import Wrong
from .tools import Table, changed, instead, mistake, replacing, wrapping

Values = tuple[int, ...]
TieBreak = Callable[[Values, list[str]], object]  # from the true one, and the seven cards
ACE, FIVE = RANKS.index("A"), RANKS.index("5")
STRAIGHTS = ("STRAIGHT", "STRAIGHT_FLUSH")


def swaps(oracle: Oracle) -> Iterator[Mistake]:
    for low, high in pairwise(CATEGORIES):
        name = f"swap-{in_words(low)}-{in_words(high)}".replace(" ", "-")
        sentence = f"{in_words(low)} and {in_words(high)} are swapped"
        yield mistake(oracle, "showdown", name, sentence, swap("rate", low, high))
        # The other pairs are never both among the best that the same seven cards offer.
        if low not in ("TWO_PAIRS", "FLUSH", "FOUR_OF_A_KIND"):
            sentence += ", also when choosing the best five"
            changes = swap("strength", low, high)
            yield mistake(oracle, "showdown", f"{name}-everywhere", sentence, changes)


def swap(part: str, low: str, high: str) -> Changes:
    first, second = CATEGORIES.index(low), CATEGORIES.index(high)
    moved = {first: second, second: first}

    def change(right: Wrong) -> Wrong:
        def rate(cards: Sequence[str]) -> Strength:
            index, values = right(cards)
            return moved.get(index, index), values

        return rate

    return {f"{part}:{low}": change, f"{part}:{high}": lambda right: right}


def ace_first(categories: tuple[str, ...], five: Sequence[str]) -> object:
    index, values = strength(five)
    return index, tuple(high_to_low(five)) if CATEGORIES[index] in categories else values


def showdown() -> Table:
    table = {"ace-low-as-high-everywhere": instead("strength", partial(ace_first, STRAIGHTS))}
    table |= tie_breaks()
    table |= wrapping("rate", ranking_suits) | replacing("best_five", wrong_fives())
    return table | wrapping("best_five", allowing_duplicates) | wrapping("winners", wrong_winners)


def high_to_low(cards: Sequence[str]) -> list[int]:
    return sorted((RANKS.index(card[0]) for card in cards), reverse=True)


def kickers(values: Sequence[int]) -> list[int]:
    return [value for value in values if values.count(value) == 1]


def grouped(values: Sequence[int]) -> list[int]:
    return [value for value in values if values.count(value) > 1]


def pairs(cards: list[str]) -> list[int]:
    values = high_to_low(cards)
    return [value for value in dict.fromkeys(values) if values.count(value) == 2]


def suited(cards: list[str]) -> list[int]:
    return high_to_low([card for card in cards if sum(c[1] == card[1] for c in cards) >= 5])


def ties(*categories: str) -> Callable[[TieBreak], Changes]:
    """Makes the change to another tie-break in these categories."""

    def change(tie_break: TieBreak, right: Wrong) -> Wrong:
        def rate(cards: list[str]) -> object:
            (index, values), (level, rated) = best_strength(cards), right(cards)
            return level, tie_break(values, cards) if CATEGORIES[index] in categories else rated

        return rate

    return lambda tie_break: {f"rate:ties of {categories}": partial(change, tie_break)}


def tie_breaks() -> Table:
    always, straights, flushes = ties(*CATEGORIES), ties(*STRAIGHTS), ties("FLUSH")
    fours, houses, two_pairs = ties("FOUR_OF_A_KIND"), ties("FULL_HOUSE"), ties("TWO_PAIRS")
    return {
        "no-tie-break": always(lambda *_: 0),
        "ace-low-as-high": straights(lambda v, _: (ACE - 0.5,) if v == (FIVE,) else v),
        "ace-low-as-highest": straights(lambda v, _: (ACE,) if v == (FIVE,) else v),
        "top-suited-card": ties("STRAIGHT_FLUSH")(lambda _, cards: suited(cards)[0]),
        "flush-top-card": flushes(lambda values, _: values[0]),
        "flush-any-suit": flushes(lambda _, cards: high_to_low(cards)[:5]),
        "flush-sixth-card": flushes(lambda _, cards: suited(cards)),
        "sixth-card": always(lambda values, cards: (values, high_to_low(cards))),
        "no-kickers": always(lambda values, _: grouped(values) or [values[0]]),
        "last-kicker": always(lambda values, _: values[:4]),
        "kickers-summed": always(lambda values, _: (grouped(values), sum(kickers(values)))),
        "kickers-lowest-first": always(lambda values, _: (grouped(values), kickers(values)[::-1])),
        "groups-ignored": always(lambda values, _: sorted(values, reverse=True)),
        "four-by-highest": fours(lambda values, _: sorted(values, reverse=True)),
        "four-without-kicker": fours(lambda values, _: values[0]),
        "four-kicker-from-pair": fours(lambda v, cards: (v[0], [*pairs(cards), v[4]][0])),
        "house-lower-pair": houses(lambda v, cards: (v[0], min([v[4], *pairs(cards)]))),
        "house-pair-first": houses(lambda values, _: values[::-1]),
        "lower-two-pairs": two_pairs(
            lambda v, cards: (pairs(cards)[-2:], max(v[4], v[0]) if pairs(cards)[2:] else v[4])
        ),
        "kicker-always-third-pair": two_pairs(lambda v, cards: (v[:4], pairs(cards)[2:] or [v[4]])),
        "kicker-never-third-pair": two_pairs(lambda v, c: (v[:4], kickers(high_to_low(c))[0])),
    }


def ranking_suits(right: Wrong) -> dict[str, Wrong]:
    def rate(cards: list[str]) -> object:
        level, values = right(cards)
        return level, (values, max(map(DECK.index, holdem.best_five(cards))))

    return {"suits-rank": rate}


def wrong_fives() -> dict[str, Wrong]:
    def lowest_in(*categories: str) -> Wrong:
        def key(five: Sequence[str]) -> object:
            index, values = strength(five)
            return index, [-v for v in values] if CATEGORIES[index] in categories else values

        return partial(holdem.best_five, key=key)

    def first_of_category(cards: list[str]) -> list[str]:
        return list(max(combinations(cards, 5), key=lambda five: strength(five)[0]))

    return {
        "lowest-five": lowest_in(*CATEGORIES),
        "lowest-run": lowest_in(*STRAIGHTS),
        "lowest-flush": lowest_in("FLUSH"),
        "highest-five": partial(holdem.best_five, key=high_to_low),
        "first-of-category": changed(holdem.best_five, first_of_category),
    }


def allowing_duplicates(right: Wrong) -> dict[str, Wrong]:
    def best_five(cards: list[str]) -> object:
        if len(set(cards)) < len(cards) == 7 and set(cards) <= set(DECK):
            return cards[:5]
        return right(cards)

    return {"five-duplicates": best_five}


def wrong_winners(right: Wrong) -> dict[str, Wrong]:
    def against_the_first(board: list[str], players: list[list[str]]) -> list[int]:
        found = [0]
        for index, other in enumerate(players[1:], 1):
            winners = right(board, [players[0], other])
            if winners == [1]:
                found = [index]
            elif len(winners) == 2:
                found.append(index)
        return found

    def one_by_one(board: list[str], players: list[list[str]]) -> object:
        with suppress(InvalidInput):
            return right(board, players)
        if not players:
            raise InvalidInput(players)
        for hole in players:
            right(board, [hole])
        strengths = [best_strength(board + hole) for hole in players]
        return [index for index, player in enumerate(strengths) if player == max(strengths)]

    return {
        "first-winner": lambda *deal: right(*deal)[:1],
        "last-winner": lambda *deal: right(*deal)[-1:],
        "falling": lambda *deal: right(*deal)[::-1],
        "from-one": lambda *deal: [index + 1 for index in right(*deal)],
        "stale-best": changed(right, against_the_first),
        "shared-card": one_by_one,
        "no-players": lambda board, players: right(board, players) if players else [],
    }
