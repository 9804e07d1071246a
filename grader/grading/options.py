"""The settings of a grade."""

from typing import NamedTuple

from ..kata.rules import STANDARD, Rules
from ..model.report import DEFAULT_SEED
from ..runner.basic import Sandbox

MAX_TIME_SCALE = 1000


class Options(NamedTuple):
    sandbox: Sandbox
    seed: int = DEFAULT_SEED
    exhaustive: bool = False
    time_scale: float = 1.0
    rules: Rules = STANDARD
    rules_are_given: bool = False  # if not, `grade` and `watch` take those of the kit
    language: str | None = None  # None: detect it for each submission
    tests_only_in_python: bool = False  # see the settings of a round
    confirm: bool = False  # give the exhaustive checks to each stage that passes the others

    def for_kit(self, rules: Rules | None) -> "Options":
        """`rules` are those that the work's kata.toml records, if it has one."""
        return self if self.rules_are_given or not rules else self._replace(rules=rules)
