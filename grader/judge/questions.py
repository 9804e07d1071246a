"""Further calls to a candidate's code, made to find out why a stage failed."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager, ExitStack
from typing import Any

from ..model.answers import Caller, Stopped
from ..model.stage import Args, Check, Function, Rulebook
from .checks import Batch, Outcome, Result, judge, value_in

Start = Callable[[], AbstractContextManager[Caller]]  # gives a new process with the code loaded


class Questions(ExitStack):
    """Asks in one process, until `close` ends it. Once the code has hung, it asks no more."""

    def __init__(self, rulebook: Rulebook, start: Start, work: int) -> None:
        """`work` limits all the calls together, as `Function.work` counts it. See `top_up`."""
        super().__init__()
        self.rulebook, self.start, self.work_left = rulebook, start, work
        self.reserve = work // 2
        self.caller: Caller | None = None
        self.results: list[Result] = []

    def ask(self, function: Function, calls: Iterable[Args]) -> Result:
        """The result lacks the calls that there is no time for."""
        asked = []
        for args in calls:
            if (work := function.work(*args)) <= self.work_left:
                self.work_left -= work
                asked.append(args)
        result = Result(Check("", function, lambda _: asked))
        try:
            if asked:
                judge(result, Batch(self.rulebook, function, asked), self.connected())
        except Stopped:
            self.work_left, self.reserve = -1, 0
        self.results.append(result)
        return result

    def top_up(self) -> None:
        """Half as much work is kept for testing claims, which comes last."""
        self.work_left, self.reserve = self.work_left + self.reserve, 0

    def connected(self) -> Caller:
        if not self.caller:
            self.caller = self.enter_context(self.start())
            self.callback(setattr, self, "caller", None)
        return self.caller

    def values(self, function: Function, calls: Sequence[Args]) -> list[Any]:
        """See `model.stage.Ask`."""
        result = self.ask(function, calls)
        found = {id(args): value for args, value in result.calls if value is not Outcome.REJECTED}
        found |= {id(each.args): value_in(function, each.answer) for each in result.failures}
        return [found.get(id(args)) for args in calls]
