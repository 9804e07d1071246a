"""Show that the default grade catches known mistakes and names them, alone and two at once.

Show too that the findings hold on fresh cases, also if the mistakes are taken off the list.
"""

import sys
from collections.abc import Iterator
from contextlib import nullcontext
from copy import copy
from functools import cache
from itertools import filterfalse, permutations
from random import Random
from typing import NamedTuple

from ..judge.blame import EarlierFunctions
from ..judge.causes import find_causes
from ..judge.checks import Batch, Result, judge, run_checks
from ..judge.descriptions import Cause
from ..judge.evidence import QUICK, passes_in, spread, wrong_pieces
from ..judge.fit import Fit, can_combine
from ..judge.mistakes import MistakeCaller
from ..judge.questions import Questions
from ..kata.applying import applying
from ..kata.rulebook import Rulebook, rulebook_for
from ..kata.rules import Rules
from ..kata.stages import STAGES
from ..model.stage import Check, Mistake

PAIRS = 8  # for each stage
FRESH = 100  # cases of each check, from another seed, on which the findings must hold
UNKNOWN_SHARE = 0.1  # are also diagnosed as unknown ones, which takes longer; the seed picks them
LEAST_SHARE = 0.9  # of the pairs, in which both must be named


class Proof(NamedTuple):
    mistakes: list[str]
    caught_by: list[str]
    named_as: list[str]
    is_same: bool = False  # whether what was named gives just the same answers
    untrue: tuple[str, ...] = ()  # what its findings say, and a fresh call refutes

    @property
    def passed(self) -> bool:
        is_named = self.is_same or sorted(self.named_as) == sorted(self.mistakes)
        return bool(self.caught_by) and is_named and not self.untrue


def results_of(rulebook: Rulebook, mistake: Mistake, seed: int) -> list[Result]:
    graded = [check for check in STAGES[mistake.stage].checks if check.kind == "graded"]
    checks = [check for check in graded if check.function.name in mistake.functions]
    return run_checks(rulebook, checks, MistakeCaller(rulebook, mistake), seed)[0]


def graded(rulebook: Rulebook, mistakes: list[Mistake], seed: int) -> tuple[Proof, list[Result]]:
    solution = rulebook.combined(mistakes)
    results = results_of(rulebook, solution, seed)
    causes, known = diagnosed(rulebook, solution, results)
    caught_by = [result.check.label for result in results if result.failed]
    ids, fresh = [m.id for m in mistakes], fresh_results(rulebook, solution, results, seed + 1)
    untrue = list(refuted(rulebook, solution, causes, fresh))
    if Random(f"{seed} {ids}").random() < UNKNOWN_SHARE:
        causes, _ = diagnosed(without(rulebook, mistakes), solution, results)
        untrue += refuted(rulebook, solution, causes, fresh)
    return Proof(ids, caught_by, [m.id for m in known], untrue=tuple(untrue)), results


def diagnosed(
    rulebook: Rulebook, solution: Mistake, results: list[Result]
) -> tuple[list[Cause], list[Mistake]]:
    with asking(rulebook, solution) as questions:
        return find_causes(rulebook, solution.stage, results, questions)


def asking(rulebook: Rulebook, solution: Mistake) -> Questions:
    return Questions(rulebook, lambda: nullcontext(MistakeCaller(rulebook, solution)), sys.maxsize)


def without(rulebook: Rulebook, mistakes: list[Mistake]) -> Rulebook:
    """One that does not know these mistakes."""
    stage, other = mistakes[0].stage, copy(rulebook)
    rest = [known for known in rulebook.mistakes(stage) if known not in mistakes]
    other.known = rulebook.known | {stage: rest}
    return other


def fresh_results(
    rulebook: Rulebook, solution: Mistake, results: list[Result], seed: int
) -> list[Result]:
    """Of some cases that the same checks have with this seed."""
    fresh = [Result(result.check) for result in results]
    for result in fresh:
        judge(result, some_cases(rulebook, result.check, seed), MistakeCaller(rulebook, solution))
    return fresh


@cache
def some_cases(rulebook: Rulebook, check: Check, seed: int) -> Batch:
    quick = [args for args in rulebook.cases(check, seed) if check.function.work(*args) <= QUICK]
    return Batch(rulebook, check.function, spread(quick, FRESH))


def refuted(
    rulebook: Rulebook, solution: Mistake, causes: list[Cause], fresh: list[Result]
) -> Iterator[str]:
    """Each claim that a call speaks against, with that call."""
    for claim in filter(None, (cause.claim for cause in causes)):
        for args in claim.refuted_by(fresh)[:1]:
            said = "no call passes" if claim.always else f"only with {claim.condition}"
            yield f"{said}, but see {args}"
    if named := [cause.mistake for cause in causes if cause.mistake]:
        fit = Fit(rulebook, [])
        model = fit.together(named)
        against = [call for call in passes_in(fresh) if not fit.agrees(model, call)]
        if against:  # a call that rests on a wrong earlier function may be right by luck
            earlier = EarlierFunctions(asking(rulebook, solution), wrong_pieces(fresh))
            against = list(filterfalse(earlier.mislead, against))
        for call in against[:1]:
            yield f"{'; '.join(each.sentence for each in named)}, but see {call.args}"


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
