"""Guesses that say only what the answers show. The judge names one only if it fits exactly."""

from collections.abc import Iterator

from ...model.stage import Ask, Function
from .. import functions as f
from ..oracle.camel import Oracle
from ..stages import STAGES
from . import other_answers, other_cards, other_texts
from .their_order import Guess

TOTALS = (f.TOTAL_WINNINGS, f.TOTAL_WINNINGS_WITH_JOKERS)


def general(oracle: Oracle, stage: str, ask: Ask) -> Iterator[Guess]:
    completions = {
        f.BEST_AND_WORST: oracle.completions,
        f.BEST_AND_WORST_POKER_STYLE: oracle.poker_completions,
        f.BEST_AND_WORST_REAL_DECK: oracle.real_deck_completions,
    }
    for function in functions_of(stage):
        yield from other_answers.of_few_answers(oracle, function, ask)
        if function in completions:
            yield from other_answers.of_extremes(oracle, function, completions[function])
        if function in TOTALS:
            yield from (*other_texts.of_lines(), *other_texts.of_bids())
            yield from other_texts.of_many_lines(function, ask)
    if stage == "part1":
        yield from other_answers.of_hands(oracle)
    if stage == "jokers":
        yield from other_texts.of_jokers(oracle)
    if stage == "ranking":
        yield from other_answers.of_rankings()
    if stage == "holdem":
        yield from other_cards.of_game(oracle.rules, ask)
    if stage == "showdown":
        yield from other_cards.of_showdown(oracle.rules)


def unforeseen(oracle: Oracle, stage: str, ask: Ask) -> Iterator[Guess]:
    """These know which calls go wrong, but not how. So they are tried last."""
    for function in functions_of(stage):
        if function in TOTALS:
            yield from other_texts.of_layout(oracle, function, ask)
        if function is f.TOTAL_WINNINGS_WITH_JOKERS:
            yield from other_texts.of_joining(oracle, function, ask)


def functions_of(stage: str) -> tuple[Function, ...]:
    return STAGES[stage].functions if stage in STAGES else ()
