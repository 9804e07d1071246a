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
from ..kata.applying import applying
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
    is_same: bool = False  # whether what was named gives just the same answers

    @property
    def passed(self) -> bool:
        is_named = self.is_same or sorted(self.named_as) == sorted(self.mistakes)
        return bool(self.caught_by) and is_named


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


def answers(results: list[Result]) -> list[object]:
    return [(piece.args, piece.theirs) for piece in wrong_pieces(results)]


def has_answers_of_one(rulebook: Rulebook, proof: Proof, results: list[Result], seed: int) -> bool:
    """Whether one known mistake was named, and it alone gives all these answers."""
    if len(proof.named_as) != 1:
        return False
    alone = results_of(rulebook, known_as(rulebook, proof.named_as[0]), seed)
    return answers(alone) == answers(results)


def known_as(rulebook: Rulebook, id: str) -> Mistake:
    return next(each for each in rulebook.mistakes(id.partition("/")[0]) if each.id == id)


def prove(id: str, seed: int, rules: Rules) -> Proof:
    """House rules can make two mistakes the same. Under the standard rules none may be."""
    rulebook = rulebook_for(rules)
    proof, results = graded(rulebook, [known_as(rulebook, id)], seed)
    if proof.passed or rules.is_standard:
        return proof
    return proof._replace(is_same=has_answers_of_one(rulebook, proof, results, seed))


def prove_pair(draw: tuple[str, int], seed: int, rules: Rules) -> Proof:
    """One of the stage's draws. Two mistakes are not compatible if they change the same part, or
    if together they give just the answers of one known mistake: then no answer can show two."""
    (stage, number), rulebook = draw, rulebook_for(rules)
    pairs = [
        list(pair) for pair in permutations(applying(rulebook, stage), 2) if can_combine(*pair)
    ]
    Random(f"{seed} {stage}").shuffle(pairs)
    for pair in pairs[number::PAIRS]:
        proof, results = graded(rulebook, pair, seed)
        if has_answers_of_one(rulebook, proof, results, seed):
            continue
        if proof.caught_by:  # else the two cancel each other
            break
    return proof
