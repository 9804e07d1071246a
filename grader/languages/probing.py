"""Measure a stage's reuse and cost with a driver that has switches. See suites/DRIVERS.md."""

from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from functools import partial

from ..judge.checks import Result
from ..kata.functions import COMPARE, HAND_TYPE
from ..kata.rulebook import rulebook_for
from ..kata.rules import STANDARD
from ..kata.stages import PART1, growing_function
from ..model.answers import Stopped
from ..model.report import Reading
from ..model.stage import Args, Function, InvalidInput, Stage
from ..runner import wire
from ..suites.driver import Driver
from . import readings
from .layout import Layout
from .readings import HANDS, PAIRS, Names, Seen

A_TABLE = 13**4  # steps while the code loads, or in its first call
MAX_FORWARDED = 200  # the work of a call whose comparisons go to the grader and back
LOOP = "*"  # after the name of a function in which a loop ran

Start = Callable[[], AbstractContextManager[Driver]]
Calls = list[tuple[Function, Args]]


def measure(
    start: Start, stage: Stage, results: list[Result], layout: Layout
) -> tuple[Reading | None, Reading | None]:
    if not stage.reuses:
        return None, None
    growing = growing_function(stage)
    reuse = cost = readings.unknown("the code did not run while it was measured")
    graded = [result for result in results if result.check.kind == "graded"]
    calls = [(r.check.function, args) for r in graded for args in readings.samples(r)]
    with suppress(Stopped), start() as driver:
        has_part1 = bool(layout.file_of(PART1))
        loading = [watch(driver, HAND_TYPE, ("72943",))] if has_part1 else []
        seen = readings.growth(growing, partial(watch, driver, growing)) if growing else []
        if growing:
            has_table = any((each.steps or 0) >= A_TABLE for each in [*loading, seen[0]])
            cost = readings.cost_reading(seen[1:], "table" if has_table else "", "steps")
        seen += [watch(driver, *call) for call in calls]
        ran = {name for each in seen for name in each.ran}
        reuse = readings.unknown(f"there is no {PART1.id}")
        if has_part1:
            reuse = reuse_of(
                driver, stage, ran, layout, partial(follows_compare, start, driver, calls)
            )
    return reuse, cost if growing else None


def reuse_of(
    driver: Driver, stage: Stage, ran: Names, layout: Layout, follows: Callable[[], bool]
) -> Reading:
    """Part 1's code is what its two functions run."""
    typing = {name for args in HANDS for name in watch(driver, HAND_TYPE, args).ran}
    ordering = {name for args in PAIRS for name in watch(driver, COMPARE, args).ran}
    if not (shared := without_loops(ran & (typing | ordering))):
        return readings.unknown("no function of Part 1 was seen to run")
    entries = {layout.spelled(each.name): each.name for each in (HAND_TYPE, COMPARE)}
    home = layout.file_of(PART1)

    def plain(names: Names) -> Names:
        """Only Part 1's own two functions get the kata's names."""
        return {
            (f, entries.get(name, f".{name}") if f == home else f".{name}")
            for f, name in without_loops(names)
        }

    whole = readings.runs_the_rules(stage.reuses == "types", *map(plain, (ran, typing, ordering)))
    if stage.reuses == "order" and (home, COMPARE.name) in plain(ran):
        whole = follows()
    elif stage.reuses == "order" and (home, layout.spelled(COMPARE.name) + LOOP) in ordering:
        whole = False  # `compare` itself holds a part of the order, so its helpers are not all
    return readings.reuse_reading(shared, whole, {}, {})


def without_loops(names: Names) -> Names:
    return {(file, name) for file, name in names if not name.endswith(LOOP)}


def follows_compare(start: Start, driver: Driver, calls: Calls) -> bool:
    """Whether an answer changes with the opposite order behind `compare`. A new process has no
    earlier answers in a cache."""
    small = [(f, args) for f, args in calls if f.work(*args) <= MAX_FORWARDED]
    with start() as other:
        return any(probe(other, "ask", *c)[1] != probe(driver, "own", *c)[1] for c in small)


def watch(driver: Driver, function: Function, args: Args) -> Seen:
    return probe(driver, "own", function, args)[0]


def probe(driver: Driver, mode: str, function: Function, args: Args) -> tuple[Seen, str]:
    """What one call of the candidate's own function ran, and its result."""
    driver.request("probe", mode, function.name, *args)
    while True:
        match driver.next_reply():
            case ["call", COMPARE.name, first, second]:
                driver.reply(f"ok\t{opposite_order(first, second)}")
            case ["call", *_]:
                driver.reply("own")
            case ["measured", steps, seconds, outcome, result, "[", *fields, "]"]:
                names = list(map(wire.unescaped, fields))
                pairs = zip(names[::2], names[1::2], strict=False)
                ran = {(driver.files[file], name) for file, name in pairs if file in driver.files}
                with suppress(ValueError):
                    return Seen(ran, int(steps), float(seconds), outcome != "ok"), result
                raise Stopped("bad_reply")
            case _:
                raise Stopped("bad_reply")


def opposite_order(first: str, second: str) -> int:
    with suppress(InvalidInput):
        return -rulebook_for(STANDARD).oracle.compare(first, second)
    return 0
