"""The known mistakes. They test the checks, name the cause of a failure, and grade tests.

The modules here say which part of a solution each mistake changes, and how. `sentences.toml`
says what is wrong.
"""

import tomllib
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

from ...model.stage import Mistake
from ..oracle.camel import Oracle
from ..rules import Rules
from . import completions, games, house, lists, orders, showdowns
from .tools import Table, mistake

TABLES: dict[str, Callable[[Oracle], Table]] = {
    "part1": orders.part1,
    "part2": completions.part2,
    "opponent": completions.opponent,
    "poker-style": lambda oracle: orders.poker_style(oracle) | completions.poker_style(oracle),
    "real-deck": completions.real_deck,
    "ranking": lists.ranking,
    "winnings": lists.winnings,
    "jokers": lists.jokers,
    "holdem": lambda _: games.holdem(),
    "showdown": lambda _: showdowns.showdown(),
}
SWAPS = {"part1": orders.swaps, "showdown": showdowns.swaps}


@cache
def sentences() -> dict[str, dict[str, Any]]:
    return tomllib.loads(Path(__file__).with_name("sentences.toml").read_text("utf-8"))


def sentence_for(rules: Rules, stage: str, name: str) -> str:
    sentence: str = sentences()[stage][name]
    if not rules.is_standard:
        sentence = sentences()["house"].get(stage, {}).get(name, sentence)
    first, last = ("last", "first") if rules.from_right else ("first", "last")
    ends = {"lowest": rules.ranks[0], "highest": rules.ranks[-1]}
    return sentence.format(side=rules.side, first=first, last=last, **ends)


def mistakes_of(oracle: Oracle, stage: str) -> Iterator[Mistake]:
    """If two explain a failure equally well, the earlier one is named."""
    if not oracle.rules.is_standard:
        for name, sentence, changes in house.house_mistakes(oracle, stage):
            yield mistake(oracle, stage, name, sentence, changes)
    if stage in SWAPS:
        yield from SWAPS[stage](oracle)
    if stage in TABLES:
        for name, changes in TABLES[stage](oracle).items():
            yield mistake(oracle, stage, name, sentence_for(oracle.rules, stage, name), changes)
