"""Guesses that a Hold'em answer is the right one for other cards, or under other rules."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import combinations, product

from ...model.stage import Ask, Changes
from .. import functions as f
from ..cases.sevens import TRY_TO_SHOW, add
from ..oracle import holdem
from ..oracle.holdem import CATEGORIES, DECK, RANKS, Key, best_strength, strength
from ..rules import Rules
from .numbers import AS_TEXT, LOWEST, text_order
from .other_answers import answering
from .parts import Wrong
from .showdowns import grouped, high_to_low, kickers, ties
from .their_order import Guess
from .tools import changed, instead

STRAIGHT, FLUSH = CATEGORIES.index("STRAIGHT"), CATEGORIES.index("FLUSH")
HOUSE = "the house rules are used, but they stop before Hold'em"
HOUSE_TYPES = {  # the place of each type's category
    **{"high card": 0, "one pair": 1, "two pair": 2, "three of a kind": 3, "straight": STRAIGHT},
    **{"full house": 6, "four of a kind": 7},
}


class Forgetting(holdem.Game):
    def add(self, cards: list[str]) -> None:
        pass


def best_of(cards: Sequence[str], key: Key = strength) -> list[str]:
    """The first of the strongest fives, among any number of cards."""
    return list(max(combinations(cards, 5), key=key))


def best_neighbours(cards: list[str]) -> list[str]:
    return max((cards[start : start + 5] for start in range(3)), key=strength)


by_rank = partial(sorted, key=DECK.index)
PICKS: dict[str, Wrong] = {  # wrong ways from seven cards to five
    "the last card is left out": lambda cards: best_of(cards[:6]),
    "the first card is left out": lambda cards: best_of(cards[1:]),
    "only the first five cards are used": lambda cards: cards[:5],
    "only the last five cards are used": lambda cards: cards[2:],
    "only the five lowest cards are used": lambda cards: by_rank(cards)[:5],
    "only the five highest cards are used": lambda cards: by_rank(cards)[2:],
    "only five cards that are given side by side are used together": best_neighbours,
    "only five neighbours among the sorted cards are used together": (
        lambda cards: best_neighbours(by_rank(cards))
    ),
}


def unsuited(five: Sequence[str]) -> holdem.Strength:
    return holdem.classify_once("".join(five)[::2], False)


def without_runs(runs: Sequence[str], five: Sequence[str]) -> holdem.Strength:
    ranks = "".join(five)[::2]
    if set(ranks) not in map(set, runs):
        return strength(five)
    level = 0 if strength(five)[0] == STRAIGHT else FLUSH
    return level, tuple(sorted(map(RANKS.index, ranks), reverse=True))


def house_keys(rules: Rules) -> Iterator[Key]:
    """Strengths with the house's order of the categories, of the ranks, or of both."""

    def key(ranks: str, levels: dict[int, int], five: Sequence[str]) -> object:
        moved = [RANKS[ranks.index(rank)] + suit for rank, suit in map(tuple, five)]
        index, values = strength(moved)
        return levels.get(index, index), values, index

    places = [HOUSE_TYPES[name] for name in rules.types if name in HOUSE_TYPES]
    swapped = {old: new for old, new in zip(places, sorted(places), strict=True) if old != new}
    for ranks, levels in product({RANKS: 0, rules.ranks: 0}, [{}, swapped] if swapped else [{}]):
        if ranks != RANKS or levels:
            yield partial(key, ranks, levels)


def showing(key: Key, pick: Wrong | None = None, at: int = 0) -> Changes:
    def show(cards: list[str]) -> str:
        index: int = key(pick(cards) if pick else best_of(cards, key))[at]
        return CATEGORIES[index]

    return instead("category", changed(holdem.category, show))


def of_game(rules: Rules, ask: Ask) -> Iterator[Guess]:
    too_few = [([add(DECK[:count]), TRY_TO_SHOW],) for count in (5, 6)]
    if ask(f.GAME, too_few) == [[f.GAME_ERROR]] * 2:
        sentence = "the cards are accepted, but showing the hand is always rejected"
        yield f"{sentence}, as if the game kept none of them", instead("Game", Forgetting)
    yield from ((sentence, showing(strength, pick)) for sentence, pick in PICKS.items())
    yield "five cards of one suit are never seen as a flush", showing(unsuited)
    yield "five ranks in a row are never seen", showing(partial(without_runs, holdem.RUNS))
    yield from ((HOUSE, showing(key, at=2)) for key in house_keys(rules))


def of_showdown(rules: Rules) -> Iterator[Guess]:
    for sentence, pick in (PICKS | {"all seven cards are given back": list}).items():
        wrong = answering(f.BEST_FIVE, lambda _, cards, pick=pick: pick(cards))
        yield f"in choosing the best five, {sentence}", wrong
    yield from of_players()
    for lowest, first in product(LOWEST, (0, 1)):
        sentence = f"the players' hands are compared wrongly, {AS_TEXT}"
        yield sentence, instead("rate", partial(as_text, lowest, first))
    for sentence, key in [*((HOUSE, key) for key in house_keys(rules)), *other_strengths()]:
        in_winners = instead("rate", partial(best_strength, key=key))
        yield sentence, in_winners
        choosing = answering(f.BEST_FIVE, lambda _, cards, key=key: best_of(cards, key))
        yield sentence, {**in_winners, **choosing}


def as_text(lowest: int, first: int, cards: list[str]) -> list[str]:
    index, values = best_strength(cards)
    return [str(index + first), *(str(value + lowest) for value in values)]


def of_players() -> Iterator[Guess]:
    def winning(pick: Wrong) -> Changes:
        return answering(
            f.WINNERS, lambda _, board, holes: pick([best_strength(board + h) for h in holes])
        )

    def places(hands: list[object], wanted: object, start: int = 0) -> list[int]:
        return [place for place, hand in enumerate(hands) if hand == wanted and place >= start]

    def without(place: int, cards: list[str]) -> object:
        return strength(best_of(cards[:place] + cards[place + 1 :]))

    picks: dict[str, Wrong] = {
        "all players always share the pot, as if they held the same cards": (
            lambda hands: list(range(len(hands)))
        ),
        "the first player always wins": lambda _: [0],
        "the last player always wins": lambda hands: [len(hands) - 1],
        "nobody ever wins": lambda _: [],
        "the weakest hand wins": lambda hands: places(hands, min(hands)),
        "the last player is left out": lambda h: places(h[:-1] or h, max(h[:-1] or h)),
        "only the first two players are compared": lambda h: places(h[:2], max(h[:2])),
        "the first player is left out": lambda h: places(h, max(h[1:] or h), min(1, len(h) - 1)),
        "a player who was best so far stays a winner when a later one is better": (
            lambda hands: [at for at, hand in enumerate(hands) if hand == max(hands[: at + 1])]
        ),
    }
    yield from ((sentence, winning(pick)) for sentence, pick in picks.items())
    own = ties(*CATEGORIES)(lambda _, cards: high_to_low(cards[5:]))
    yield "in a tie, only each player's own two cards are compared", own
    last = ties(*CATEGORIES)(lambda values, _: values[-1])
    yield "in a tie, only the last of the best five cards is read", last
    cards = {4: "the board's last", 5: "each player's first", 6: "each player's second"}
    for place, card in cards.items():
        yield f"{card} card is left out", instead("rate", partial(without, place))


def other_strengths() -> Iterator[tuple[str, Key]]:
    def with_ties(tie_break: Wrong) -> Key:
        changed_values = cache(lambda index, values: (index, tie_break(values)))
        return lambda five: changed_values(*strength(five))

    def singles_in_order(order: str, values: tuple[int, ...]) -> object:
        if grouped(values):
            return values
        return tuple(sorted(values, key=lambda value: -order.index(RANKS[value])))

    yield "A-2-3-4-5 is not seen as a straight", partial(without_runs, holdem.RUNS[:1])
    yield "five cards of one suit are never seen as a flush", unsuited
    yield "kickers are ignored", with_ties(lambda values: grouped(values) or [values[0]])
    yield "kickers are added up", with_ties(lambda values: (grouped(values), sum(kickers(values))))
    yield (
        "in a tie, ranks are compared as characters, which puts the letters in the order A J K Q T",
        with_ties(lambda values: [RANKS[value] for value in values]),
    )
    yield (
        "in a tie, groups of one size are read from the lowest rank up",
        with_ties(lambda values: sorted(values, key=lambda value: (-values.count(value), value))),
    )
    for lowest in LOWEST:
        sentence = f"flushes and high cards are read in the wrong order, {AS_TEXT}"
        yield sentence, with_ties(partial(singles_in_order, text_order(RANKS, lowest)))
