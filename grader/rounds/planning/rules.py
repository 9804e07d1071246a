"""The rules that a newly invited candidate gets."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from ...kata.spec import equally_hard_specs
from .plan import RANDOM, Plan


def rules_for(plan: Plan, invitation_key: str, taken: Iterable[str]) -> str:
    """A SPEC. `taken` are those of the others: none is given twice while one is free."""
    if plan.rules != RANDOM:
        return plan.rules
    specs = equally_hard_specs()
    Random(invitation_key).shuffle(specs)
    uses = Counter(taken)
    return min(specs, key=lambda spec: uses[spec])
