from collections.abc import Callable, Hashable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

import click

from ..common.folders import PARTS, SOLUTIONS
from ..common.workers import in_parallel
from ..grading.grader import Grader, build
from ..grading.options import Options
from ..grading.selftest import LEAST_SHARE, PAIRS, Proof, prove, prove_pair
from ..judge.checks import prepare
from ..kata.applying import applying
from ..kata.mistakes.house import KEPT
from ..kata.rulebook import rulebook_for
from ..kata.rules import Rules
from ..kata.stages import PART1, STAGES, WITH_SUITS
from ..languages.registry import open_submission
from ..model.report import Report
from ..model.stage import Stage
from .options import cores, grading_options, stage_options
from .output import say


@click.command()
@stage_options
@grading_options
def selftest(stages: tuple[Stage, ...], options: Options) -> None:
    """Test the grader on skeletons, answers and mistakes.

    The skeletons must be not started, the model answers must get full marks, and each known
    mistake must be caught by the default checks and named correctly. So must nearly all of
    a sample of pairs of mistakes. The findings must hold on fresh cases, also for some mistakes
    that are taken off the list. Under house rules, the model answers must fail Part 1 instead.

    \b
    Examples:
      handkata selftest
      handkata selftest --stage holdem --seed 7
      handkata selftest --through jokers --rules random
    """
    stages = stages or tuple(STAGES.values())
    skeletons, answers = (
        Grader(build(open_submission(str(folder), options.language), options), options).report(
            stages, cores()
        )
        for folder in (PARTS, SOLUTIONS)
    )
    not_started = all(stage.status in ("not_started", "not_measured") for stage in skeletons.stages)
    if not options.rules.is_standard:
        click.echo(f"Rules: {options.rules.spec}")
    outcomes = [show(not_started, "the skeletons are not started")]
    outcomes += check_model_answers(answers, options.rules)
    rulebook = rulebook_for(options.rules)
    singles, pairs = list[Proof](), list[Proof]()
    for stage in stages:
        prepare(rulebook, stage.checks, options.seed)
        ids = [mistake.id for mistake in applying(rulebook, stage.id)]
        singles += proofs(prove, ids, options)
        pairs += proofs(prove_pair, [(stage.id, n) for n in range(PAIRS) if ids], options)
    proved, both = (sum(proof.passed for proof in each) for each in (singles, pairs))
    say(f"In {both} of {len(pairs)} pairs of mistakes both are named; {LEAST_SHARE:.0%} must be.")
    say(f"{proved} of {len(singles)} known mistakes are caught and named.")
    outcomes += [proved == len(singles), both >= LEAST_SHARE * len(pairs)]
    outcomes.append(not any(proof.untrue for proof in pairs))
    raise SystemExit(0 if all(outcomes) else 1)


def check_model_answers(report: Report, rules: Rules) -> list[bool]:
    """They follow the standard rules, so house rules must fail them in Part 1, and say why."""
    found = []
    if not rules.is_standard:
        for stage in (stage for stage in report.stages if stage.id == PART1.id):
            only_changes = all(id.startswith(f"{PART1.id}/{KEPT}") for id in stage.mistakes)
            is_named = only_changes and len(stage.mistakes) == len(stage.findings) > 0
            found.append(show(is_named, f"the model answers fail {PART1.id}: {stage.diagnosis}"))
        unchanged = tuple(stage for stage in report.stages if STAGES[stage.id] in WITH_SUITS)
        report = replace(report, stages=unchanged)
    if report.stages:
        score = f"the model answers score {report.score}/{report.max_score}"
        where = "" if rules.is_standard else " in Hold'em"
        found.append(show(report.score == report.max_score, score + where))
    return found


def proofs(how: Callable[..., Proof], jobs: Sequence[Hashable], options: Options) -> list[Proof]:
    work = partial(how, seed=options.seed, rules=options.rules)
    with closing(in_parallel(work, jobs, cores())) as results:
        found = dict(results)
    for proof in map(found.__getitem__, jobs):
        text = (
            f"{' with '.join(proof.mistakes)}, caught by: {'; '.join(proof.caught_by) or 'nothing'}"
        )
        if proof.is_same or not proof.passed:
            text += f". Named as: {', '.join(proof.named_as) or 'nothing'}"
        text += "".join(f". A call refutes: {claim}" for claim in proof.untrue)
        show(proof.passed, text)
    return list(found.values())


def show(good: bool, text: str) -> bool:
    say(text, "ok     " if good else "FAILED ")
    return good
