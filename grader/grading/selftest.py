"""Show that the default grade catches a known mistake, and names it."""

from typing import NamedTuple

from ..judge.checks import run_checks
from ..judge.groups import grouped
from ..judge.mistakes import MistakeCaller, known_mistakes
from ..kata.rulebook import rulebook_for
from ..kata.rules import Rules
from ..kata.stages import STAGES


class Proof(NamedTuple):
    mistake: str
    caught_by: list[str]
    named_as: list[str]

    @property
    def passed(self) -> bool:
        return bool(self.caught_by) and self.named_as == [self.mistake]


def prove(id: str, seed: int, rules: Rules) -> Proof:
    rulebook = rulebook_for(rules)
    mistake = rulebook.catalogue[id]
    graded = [check for check in STAGES[mistake.stage].checks if check.kind == "graded"]
    checks = [check for check in graded if check.function.name in mistake.functions]
    results, _ = run_checks(rulebook, checks, MistakeCaller(rulebook, mistake), seed)
    known = known_mistakes(rulebook, rulebook.mistakes(mistake.stage), grouped(results))
    caught_by = [result.check.label for result in results if result.failed]
    return Proof(id, caught_by, sorted({found.id for found in known.values()}))
