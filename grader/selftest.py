"""Show that the default grade catches a known mistake, and names it."""

from typing import NamedTuple

from .judge import diagnosis
from .judge.checks import Local, run_checks
from .kata import oracle
from .kata.mistakes import CATALOGUE, of_stages
from .kata.stages import STAGES


class Proof(NamedTuple):
    mistake: str
    checks: list[str]
    """Those that catch it."""
    diagnosed_as: list[str]

    @property
    def holds(self) -> bool:
        return bool(self.checks) and self.diagnosed_as == [self.mistake]


def prove(id: str, seed: int) -> Proof:
    mistake = CATALOGUE[id]
    checks = [
        check
        for check in STAGES[mistake.stage].checks
        if check.kind == "graded" and check.function.name in mistake.functions
    ]
    results, _ = run_checks(checks, Local(oracle.solution(**mistake.functions)), seed)
    known = diagnosis.known_mistakes(of_stages(mistake.stage), diagnosis.grouped(results))
    caught_by = [result.check.label for result in results if result.failed]
    return Proof(id, caught_by, sorted({found.id for found in known.values()}))
