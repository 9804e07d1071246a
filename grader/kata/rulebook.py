"""The cases, the right answers and the known mistakes that follow from one set of rules."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, partial
from typing import Any

from ..model.answers import CHANGED_LIST, SAME_LIST
from ..model.signature import Class, Step
from ..model.stage import Args, Ask, Call, Check, Fault, Function, InvalidInput, Mistake, Stage
from .cases.dealer import Dealer
from .oracle import holdem
from .oracle.camel import Oracle
from .rules import Rules
from .stages import STAGES, TYPE_GRID, type_grid


class Rulebook:
    """`model.stage.Rulebook` describes the methods that the judge uses."""

    def __init__(self, rules: Rules, any_size: bool = True) -> None:
        """Unless integers may have any size, no total in the cases reaches 2**53."""
        self.rules, self.oracle, self.any_size = rules, Oracle(rules), any_size
        self.known: dict[str, list[Mistake]] = {}
        self.grid = type_grid(rules.types, self.oracle.hand_type)

    def checks(self, stage: Stage, exhaustive: bool = False) -> list[Check]:
        """The checks to run, with these rules' types in their grid."""
        checks = stage.checks_to_run(exhaustive)
        return [
            each._replace(grid=self.grid) if each.grid is TYPE_GRID else each for each in checks
        ]

    def cases(self, check: Check, seed: int) -> list[Args]:
        dealer = Dealer(f"{seed} {check.salt or check.label}", self.oracle, self.any_size)
        return list(check.cases(dealer))

    def code(self, name: str, mistake: Mistake | None = None) -> Any:
        """The oracle's function or class of this name, or the mistake's replacement for it."""
        if mistake and name in mistake.functions:
            return mistake.functions[name]
        return getattr(self.oracle if hasattr(self.oracle, name) else holdem, name)

    def solution(self, function: Function, mistake: Mistake | None = None) -> Callable[..., Any]:
        code: Callable[..., Any] = self.code(function.name, mistake)
        if isinstance(function.signature, Class):
            return partial(run_steps, code, function.error)
        return partial(call_on_copy, code) if function.returns_new_list else code

    @cached_property
    def catalogue(self) -> dict[str, Mistake]:
        return {mistake.id: mistake for mistake in self.mistakes(*STAGES)}

    def mistakes(self, *stage_ids: str) -> list[Mistake]:
        from .mistakes import mistakes_of  # a grade that passes has no need for them

        for id in stage_ids:
            if id not in self.known:
                self.known[id] = list(mistakes_of(self.oracle, id))
        return [mistake for id in stage_ids for mistake in self.known[id]]

    def combined(self, mistakes: Sequence[Mistake]) -> Mistake:
        from .mistakes.tools import mistake

        changes = {key: change for each in mistakes for key, change in each.changes.items()}
        together = mistake(self.oracle, mistakes[0].stage, "", "", changes)
        return together._replace(exact=any(each.exact for each in mistakes))

    def guesses(self, stage_id: str, ask: Ask) -> list[Mistake]:
        from .mistakes.guesses import guesses_for

        return list(guesses_for(self.oracle, stage_id, self.mistakes(stage_id), ask))

    def traits(self, function: Function, args: Args) -> set[str]:
        return function.clues.traits(self.oracle, *args)

    def fault(self, function: Function, args: Args, piece: int, expected: Any, given: Any) -> Fault:
        faults = function.clues.faults
        if len(faults) > 1:
            expected, given = expected[piece], given and given[piece]
        return faults[piece](self.oracle, args, expected, given)

    def similar(self, function: Function, args: Args) -> Iterable[Args]:
        return (other for other in function.clues.similar(self.oracle, *args) if other != args)

    def simpler(self, function: Function, args: Args) -> Iterable[Args]:
        return (other for other in function.clues.simpler(self.oracle, *args) if other != args)

    def depends_on(self, function: Function, args: Args, value: Any) -> Iterable[Call]:
        return function.depends_on(self.oracle, args, value)


@cache
def shared_rulebook(rules: Rules, any_size: bool) -> Rulebook:
    return Rulebook(rules, any_size)


def rulebook_for(rules: Rules, any_size: bool = True) -> Rulebook:
    """The same object each time, so that its cases are made once."""
    return shared_rulebook(rules, any_size)


def run_steps(cls: Any, error: str | None, steps: list[Step]) -> list[str]:
    objects: dict[int, Any] = defaultdict(cls.create)
    results = []
    for step in steps:
        try:
            results.append(getattr(objects[step.target], step.method)(*step.args))
        except InvalidInput:
            if not step.may_be_rejected:
                raise
            results.append(error)
    return [result for result in results if result is not None]


def call_on_copy(function: Callable[[list[str]], object], items: list[str]) -> object:
    copy = list(items)
    result = function(copy)
    if copy != items:
        return CHANGED_LIST
    return SAME_LIST if result is copy else result
