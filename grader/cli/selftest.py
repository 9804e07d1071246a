from contextlib import closing
from functools import partial

import click

from ..folders import PARTS, SOLUTIONS
from ..grading import Grader, Options
from ..judge.checks import preparing
from ..kata.mistakes import of_stages
from ..kata.model import Stage
from ..kata.stages import STAGES
from ..selftest import prove
from ..source.layout import open_source
from ..workers import in_parallel
from .options import cores, grading_options, stage_options
from .output import say


@click.command()
@stage_options
@grading_options
def selftest(stages: tuple[Stage, ...], options: Options) -> None:
    """Prove the grader on skeletons, answers and mistakes.

    The skeletons must be not started, the model answers must get full marks, and each known
    mistake must be caught by the default checks and diagnosed as itself.

    \b
    Examples:
      handkata selftest
      handkata selftest --stage holdem --seed 7
    """
    stages = stages or tuple(STAGES.values())
    skeletons, answers = (
        Grader(open_source(str(folder)), options).report(stages, cores())
        for folder in (PARTS, SOLUTIONS)
    )
    unstarted = all(stage.status == "not_started" for stage in skeletons.stages)
    outcomes = [
        show(unstarted, "the skeletons are not started"),
        show(
            answers.score == answers.max_score,
            f"the model answers score {answers.score}/{answers.max_score}",
        ),
    ]
    for stage in stages:
        list(preparing(stage.checks, options.seed))
        ids = [mistake.id for mistake in of_stages(stage.id)]
        with closing(in_parallel(partial(prove, seed=options.seed), ids, cores())) as results:
            proofs = dict(results)
        for id in ids:
            proof = proofs[id]
            found = f"caught by: {'; '.join(proof.checks) or 'nothing'}" if proof else "crashed"
            if proof and not proof.holds:
                found += f". Diagnosed as: {', '.join(proof.diagnosed_as) or 'nothing'}"
            outcomes.append(show(bool(proof and proof.holds), f"{id}, {found}"))
    proved = outcomes[2:]
    say(f"{sum(proved)} of {len(proved)} known mistakes are caught and diagnosed.")
    raise SystemExit(0 if all(outcomes) else 1)


def show(good: bool, text: str) -> bool:
    say(text, "ok      " if good else "FAILED  ")
    return good
