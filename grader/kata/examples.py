"""The examples in `examples.toml`, with their answers, for a language to make tests of."""

import tomllib
from pathlib import Path
from typing import Any, NamedTuple

from ..model.stage import Args, Function, InvalidInput, Stage
from .cases.sevens import simple_game
from .functions import GAME
from .house_examples import for_house_rules
from .rulebook import rulebook_for
from .rules import Rules
from .shown_hands import ShownHands
from .stages import FUNCTIONS, WITHOUT_SUITS


class Example(NamedTuple):
    function: Function
    args: Args
    expected: object  # None if the input must be rejected


def examples_of(stage: Stage, rules: Rules) -> dict[str, list[Example]]:
    """By the name of the test."""
    tests = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))[stage.id]
    if stage in WITHOUT_SUITS and not rules.is_standard:
        tests = for_house_rules(tests, stage.id, ShownHands(rulebook_for(rules).oracle))
    return {name: [example(rules, *row) for row in rows] for name, rows in tests.items()}


def example(rules: Rules, name: str, *given: Any) -> Example:
    function = FUNCTIONS[name]
    args = simple_game(given[0].split()) if function is GAME else given
    try:
        return Example(function, args, rulebook_for(rules).solution(function)(*args))
    except InvalidInput:
        return Example(function, args, None)
