"""Put the measurements of reuse and cost into words."""

from itertools import pairwise

from ...judge.checks import Outcome, Result
from ...model.report import Reading
from ...model.stage import Args

MAX_WORK = 2000  # of a call that is repeated under the slow probe
SAMPLES = 40
BRUTE_FORCE = 10  # a little under 13, since each call also has work that does not grow
FLAT = 2


def unknown(why: str) -> Reading:
    return Reading("unknown", f"could not tell: {why}")


def samples(result: Result) -> list[Args]:
    """Fast calls of a check that had valid input and a right answer."""
    failing = {id(failure.args) for failure in result.failures}
    spread = result.calls[:: len(result.calls) // SAMPLES + 1]
    valid = [args for args, expected in spread if expected is not Outcome.REJECTED]
    right = [args for args in valid if id(args) not in failing]
    return [args for args in right if result.check.function.work(*args) <= MAX_WORK]


def reuse_reading(what: str, found: bool, changed: bool, table: bool) -> Reading:
    """`found`: Part 1's functions got changed inputs. `changed`: this stage's answers changed."""
    if changed:
        return Reading("reused", f"uses the {what} of part1")
    if table:
        return unknown("a table that is built in advance hides what the answers depend on")
    if not found:
        return unknown(f"no function that makes the {what} of part1 was recognised")
    return Reading("copied", f"does not use the {what} of part1")


def tries_everything(steps: list[int]) -> bool:
    """Whether each of the last two unknown cards multiplied the work by about 13."""
    return len(steps) > 2 and all(b >= a * BRUTE_FORCE for a, b in pairwise(steps[-3:]))


def cost_reading(steps: list[int], complete: bool, table: bool) -> Reading:
    """`steps` has a count for one, two, ... unknown cards. Incomplete: the next had too many."""
    if tries_everything(steps):
        verdict, text = "brute_force", "grows 13 times per unknown card: tries every completion"
    elif not complete:
        verdict, text = "unknown", f"could not tell: too many steps with {len(steps) + 1} `?`"
    elif table:
        verdict, text = "unknown", "could not tell: a table that is built in advance hides the work"
    elif max(steps) <= steps[0] * FLAT:
        verdict, text = "constant", "does not grow with the unknown cards"
    else:
        verdict, text = "pruned", "grows far less than 13 times per unknown card: skips completions"
    return Reading(verdict, text, tuple(steps))
