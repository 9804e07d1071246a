"""Show that the default grade catches known mistakes and names them, alone and two at once."""

import sys
from contextlib import nullcontext
from itertools import permutations
from random import Random
from typing import NamedTuple

from ..judge.causes import find_causes
from ..judge.checks import Result, run_checks
from ..judge.evidence import wrong_pieces
from ..judge.fit import can_combine
from ..judge.mistakes import MistakeCaller
from ..judge.questions import Questions
from ..kata.rulebook import Rulebook, rulebook_for
from ..kata.rules import Rules
from ..kata.stages import STAGES
from ..model.stage import Mistake

PAIRS = 8  # for each stage
LEAST_SHARE = 0.9  # of the pairs, in which both must be named


class Proof(NamedTuple):
    mistakes: list[str]
    caught_by: list[str]
    named_as: list[str]

    @property
    def passed(self) -> bool:
        return bool(self.caught_by) and sorted(self.named_as) == sorted(self.mistakes)


def results_of(rulebook: Rulebook, mistake: Mistake, seed: int) -> list[Result]:
    graded = [check for check in STAGES[mistake.stage].checks if check.kind == "graded"]
    checks = [check for check in graded if check.function.name in mistake.functions]
    return run_checks(rulebook, checks, MistakeCaller(rulebook, mistake), seed)[0]


def graded(rulebook: Rulebook, mistakes: list[Mistake], seed: int) -> tuple[Proof, list[Result]]:
    solution = rulebook.combined(mistakes)
    results, caller = results_of(rulebook, solution, seed), MistakeCaller(rulebook, solution)
    with Questions(rulebook, lambda: nullcontext(caller), sys.maxsize) as questions:
        _, known = find_causes(rulebook, solution.stage, results, questions)
    caught_by = [result.check.label for result in results if result.failed]
    return Proof([m.id for m in mistakes], caught_by, [m.id for m in known]), results


def prove(id: str, seed: int, rules: Rules) -> Proof:
    rulebook = rulebook_for(rules)
    (mistake,) = [each for each in rulebook.mistakes(id.partition("/")[0]) if each.id == id]
    return graded(rulebook, [mistake], seed)[0]


def prove_pair(draw: tuple[str, int], seed: int, rules: Rules) -> Proof:
    """One of the stage's draws. Two mistakes are not compatible if they change the same part, or
    if together they give just the answers of one known mistake: then no answer can show two."""

    def answers(results: list[Result]) -> list[object]:
        return [(piece.args, piece.theirs) for piece in wrong_pieces(results)]

    (stage, number), rulebook = draw, rulebook_for(rules)
    known = {mistake.id: mistake for mistake in rulebook.mistakes(stage)}
    pairs = [list(pair) for pair in permutations(known.values(), 2) if can_combine(*pair)]
    Random(f"{seed} {stage}").shuffle(pairs)
    for pair in pairs[number::PAIRS]:
        proof, results = graded(rulebook, pair, seed)
        if len(proof.named_as) == 1:
            alone = results_of(rulebook, known[proof.named_as[0]], seed)
            if answers(alone) == answers(results):
                continue
        if proof.caught_by:  # else the two cancel each other
            break
    return proof
