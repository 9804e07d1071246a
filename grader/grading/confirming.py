"""Give the exhaustive checks to a stage that has passed the others.

They make far more calls than a candidate was told to expect. So code that only runs out of time
or memory over all of them is not wrong: its checks are left as not run.
"""

from ..judge.checks import Batch, Interruption, Result, is_crash, judge, run_checks
from ..judge.questions import Start
from ..kata.rulebook import Rulebook
from ..model.answers import Stopped
from ..model.stage import Args, Check, Stage


def confirm(
    rulebook: Rulebook, stage: Stage, start: Start, seed: int
) -> tuple[list[Result], Interruption | None]:
    """A crash or a stop counts only if that one call has it in a new process too."""

    def is_right_alone(check: Check, args: Args) -> bool:
        result = Result(check)
        with start() as caller:
            try:
                judge(result, Batch(rulebook, check.function, [args]), caller)
            except Stopped:
                return False
        return result.is_all_right

    results = []
    checks = [check for check in rulebook.checks(stage, True) if check.kind == "exhaustive"]
    for check in checks:
        with start() as caller:
            (result,), stop = run_checks(rulebook, [check], caller, seed)
        failures = result.failures
        if failures and all(map(is_crash, failures)) and is_right_alone(check, failures[0].args):
            result = Result(check)
        results.append(result)
        if stop and stop.args and not is_right_alone(check, stop.args):
            return results, stop
    return results, None
