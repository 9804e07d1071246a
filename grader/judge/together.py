"""Call a stage in turn with the earlier ones, in one process. Code that they share must not mix
their answers up, as a shared cache or a changed table does."""

from collections.abc import Sequence

from ..model.answers import Caller
from ..model.stage import Args, Check, Function, Rulebook
from .checks import Interruption, Outcome, Result, run_checks
from .evidence import spread

LABEL = "calls in turn with the earlier stages"
PER_CHECK = 3
LIGHT = 400  # the most work of such a call: this is part of every grade that passes


def in_turn(rulebook: Rulebook, results: list[Result], earlier: Sequence[Function]) -> list[Check]:
    """Some of the stage's calls; the earlier functions on the same and on new cards; then the
    stage on those new cards."""
    old: dict[Function, list[Args]] = {}
    for result in (result for result in results if result.check.kind == "graded"):
        function = result.check.function
        some = spread(result.calls, PER_CHECK)
        valid = [args for args, expected in some if expected is not Outcome.REJECTED]
        old.setdefault(function, []).extend(a for a in valid if function.work(*a) <= LIGHT)
    new = {
        function: [
            other for args in calls for other in spread([*rulebook.similar(function, args)], 2)
        ]
        for function, calls in old.items()
    }
    between: dict[str, list[Args]] = {function.name: [] for function in earlier}
    for function in old:
        for args in old[function] + new[function]:
            for name, arguments in rulebook.depends_on(function, args, None):
                between.get(name, []).append(arguments)
    rounds = [*old.items(), *((each, between[each.name]) for each in earlier), *new.items()]
    return [fixed(function, calls) for function, calls in rounds if calls]


def fixed(function: Function, calls: list[Args]) -> Check:
    return Check(LABEL, function, lambda _: calls)


def run_in_turn(
    rulebook: Rulebook, results: list[Result], earlier: Sequence[Function], caller: Caller
) -> tuple[Result | None, Interruption | None]:
    """The first result that failed, if any. A function that is not written yet does not count."""
    checks = in_turn(rulebook, results, earlier)
    found, stop = run_checks(rulebook, checks, caller, seed=0, keep=False)
    return next((each for each in found if each.failed and not each.not_written), None), stop
