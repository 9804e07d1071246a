from contextlib import closing
from functools import partial

import click

from ..common.folders import PARTS, SOLUTIONS
from ..common.workers import in_parallel
from ..grading.grader import Grader, Options, build
from ..grading.selftest import prove
from ..judge.checks import prepare
from ..kata.rulebook import rulebook_for
from ..kata.stages import STAGES
from ..languages.registry import open_submission
from ..model.stage import Stage
from .options import cores, grading_options, stage_options
from .output import say


@click.command()
@stage_options
@grading_options
def selftest(stages: tuple[Stage, ...], options: Options) -> None:
    """Test the grader on skeletons, answers and mistakes.

    The skeletons must be not started, the model answers must get full marks, and each known
    mistake must be caught by the default checks and named correctly.

    \b
    Examples:
      handkata selftest
      handkata selftest --stage holdem --seed 7
    """
    stages = stages or tuple(STAGES.values())
    skeletons, answers = (
        Grader(build(open_submission(str(folder), options.language), options), options).report(
            stages, cores()
        )
        for folder in (PARTS, SOLUTIONS)
    )
    not_started = all(stage.status in ("not_started", "not_measured") for stage in skeletons.stages)
    score = f"the model answers score {answers.score}/{answers.max_score}"
    outcomes = [show(not_started, "the skeletons are not started")]
    outcomes.append(show(answers.score == answers.max_score, score))
    rulebook = rulebook_for(options.rules)
    work = partial(prove, seed=options.seed, rules=options.rules)
    for stage in stages:
        prepare(rulebook, stage.checks, options.seed)
        ids = [mistake.id for mistake in rulebook.mistakes(stage.id)]
        with closing(in_parallel(work, ids, cores())) as results:
            proofs = dict(results)
        for id in ids:
            proof = proofs[id]
            found = f"caught by: {'; '.join(proof.caught_by) or 'nothing'}"
            if not proof.passed:
                found += f". Named as: {', '.join(proof.named_as) or 'nothing'}"
            outcomes.append(show(proof.passed, f"{id}, {found}"))
    proved = outcomes[2:]
    say(f"{sum(proved)} of {len(proved)} known mistakes are caught and named.")
    raise SystemExit(0 if all(outcomes) else 1)


def show(good: bool, text: str) -> bool:
    say(text, "ok     " if good else "FAILED ")
    return good
