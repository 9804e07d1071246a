"""Find out, by its answers, whether a known mistake is still wrong under house rules.

The inputs are not those of a grade. So a mistake that the checks miss stays, and selftest shows it.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from ..model.stage import Args, Function, InvalidInput, Mistake
from . import functions as f
from .cases import lists, partials
from .cases.dealer import Dealer
from .rulebook import Rulebook
from .stages import STAGES, WITHOUT_SUITS

SEED = -1


def applying(rulebook: Rulebook, *stage_ids: str) -> list[Mistake]:
    """The known mistakes of these stages, without those that have become right."""
    return [
        mistake
        for mistake in rulebook.mistakes(*stage_ids)
        if rulebook.rules.is_standard
        or STAGES[mistake.stage] not in WITHOUT_SUITS
        or mistake.id in wrong_ids(rulebook, mistake.stage)
    ]


@cache
def wrong_ids(rulebook: Rulebook, stage_id: str) -> set[str]:
    return {each.id for each in rulebook.mistakes(stage_id) if shown_by(rulebook, each)}


def shown_by(rulebook: Rulebook, mistake: Mistake) -> tuple[Function, Args] | None:
    """A call that the mistake answers wrongly, with few unknown cards if it has any."""
    for function in STAGES[mistake.stage].functions:
        if function.name in mistake.functions:
            for args in inputs(rulebook, mistake.stage, function):
                if answer(rulebook, function, mistake, args) != answer(
                    rulebook, function, None, args
                ):
                    return function, args
    return None


def answer(rulebook: Rulebook, function: Function, mistake: Mistake | None, args: Args) -> object:
    try:
        return function.canonical(args, rulebook.solution(function, mistake)(*args))
    except InvalidInput:
        return InvalidInput
    except Exception as error:
        return error


def inputs(rulebook: Rulebook, stage: str, function: Function) -> Iterator[Args]:
    """Other cases of its checks, and then every choice of cards."""
    for number, check in enumerate(STAGES[stage].checks):
        if check.function is function and check.kind == "graded":
            yield from other_cases(rulebook, stage, number)
    yield from every_choice(rulebook, function)


@cache
def other_cases(rulebook: Rulebook, stage: str, number: int) -> list[Args]:
    return rulebook.cases(STAGES[stage].checks[number], SEED)


@cache
def every_choice(rulebook: Rulebook, function: Function) -> list[Args]:
    dealer, oracle = Dealer(str(SEED), rulebook.oracle), rulebook.oracle
    if function.work is f.completing:
        some = [hand for count in range(1, 6) for hand in partials.every_choice_with(dealer, count)]
        return [*partials.against_extremes(dealer, some)] if function is f.OUTCOME else [*zip(some)]
    hands = [dealer.shuffled(cards) for cards in dealer.every_choice()]
    if function in (f.COMPARE, f.COMPARE_POKER_STYLE):
        key = oracle.key if function is f.COMPARE else oracle.poker_key
        return list(pairwise(sorted(hands, key=key)))
    if function is f.HAND_TYPE:
        return [*zip(hands)]
    return [(hands,)] if function is f.RANK_HANDS else [*lists.with_bids(dealer, [hands])]
