"""Put the probes' measurements of reuse and cost into words."""

from itertools import pairwise

from ..kata.model import Args, Reuse
from ..report import Reading
from .checks import Outcome, Result

MAX_WORK = 2000  # of a call that is repeated under the slow probe
SAMPLES = 40
BRUTE_FORCE = 10  # a little under 13, since each call also has work that does not grow
FLAT = 2


def unknown(why: str) -> Reading:
    return Reading("unknown", f"could not tell: {why}")


def samples(result: Result) -> list[Args]:
    """Cheap calls of a check that were legal and right."""
    failing = {id(failure.args) for failure in result.failures}
    spread = result.calls[:: len(result.calls) // SAMPLES + 1]
    return [
        args
        for args, due in spread
        if due is not Outcome.REFUSED
        and id(args) not in failing
        and result.check.function.work(*args) <= MAX_WORK
    ]


def reuse_reading(reuse: Reuse, found: bool, changed: bool, table: bool) -> Reading:
    """`found`: the earlier stage's functions were disturbed. `changed`: so were these answers."""
    if changed:
        return Reading("reused", f"goes through the {reuse.what} of {reuse.stage}")
    if table:
        return unknown("a table that is built ahead hides what the answers depend on")
    if not found:
        return unknown(f"no function that makes the {reuse.what} of {reuse.stage} was recognised")
    return Reading(
        "copied", f"bypasses the {reuse.what} of {reuse.stage} with its own copy of the rules"
    )


def tries_everything(steps: list[int]) -> bool:
    """Whether each of the last two unknown cards multiplied the work about 13-fold."""
    return len(steps) > 2 and all(b >= a * BRUTE_FORCE for a, b in pairwise(steps[-3:]))


def cost_reading(steps: list[int], complete: bool, table: bool) -> Reading:
    """`steps` has a count for one, two, ... unknown cards. Incomplete: the next had too many."""
    if tries_everything(steps):
        verdict, text = "brute_force", "grows 13-fold per unknown card: tries every completion"
    elif not complete:
        verdict, text = "unknown", f"could not tell: too many steps with {len(steps) + 1} `?`"
    elif table:
        verdict, text = "unknown", "could not tell: a table that is built ahead hides the work"
    elif max(steps) <= steps[0] * FLAT:
        verdict, text = "constant", "does not grow with the unknown cards"
    else:
        verdict, text = "pruned", "grows far less than 13-fold per unknown card: skips completions"
    return Reading(verdict, text, tuple(steps))
