"""Say what the wrong answers have in common: a known mistake, or else only what is certain."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from ..answers import Raised, decode
from ..child.calls import attempt, bind
from ..child.plain import room_for
from ..kata import oracle
from ..kata.model import Args, Function, Mistake
from .checks import Failure, Misshapen, Outcome, Result, gist, is_right

SAMPLE = 500  # of the passing calls, for telling which traits set the failing ones apart
COMMON = 0.75  # a trait that more of them have says nothing
CHANCE = 0.01  # that the failing calls share some such trait by accident


@dataclass(eq=False)
class Group:
    """One function's calls on legal input, or on input that it must refuse."""

    function: Function
    legal: bool
    failures: list[Failure] = field(default_factory=list)
    passes: list[tuple[Args, object]] = field(default_factory=list)

    @property
    def simplest(self) -> Failure:
        return min(self.failures, key=simplicity)


def simplicity(failure: Failure) -> tuple[int, int, str]:
    text = repr(failure.args)
    return failure.check.function.work(*failure.args), len(text), text


def grouped(results: Iterable[Result]) -> list[Group]:
    groups: dict[tuple[Function, bool], Group] = {}

    def group(function: Function, due: object) -> Group:
        key = function, due is not Outcome.REFUSED
        return groups.get(key) or groups.setdefault(key, Group(*key))

    for result in results:
        function = result.check.function
        failing = {id(failure.args) for failure in result.failures}
        for failure in result.failures:
            group(function, failure.due).failures.append(failure)
        for args, due in result.calls:
            if id(args) not in failing:
                group(function, due).passes.append((args, due))
    return sorted(groups.values(), key=lambda group: not group.legal)


def explained_by(mistake: Mistake, groups: list[Group]) -> list[Group]:
    """The groups in which the mistake errs, if it gives the candidate's answers in all of them."""
    wrong = oracle.solution(**mistake.functions)

    def answer(group: Group, args: Args) -> object:
        return decode(attempt(bind(wrong, group.function.name), args, ""), room_for(args))[0]

    def right(group: Group, calls: Iterable[tuple[Args, object]]) -> Iterator[bool]:
        return (is_right(group.function, args, due, answer(group, args)) for args, due in calls)

    def alike(group: Group, failure: Failure) -> bool:
        ours, theirs = (
            gist(group.function, failure.args, one)
            for one in (answer(group, failure.args), failure.answer)
        )
        if not group.legal:  # code that does not refuse bad input may do anything with it
            return ours is not Outcome.REFUSED
        return ours == theirs or (isinstance(ours, Outcome) and isinstance(theirs, Outcome))

    touched = [group for group in groups if group.function.name in mistake.functions]
    matched = [g for g in touched if g.failures and all(alike(g, f) for f in g.failures)]
    if matched and all(
        all(right(group, group.passes))
        and (group in matched or all(right(group, ((f.args, f.due) for f in group.failures))))
        for group in touched
    ):
        return matched
    return []


def known_mistakes(catalogue: Iterable[Mistake], groups: list[Group]) -> dict[Group, Mistake]:
    """The mistake that explains each failing group, where there is one; the widest wins."""
    matches = [(explained_by(mistake, groups), mistake) for mistake in catalogue]
    found: dict[Group, Mistake] = {}
    for matched, mistake in sorted(matches, key=lambda match: -len(match[0])):
        if found.keys().isdisjoint(matched):
            found |= dict.fromkeys(matched, mistake)
    return found


def is_shuffled(found: object, due: object) -> bool:
    return isinstance(found, list) and isinstance(due, list) and sorted(found) == sorted(due)


def symptom(group: Group) -> str:
    """What all the failing calls do."""
    function = group.function
    symptoms = set()
    for failure in group.failures:
        found = gist(function, failure.args, failure.answer)
        if isinstance(failure.answer, Raised) and not isinstance(found, Misshapen):
            instead = "" if group.legal else f" instead of {function.error}"
            symptoms.add(f"raised {failure.answer.classes[0]}{instead}")
        elif is_shuffled(found, failure.due):
            symptoms.add("gave the right items in the wrong order")
        else:
            symptoms.add(found.why if isinstance(found, Misshapen) and group.legal else "")
    only = symptoms.pop() if len(symptoms) == 1 else ""
    return only or ("was wrong" if group.legal else f"did not raise {function.error}")


def shared_traits(group: Group) -> list[str]:
    """Up to two traits of every failing call that many passing calls lack, and not by chance."""
    traits = group.function.traits
    shared = traits(*group.simplest.args)
    tried = len(shared)
    for failure in group.failures:
        shared = shared and shared & traits(*failure.args)
    sample = group.passes[:: len(group.passes) // SAMPLE + 1] if shared else []
    others = [traits(*args) for args, _ in sample]
    chosen: list[str] = []
    while others and shared and len(chosen) < 2:
        counts = Counter(trait for found in others for trait in found & shared)
        best = min(shared, key=lambda trait: (counts[trait], len(trait), trait))
        share = (counts[best] + 1) / (len(others) + 1)
        if share > COMMON or tried * share ** len(group.failures) > CHANCE:
            break
        chosen.append(best)
        others = [found for found in others if best in found]
    return chosen


def describe(group: Group, all_kept: bool = True) -> str:
    """A sentence that is true of the failing calls, without a guess at the cause."""
    name, count, what = group.function.name, len(group.failures), symptom(group)
    if "NotImplementedError" in what and not group.passes:
        return f"{name} is not written yet"
    if not all_kept:
        return f"{name} {what} in more than {count:,} calls"
    calls = "calls" if group.legal else "calls with bad input"
    sentence = f"{name} {what} in {count:,} of {count + len(group.passes):,} {calls}"
    traits = shared_traits(group)
    return f"{sentence}; every failing call has {' and '.join(traits)}" if traits else sentence
