"""The settings of a grade."""

from typing import NamedTuple

from ..kata.rules import STANDARD, Rules
from ..model.report import DEFAULT_SEED
from ..runner.sandbox import Sandbox


class Options(NamedTuple):
    sandbox: Sandbox
    seed: int = DEFAULT_SEED
    exhaustive: bool = False
    time_scale: float = 1.0
    rules: Rules = STANDARD
    language: str | None = None  # None: detect it for each submission
