"""Find what the inputs of some failing calls have, and those of passing calls mostly lack."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

Traits = set[str]

MAX_SHARED = 2
MAX_ALTERNATIVES = 3
COMMON = 0.6  # a trait that a larger share of the passing calls has says nothing
CHANCE = 0.01  # the highest allowed chance that the failing calls share a trait by accident
LEAST = 3  # failing calls for each of several alternatives
OTHERS = 10  # passing calls; with fewer, alternatives may cover nearly every input


class Condition(NamedTuple):
    """An input has all these traits, or one of them."""

    traits: tuple[str, ...]
    one_is_enough: bool = False

    def is_met(self, traits: Traits) -> bool:
        return (any if self.one_is_enough else all)(trait in traits for trait in self.traits)

    def __str__(self) -> str:
        return (", or " if self.one_is_enough else ", and ").join(self.traits)


def condition(
    failing: Sequence[Traits], passing: Sequence[Traits], independent: int
) -> Condition | None:
    """What every failing call has. None if nothing stands out.

    Only so many failures are `independent`. The others were made from them, so they can
    disprove a trait, but not show that it is no accident.
    """
    shared = all_of(failing, passing, independent)
    is_enough = shared and not any(traits.issuperset(shared) for traits in passing)
    if not is_enough and independent >= 2 * LEAST and len(passing) >= OTHERS:
        alternatives, cover_all = covering(failing, passing, LEAST)
        if cover_all and len(alternatives) > 1:
            return Condition(tuple(alternatives), one_is_enough=True)
    return Condition(tuple(shared)) if shared else None


def counted(sets: Iterable[Traits]) -> Counter[str]:
    return Counter(chain.from_iterable(sets))


def all_of(failing: Sequence[Traits], passing: Sequence[Traits], independent: int) -> list[str]:
    """Of traits that rule out equally many passing calls, the most usual one claims the least."""
    shared, usual, chosen = set.intersection(*failing), counted(passing), list[str]()
    while shared and passing and len(chosen) < MAX_SHARED:
        counts = counted(traits & shared for traits in passing)
        best = min(shared, key=lambda trait: (counts[trait], -usual[trait], len(trait), trait))
        share = (counts[best] + 1) / (len(passing) + 1)
        if share > COMMON or len(failing[0]) * share**independent > CHANCE:
            break
        chosen.append(best)
        passing = [traits for traits in passing if best in traits]
    return chosen


def covering(
    failing: Sequence[Traits], passing: Sequence[Traits], least: int
) -> tuple[list[str], bool]:
    """A few traits that no passing call has, and whether together they cover the failing ones."""
    harmless, chosen = set[str]().union(*passing), list[str]()
    while failing and passing and len(chosen) < MAX_ALTERNATIVES:
        counts = counted(traits - harmless for traits in failing)
        best = min(counts, key=lambda trait: (-counts[trait], len(trait), trait), default="")
        if counts[best] < least:
            break
        chosen.append(best)
        failing = [traits for traits in failing if best not in traits]
    return chosen, not failing


def kinds(example: Traits, failing: Sequence[Traits], passing: Sequence[Traits]) -> str:
    """Some traits that only failing calls have. This claims nothing about the others.

    The example stands under them, so the first is its own. Empty if it has no such trait.
    """
    first, _ = covering([example], passing, least=1)
    if not first:
        return ""
    others, _ = covering([each for each in failing if first[0] not in each], passing, least=1)
    return ", or ".join([*first, *others][:MAX_ALTERNATIVES])
