"""Measure a stage's cost and reuse in its child, once the checks are over."""

from contextlib import suppress

from .answers import Stopped
from .judge import evidence
from .judge.checks import Batch, Result, judge
from .kata.model import Reuse, Stage
from .kata.stages import STAGES
from .report import Reading
from .runner.remote import PER_IMPORT, Remote
from .source.submission import Submission


def probe(
    remote: Remote, stage: Stage, results: list[Result], submission: Submission
) -> tuple[Reading | None, Reading | None]:
    """The readings of reuse and of cost, for a stage that has them."""
    if not stage.reuse:
        return None, None
    reuse = cost = evidence.unknown("the code did not run under observation")
    with suppress(Stopped):
        remote.ask("reload", PER_IMPORT)
        if stage.growth:
            cost = measure_cost(remote, stage)
        earlier = submission.file_of(STAGES[stage.reuse.stage])
        reuse = observe_reuse(remote, stage.reuse, earlier, results)
    return reuse, cost if stage.growth else None


def measure_cost(remote: Remote, stage: Stage) -> Reading:
    (name, warm_up), *calls = stage.growth
    remote.ask("call", name=name, calls=[warm_up])
    steps: list[int] = []
    for name, args in calls:
        count = remote.ask("steps", PER_IMPORT, name=name, args=args)
        if not isinstance(count, int):
            break
        steps.append(count)
        if evidence.tries_everything(steps):
            break
    return evidence.cost_reading(steps, len(steps) == len(calls), bool(remote.ask("tables")))


def observe_reuse(remote: Remote, reuse: Reuse, file: str | None, results: list[Result]) -> Reading:
    """Disturb the earlier stage's functions, and see whether right answers turn wrong."""
    if not file:
        return evidence.unknown(f"there is no {reuse.stage}")
    found = remote.ask("disturb", PER_IMPORT, file=file, **reuse.plan)
    tried = 0
    for result in results:
        if result.check.kind == "graded" and (calls := evidence.samples(result)):
            again = Result(result.check)
            judge(again, Batch(result.check.function, calls), remote)
            tried += len(calls)
            if again.failed:
                return evidence.reuse_reading(reuse, bool(found), changed=True, table=False)
    if tried < evidence.SAMPLES:
        return evidence.unknown("too few answers are right")
    return evidence.reuse_reading(reuse, bool(found), False, bool(remote.ask("tables")))
