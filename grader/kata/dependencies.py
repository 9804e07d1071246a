"""The calls to earlier functions that a wrong answer may depend on.

Each function takes the oracle, the call's arguments, and the wrong value or None.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from ..model.stage import Args, Call, InvalidInput
from .cases.sevens import simple_game
from .oracle import holdem
from .oracle.camel import Oracle
from .oracle.completions import Completions
from .oracle.orders import HAND


def sorting(oracle: Oracle, hands: list[str]) -> Iterator[Call]:
    """The calls to Part 1 that are needed to put these hands in order."""
    for hand in hands:
        yield "hand_type", (hand,)
    for pair in pairwise(oracle.rank_hands(list(filter(HAND.fullmatch, hands)))):
        yield "compare", pair
        yield "compare", pair[::-1]


def expected_and_given(completions: Completions, partial: str, value: Any) -> list[str]:
    try:
        expected = list(completions.ends(partial))
    except InvalidInput:
        return [partial.replace("?", "2")]
    return expected + [hand for hand, _ in value or ()]


def hands_in(text: str) -> list[str]:
    return [line.split()[0] for line in text.splitlines() if line.strip()]


def of_compare(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    return (("hand_type", (hand,)) for hand in args)


def of_extremes(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    return sorting(oracle, expected_and_given(oracle.completions, args[0], value))


def of_outcome(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    partial, opponent = args
    yield "best_and_worst", (partial,)
    yield from sorting(oracle, [*expected_and_given(oracle.completions, partial, None), opponent])


def of_poker_style(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    return sorting(oracle, [*args, *map(oracle.in_groups, args)])


def of_poker_style_extremes(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    yield "best_and_worst", args
    hands = expected_and_given(oracle.completions, args[0], value)
    yield from of_poker_style(oracle, tuple(hands), None)
    for pair in zip(hands, hands[2:], strict=False):
        yield "compare_poker_style", pair


def of_real_deck(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    yield "best_and_worst", args
    yield from sorting(oracle, expected_and_given(oracle.real_deck_completions, args[0], value))


def of_ranking(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    return sorting(oracle, args[0])


def of_winnings(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    return sorting(oracle, hands_in(args[0]))


def of_jokers(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    yield "total_winnings", args
    hands = hands_in(args[0])
    played = [oracle.without_jokers(hand) if HAND.fullmatch(hand) else hand for hand in hands]
    yield from sorting(oracle, played)
    for first, second in pairwise(sorted(filter(HAND.fullmatch, hands), key=oracle.joker_key)):
        for a, b in zip(first, second, strict=True):
            yield "compare", (a * 5, b * 5)


def of_game(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    """A hand that is shown too early, without the steps that follow."""
    (steps,) = args
    for at, step in enumerate(steps):
        if step.may_be_rejected:
            yield "Game", ([*steps[:at], step._replace(may_be_rejected=False)],)


def of_best_five(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    if holdem.PLACE.keys() >= set(args[0]):
        yield "Game", simple_game(args[0])


def of_winners(oracle: Oracle, args: Args, value: Any) -> Iterator[Call]:
    board, players = args
    for hole in players:
        yield "best_five", (board + hole,)
        yield from of_best_five(oracle, (board + hole,), None)
