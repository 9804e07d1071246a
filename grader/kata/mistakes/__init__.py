"""The known mistakes. They prove the checks, diagnose failures and grade candidates' tests.

A sentence says what the answers show, so that it is true of any code that gives them.
"""

from ..model import Mistake
from . import completions, games, lists, orders, showdowns

CATALOGUE: dict[str, Mistake] = {
    mistake.id: mistake
    for module in (orders, completions, lists, games, showdowns)
    for mistake in module.mistakes()
}


def of_stages(*ids: str) -> list[Mistake]:
    return [mistake for id in ids for mistake in CATALOGUE.values() if mistake.stage == id]
