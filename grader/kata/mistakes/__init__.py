"""The known mistakes. They test the checks, name the cause of a failure, and grade tests.

The modules here give each mistake's wrong functions. `sentences.toml` says what is wrong.
"""

import tomllib
from collections.abc import Iterator
from pathlib import Path

from ...model.stage import Mistake
from ..oracle.camel import Oracle
from . import completions, games, lists, orders, showdowns
from .tools import Table


def all_mistakes(oracle: Oracle) -> Iterator[Mistake]:
    """If two explain a failure equally well, the earlier one is named."""
    sentences = tomllib.loads(Path(__file__).with_name("sentences.toml").read_text("utf-8"))
    tables: dict[str, Table] = {
        "part1": orders.part1(oracle),
        "part2": completions.part2(oracle),
        "opponent": completions.opponent(oracle),
        "poker-style": orders.poker_style(oracle) | completions.poker_style(oracle),
        "real-deck": completions.real_deck(oracle),
        "ranking": lists.ranking(oracle),
        "winnings": lists.winnings(oracle),
        "jokers": lists.jokers(oracle),
        "holdem": games.holdem(),
        "showdown": showdowns.showdown(),
    }
    yield from orders.swaps(oracle.rules)
    yield from showdowns.swaps()
    for stage, table in tables.items():
        for name, functions in table.items():
            yield Mistake(name, stage, sentences[stage][name], functions)
