"""Describe failing calls that no known mistake explains, without a guess at the cause."""

from collections import Counter

from ..model.answers import BrokenRule, Raised
from ..model.notation import Notation
from ..model.stage import Rulebook
from .checks import is_not_written, normalised
from .groups import Group

SAMPLE = 500  # of the passing calls, to see which traits make the failing ones different
COMMON = 0.75  # a trait that a larger share of them has says nothing
CHANCE = 0.01  # the highest allowed chance that the failing calls share a trait by accident


def is_shuffled(found: object, expected: object) -> bool:
    if isinstance(found, list) and isinstance(expected, list):
        return sorted(found) == sorted(expected)
    return False


def symptom(group: Group, notation: Notation) -> str:
    """What all the failing calls do."""
    function, error = group.function, notation.error(group.function)
    to_raise, _, raised = notation.verbs
    general = "was wrong" if group.valid else f"did not {to_raise} {error}"
    symptoms = set()
    for failure in group.failures:
        found = normalised(function, failure.args, failure.answer)
        if isinstance(failure.answer, Raised):
            instead = "" if group.valid else f" instead of {error}"
            symptoms.add(f"{raised} {failure.answer.name}{instead}")
        elif is_shuffled(found, failure.expected):
            symptoms.add("gave the right items in the wrong order")
        elif isinstance(found, BrokenRule) and group.valid:
            symptoms.add(found.what)
        else:
            symptoms.add(general)
    return symptoms.pop() if len(symptoms) == 1 else general


def shared_traits(group: Group, rulebook: Rulebook) -> list[str]:
    """Up to two traits of every failing call that many passing calls lack, and not by chance."""
    shared = rulebook.traits(group.function, group.simplest.args)
    tried = len(shared)
    for failure in group.failures:
        shared = shared & rulebook.traits(group.function, failure.args)
        if not shared:
            return []
    sample = group.passes[:: len(group.passes) // SAMPLE + 1]
    others = [rulebook.traits(group.function, args) for args, _ in sample]
    chosen: list[str] = []
    while others and len(chosen) < 2:
        counts = Counter(trait for found in others for trait in found & shared)
        best = min(shared, key=lambda trait: (counts[trait], len(trait), trait))
        share = (counts[best] + 1) / (len(others) + 1)
        if share > COMMON or tried * share ** len(group.failures) > CHANCE:
            break
        chosen.append(best)
        others = [found for found in others if best in found]
    return chosen


def describe(group: Group, rulebook: Rulebook, notation: Notation, all_kept: bool = True) -> str:
    """A sentence that is true of the failing calls."""
    name, count, what = (
        notation.name(group.function.name),
        len(group.failures),
        symptom(group, notation),
    )
    if not group.passes and all(map(is_not_written, group.failures)):
        return f"{name} is not written yet"
    if not all_kept:
        return f"{name} {what} in more than {count:,} calls"
    calls = "calls" if group.valid else "calls with invalid input"
    sentence = f"{name} {what} in {count:,} of {count + len(group.passes):,} {calls}"
    traits = shared_traits(group, rulebook)
    return f"{sentence}; every failing call has {' and '.join(traits)}" if traits else sentence
