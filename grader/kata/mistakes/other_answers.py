"""Guesses that the answer is the right one after a simple change, or that of a changed list."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import gt
from typing import Any

from ...model.stage import Args, Ask, Changes, Function
from .. import functions as f
from ..cases.dealer import first_hand
from ..cases.sevens import simple_game
from ..oracle.camel import Oracle
from ..oracle.completions import Completions, Extremes
from ..oracle.holdem import CATEGORIES, category, in_words
from ..oracle.orders import HAND, group_type
from .parts import Wrong
from .their_order import Guess
from .tools import changed, instead

SEVENS = (  # one of each category
    *("2c4d6h8sTcQdAh", "2c2d6h8sTcQdAh", "2c2d6h6sTcQdAh", "2c2d2h8sTcQdAh", "3c4d5h6s7cQdKh"),
    *("2c4c6c8cTcQdAh", "2c2d2h8s8cQdAh", "2c2d2h2sTcQdAh", "3c4c5c6c7cQdKh", "TcJcQcKcAc2d4h"),
)


def answering(function: Function, wrong: Wrong) -> Changes:
    """Invalid input is still rejected. `wrong` gets the right answer, and then the arguments."""

    def change(right: Wrong) -> Wrong:
        return lambda *args: wrong(right(*args), *args)

    return {f"{function.name}:answer": change}


def renamed(
    theirs: dict[Any, Any], part: str, truth: Wrong, word: Callable[[Any], str] = str
) -> Iterator[Guess]:
    """For a function with few answers. `theirs` has what it gave in place of each true one."""
    wrong = {right: given for right, given in theirs.items() if given != right}
    if not wrong or None in theirs.values():
        return
    sentence = ", and ".join(f"{word(b)} instead of {word(a)}" for a, b in wrong.items())
    if len(set(theirs.values())) == 1:
        sentence = f"{word(next(iter(wrong.values())))}, whatever the cards are"

    def change(right: Wrong) -> Wrong:
        return lambda *args: wrong.get(truth(*args), right(*args))

    yield f"the answer is always {sentence}", {f"{part}:answer": change}


def of_few_answers(oracle: Oracle, function: Function, ask: Ask) -> Iterator[Guess]:
    def asked(calls: list[Args]) -> dict[Any, Any]:
        right = getattr(oracle, function.name)
        return dict(zip((right(*args) for args in calls), ask(function, calls), strict=True))

    hands = [first_hand(oracle, name, oracle.rules.ranks) for name in oracle.rules.types]
    pairs: list[Args] = [(hands[-1], hands[0]), (hands[0], hands[0]), (hands[0], hands[-1])]
    if function is f.HAND_TYPE:
        theirs = asked(list(zip(hands)))
        yield from renamed(theirs, "hand_type", oracle.hand_type)
        yield from renamed(theirs, "classify", oracle.hand_type)
    elif function in (f.COMPARE, f.COMPARE_POKER_STYLE):
        yield from renamed(asked(pairs), function.name, getattr(oracle, function.name))
    elif function is f.OUTCOME:
        undecided = hands[1][:4] + "?", hands[1]
        yield from renamed(asked([*pairs, undecided]), "outcome", oracle.outcome, repr)
    elif function is f.GAME:
        games = [simple_game([s[at : at + 2] for at in range(0, 14, 2)]) for s in SEVENS]
        shown = [answer[0] if answer else None for answer in ask(function, games)]
        theirs = dict(zip(CATEGORIES, shown, strict=True))
        yield from renamed(theirs, "category", category, in_words)


def of_hands(oracle: Oracle) -> Iterator[Guess]:
    def without_card(place: int, hand: str) -> str:
        other = next(rank for rank in oracle.rules.ranks if rank not in hand)
        return group_type(hand[:place] + other + hand[place + 1 :])

    def by_any_card(sign: int, first: str, second: str) -> int:
        (level, values), (other_level, others) = oracle.key(first), oracle.key(second)
        return 1 if level == other_level and any(map(gt, values, others)) else sign

    def by_place(winner: int, sign: int, first: str, second: str) -> int:
        return winner if oracle.hand_type(first) == oracle.hand_type(second) else sign

    for winner, name in ((1, "first"), (-1, "second")):
        sentence = f"of two hands of one type, the {name} always wins"
        yield sentence, answering(f.COMPARE, partial(by_place, winner))
    for place, name in ((0, "first"), (4, "last")):
        wrong = changed(oracle.hand_type, partial(without_card, place))
        yield f"the {name} card does not count for the type", instead("classify", wrong)
    sentence = "in a tie, the first hand wins if it has the higher card in any place"
    yield f"{sentence}; only the first difference counts", answering(f.COMPARE, by_any_card)


def of_rankings() -> Iterator[Guess]:
    wrongs: dict[str, Callable[[list[str], list[str]], list[str]]] = {
        "the hands come back in the order in which they were given": lambda _, hands: hands[:],
        "the hands come back in the reverse of the given order": lambda _, hands: hands[::-1],
        "the hands are sorted as plain text": lambda _, hands: sorted(hands),
        "the result is always empty": lambda _, hands: [],
        "the weakest hand is left out": lambda right, _: right[1:],
        "the strongest hand is left out": lambda right, _: right[:-1],
        "the first given hand is left out": lambda right, hands: without(right, hands[:1]),
        "the last given hand is left out": lambda right, hands: without(right, hands[-1:]),
        "the first given hand stays in its place": (
            lambda right, hands: hands[:1] + without(right, hands[:1])
        ),
        "the last given hand stays in its place": (
            lambda right, hands: without(right, hands[-1:]) + hands[-1:]
        ),
        "the right list comes after as many empty items as there are hands": (
            lambda right, hands: [""] * len(hands) + right
        ),
        "the right list comes after a copy of the given one": lambda right, hands: hands + right,
        "the hands are in the right order, but the cards in each are sorted": (
            lambda right, _: ["".join(sorted(hand)) for hand in right]
        ),
    }
    yield from ((sentence, answering(f.RANK_HANDS, wrong)) for sentence, wrong in wrongs.items())
    yield "an invalid hand is not rejected", {"rank_hands:unchecked": unchecked}


def unchecked(right: Wrong) -> Wrong:
    return lambda hands: right(hands if all(map(HAND.fullmatch, hands)) else [])


def without(items: list[str], some: list[str]) -> list[str]:
    left = list(items)
    for item in some:
        left.remove(item)
    return left


def of_extremes(oracle: Oracle, function: Function, right: Completions) -> Iterator[Guess]:
    def with_hands(hand: Callable[[str, str], str]) -> Wrong:
        return lambda ends, given: tuple((hand(each, given), name) for each, name in ends)

    def with_types(first: int, second: int, ends: Extremes, _: str) -> object:
        return (ends[0][0], ends[first][1]), (ends[1][0], ends[second][1])

    wrongs: dict[str, Wrong] = {
        "the worst comes first, the best second": lambda ends, _: ends[::-1],
        "the best completion is also given as the worst": lambda ends, _: (ends[0], ends[0]),
        "the worst completion is also given as the best": lambda ends, _: (ends[1], ends[1]),
        "both hands get the type of the best": partial(with_types, 0, 0),
        "both hands get the type of the worst": partial(with_types, 1, 1),
        "the two hands are right, but each has the other's type": partial(with_types, 1, 0),
        "the types are right, but the hands still have their `?`": with_hands(lambda _, own: own),
        "the types are right, but both hands have every `?` filled with the highest rank": (
            with_hands(lambda _, given: given.replace("?", right.ranks[-1]))
        ),
        "the cards come back sorted, though known cards must stay in place": (
            with_hands(lambda hand, _: "".join(sorted(hand)))
        ),
    }
    yield from ((sentence, answering(function, wrong)) for sentence, wrong in wrongs.items())
    for rank in (right.ranks[0], right.ranks[-1]):
        ranks = right.ranks.replace(rank, "")
        fewer = Completions(right.key, oracle.hand_type, ranks, right.most_of_a_rank)
        wrong = changed(right.extremes, fewer.extremes)
        yield f"a `?` never becomes the rank {rank}", instead(function.name, wrong)
