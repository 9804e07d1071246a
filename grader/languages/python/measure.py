"""Measure a stage's cost and reuse in its child, after the checks."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from ...judge.checks import Result
from ...kata.functions import COMPARE, HAND_TYPE
from ...kata.stages import PART1, growing_function
from ...model.answers import Stopped
from ...model.report import Reading
from ...model.stage import Args, Function, Stage
from ...runner import limits
from .. import readings
from ..interface import Program
from ..readings import HANDS, PAIRS, Names, Seen
from . import repeats
from .connection import Connection
from .plans import plan_for


def measure(
    child: Connection, stage: Stage, results: list[Result], program: Program
) -> tuple[Reading | None, Reading | None]:
    if not stage.reuses:
        return None, None
    growing = growing_function(stage)
    reuse = cost = readings.unknown("the code did not run while it was measured")
    with suppress(Stopped):
        child.ask("reload", limits.PER_LOAD)
        ran: Names = set()
        if growing:
            cost, ran = measure_cost(child, growing)
        for result in results:
            if result.check.kind == "graded" and (calls := readings.samples(result)):
                ran |= watch(child, result.check.function, calls).ran
        reuse = measure_reuse(child, stage, ran, program)
    return reuse, cost if growing else None


def watch(child: Connection, function: Function, calls: Sequence[Args], file: str = "") -> Seen:
    """Make calls to the stage's file, or to another."""
    reply = child.ask("watch", limits.PER_LOAD, plan=plan_for(function), calls=calls, file=file)
    return decode_seen(reply)


def decode_seen(data: Any) -> Seen:
    match data:
        case {"ran": list(ran), "steps": int() | None, "seconds": float(), "raised": bool()}:
            if all(isinstance(pair, list) and list(map(type, pair)) == [str, str] for pair in ran):
                return Seen(set(map(tuple, ran)), data["steps"], data["seconds"], data["raised"])
    raise Stopped("bad_reply")


def measure_cost(child: Connection, function: Function) -> tuple[Reading, Names]:
    """Also return the functions that ran, since a cache may keep them from running again."""
    seen = readings.growth(function, lambda args: watch(child, function, [args]))
    hidden_in = child.ask("hiding_place", limits.PER_CALL)
    return readings.cost_reading(seen[1:], hidden_in), {name for one in seen for name in one.ran}


def measure_reuse(child: Connection, stage: Stage, ran: Names, program: Program) -> Reading:
    """Part 1's code is what its two functions run, and all of a file that it has to itself."""
    home, files = program.file_of(PART1), program.submission.files
    if not home or home in program.hung:
        return readings.unknown(f"there is no {PART1.id} that can be imported")
    typing, ordering = watch(child, HAND_TYPE, HANDS, home), watch(child, COMPARE, PAIRS, home)
    part1, own = typing.ran | ordering.ran, set(ran)
    own_file = program.file_of(stage) or home
    if own_file != home and not any((home, each.name) in ran for each in stage.functions):
        part1 |= {(home, name) for name in repeats.pieces(files[home])}
        part1 |= {(file, name) for file, name in ran if file == home}
        if all(file != own_file for file, _ in part1):
            own |= {(own_file, name) for name in repeats.pieces(files[own_file])}

    def code(names: Names) -> dict[tuple[str, str], set[str]]:
        return {(f, name): repeats.pieces(files.get(f, b"")).get(name, set()) for f, name in names}

    whole = readings.runs_the_rules(stage.reuses == "types", ran, typing.ran, ordering.ran)
    return readings.reuse_reading(ran & part1, whole, code(part1), code(own - part1))
