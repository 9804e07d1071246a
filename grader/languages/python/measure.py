"""Measure a stage's cost and reuse in its child, after the checks."""

from contextlib import suppress

from ...judge.checks import Batch, Result, judge
from ...kata.functions import COMPARE, HAND_TYPE, OUTCOME
from ...kata.rulebook import Rulebook
from ...kata.stages import PART1, growing_function
from ...model.answers import Stopped
from ...model.report import Reading
from ...model.stage import Function, Stage
from ...model.submission import Submission
from ...runner import limits
from . import layout, readings
from .connection import Connection
from .plans import plan_for

PARTIALS = ["8642?", "9753?", "975??", "97???", "9????", "?????"]  # the first is to warm up
SAMPLE_HANDS = ["3K5T7", "K2468", "4A4J6", "4A4Q6", "T3T38", "68666", "Q6QQQ"]


def measure(
    child: Connection, stage: Stage, results: list[Result], rulebook: Rulebook, work: Submission
) -> tuple[Reading | None, Reading | None]:
    if not stage.reuses:
        return None, None
    growing = growing_function(stage)
    reuse = cost = readings.unknown("the code did not run while it was measured")
    with suppress(Stopped):
        child.ask("reload", limits.PER_LOAD)
        if growing:
            cost = measure_cost(child, growing)
        reuse = measure_reuse(child, stage.reuses, layout.file_of(work, PART1), results, rulebook)
    return reuse, cost if growing else None


def measure_cost(child: Connection, function: Function) -> Reading:
    warm_up, *calls = [(hand, "23456") if function is OUTCOME else (hand,) for hand in PARTIALS]
    plan = plan_for(function)
    child.ask("call", limits.PER_CALL, plan=plan, calls=[warm_up])
    steps: list[int] = []
    for args in calls:
        count = child.ask("steps", limits.PER_LOAD, plan=plan, args=args)
        if not isinstance(count, int):
            break
        steps.append(count)
        if readings.tries_everything(steps):
            break
    table = bool(child.ask("tables", limits.PER_CALL))
    return readings.cost_reading(steps, len(steps) == len(calls), table)


def measure_reuse(
    child: Connection, what: str, file: str | None, results: list[Result], rulebook: Rulebook
) -> Reading:
    """Give Part 1's functions changed hands, and see whether right answers become wrong."""
    if not file:
        return readings.unknown(f"there is no {PART1.id}")
    oracle, ranks = rulebook.oracle, rulebook.rules.ranks
    found = child.ask(
        "change_inputs",
        limits.PER_LOAD,
        file=file,
        comparison=COMPARE.name,
        classifier=HAND_TYPE.name if what == "types" else None,
        samples=[(hand, oracle.hand_type(hand)) for hand in oracle.rank_hands(SAMPLE_HANDS)],
        change=(ranks, ranks[0] * len(ranks) if what == "types" else ranks[::-1]),
    )
    tried = 0
    for result in results:
        if result.check.kind == "graded" and (calls := readings.samples(result)):
            again = Result(result.check)
            judge(again, Batch(rulebook, result.check.function, calls), child)
            tried += len(calls)
            if again.failed:
                return readings.reuse_reading(what, bool(found), changed=True, table=False)
    if tried < readings.SAMPLES:
        return readings.unknown("too few answers are right")
    table = bool(child.ask("tables", limits.PER_CALL))
    return readings.reuse_reading(what, bool(found), changed=False, table=table)
