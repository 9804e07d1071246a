"""Put what was seen of reuse and cost into words. They state facts, and draw no conclusion."""

from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from ..judge.checks import Outcome, Result
from ..kata.functions import COMPARE, HAND_TYPE, OUTCOME
from ..model.report import Reading
from ..model.stage import Args, Function

WARM_UP = "8642?"
PARTIALS = ["97532", "9753?", "975??", "97???", "9????", "?????"]
# Hands that no earlier call is likely to have left in a cache. The pairs tie in type, and do not.
HANDS = [("K3T57",), ("J6A44",), ("Q6Q6Q",)]
PAIRS = [("T5K73", "T5K83"), ("J4A64", "8T3T3")]
MAX_WORK = 2000  # of a call that is repeated under the slow probe
SAMPLES = 8
MAX_NAMES = 5
MAX_NAME = 60
BRUTE_FORCE = 10  # a little under 13, since each call also has work that does not grow
FLAT = 1.1  # other cards take other branches, so the counts differ a little
COMPLETIONS = 13**5
# A call that takes longer than this has work that is in none of the counted lines.
SECONDS_PER_CALL, SECONDS_PER_LINE = 0.02, 50e-6
HIDDEN = {
    "process": "work may be done in other processes",
    "table": "a table that is built in advance may hold the work",
}

Names = set[tuple[str, str]]  # files, and functions or tables in them
Code = Mapping[tuple[str, str], set[str]]  # for each such name, see Python's repeats.pieces


class Seen(NamedTuple):
    """What some calls ran of the submission's own code."""

    ran: Names
    steps: int | None  # None for too many to count
    seconds: float
    raised: bool


def unknown(why: str) -> Reading:
    return Reading("unknown", f"could not tell: {why}")


def samples(result: Result) -> list[Args]:
    """A few fast calls of a check that have valid input."""
    valid = [args for args, expected in result.calls if expected is not Outcome.REJECTED]
    spread = valid[:: len(valid) // SAMPLES + 1]
    return [args for args in spread if result.check.function.work(*args) <= MAX_WORK]


def runs_the_rules(types_suffice: bool, ran: Names, typing: Names, ordering: Names) -> bool:
    """Whether Part 1's own function ran, or all helpers of its comparison, such as a sort key."""
    entries = (COMPARE.name, HAND_TYPE.name) if types_suffice else (COMPARE.name,)
    if any(name in entries for _, name in ran & (typing | ordering)):
        return True
    helpers = {(file, name) for file, name in ordering if name != COMPARE.name}
    return bool(helpers - typing) and helpers <= ran


def reuse_reading(shared: Names, whole: bool, part1: Code, own: Code) -> Reading:
    """`shared`: Part 1's functions that the stage ran. `whole`: see runs_the_rules."""
    twice = [(first, second) for first in part1 for second in own if part1[first] & own[second]]
    facts = [f"runs Part 1's {listed(name for _, name in shared)}"] if shared else []
    if twice:
        names, files = [first[1] for first, _ in twice], [second[0] for _, second in twice]
        facts.append(f"repeats code of Part 1's {listed(names)} in {listed(files)}")
    if not facts:
        return unknown("no function of Part 1 was seen to run, and no copy of its code was found")
    if whole:
        return Reading("reused", "; ".join(facts))
    return Reading("copied" if twice else "calls_part1", "; ".join(facts))


def listed(names: Iterable[str]) -> str:
    found = sorted({name[:MAX_NAME] for name in names})
    more = f" and {len(found) - MAX_NAMES} more" if len(found) > MAX_NAMES else ""
    return ", ".join(found[:MAX_NAMES]) + more


def is_enough(seen: list[Seen]) -> bool:
    """Whether to stop before the next unknown card."""
    return seen[-1].steps is None or multiplies([each.steps or 0 for each in seen])


def multiplies(steps: list[int]) -> bool:
    """Whether each of the last two unknown cards multiplied the work by about 13."""
    return len(steps) > 3 and all(b >= a * BRUTE_FORCE > 0 for a, b in pairwise(steps[-3:]))


def growth(function: Function, watch: Callable[[Args], Seen]) -> list[Seen]:
    """A call that warms up, and then one for each of 0, 1, 2, ... unknown cards."""
    seen: list[Seen] = []
    for hand in [WARM_UP, *PARTIALS]:
        seen.append(watch((hand, "23456") if function is OUTCOME else (hand,)))
        if seen[1:] and is_enough(seen[1:]):
            break
    return seen


def cost_reading(seen: list[Seen], hidden_in: object, unit: str = "lines") -> Reading:
    """`seen` has one call for each of 0, 1, 2, ... unknown cards."""
    steps = [each.steps for each in seen if each.steps is not None]
    text = f"runs {', '.join(map(str, steps))} {unit} for 0 to {len(steps) - 1} `?`"
    counted = tuple(steps[1:])  # the report has them from one unknown card on
    if any(each.raised for each in seen):
        return unknown("a call raised an exception")
    if multiplies(steps):
        return Reading("brute_force", f"{text}: the last two each multiply the work", counted)
    if why := why_not_counted(seen, hidden_in, unit):
        return Reading("unknown", unknown(why).text, counted)
    if all(a < b for a, b in pairwise(counted)):
        return Reading("pruned", f"{text}: the work grows", counted)
    return Reading("constant" if max(counted) <= counted[0] * FLAT else "pruned", text, counted)


def why_not_counted(seen: list[Seen], hidden_in: object, unit: str) -> str:
    for unknown_cards, each in enumerate(seen):
        if each.steps is None or each.steps >= COMPLETIONS:
            return f"too many {unit} run with {unknown_cards} `?`"
    if why := HIDDEN.get(str(hidden_in)):
        return why
    if any(each.seconds > SECONDS_PER_CALL + SECONDS_PER_LINE * (each.steps or 0) for each in seen):
        return "most of the work is done inside the standard library"
    return ""
