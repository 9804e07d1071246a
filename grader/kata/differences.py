"""Say how one set of rules differs from another."""

from collections.abc import Sequence
from itertools import combinations

from .rules import STRAIGHT, Rules


def differences(old: Rules, new: Rules) -> list[str]:
    """A sentence on each change."""
    found = []
    if new.has_straights and not old.has_straights:
        found.append(
            "There is a new type, straight: five neighbours in the order of the ranks, written in "
            f"any order. It ranks {place_of_straight(new)}"
        )
    if old.has_straights and not new.has_straights:
        found.append("There are no straights any more: five different ranks are a high card")
    if types := of_types(old.types, new.types):
        found.append(types)
    if new.ranks != old.ranks:
        found.append(of_ranks(old.ranks, new.ranks))
    if new.from_right != old.from_right:
        found.append(f"within a type, hands are compared from the {new.side}, not the {old.side}")
    return [f"{sentence[0].upper()}{sentence[1:]}." for sentence in found]


def place_of_straight(rules: Rules) -> str:
    at = rules.types.index(STRAIGHT)
    if at == 0:
        return "below all other types"
    if at == len(rules.types) - 1:
        return "above all other types"
    return f"between {rules.types[at - 1]} and {rules.types[at + 1]}"


def turned_pairs(old: Sequence[str], new: Sequence[str]) -> list[tuple[str, str]]:
    """Each new winner with a loser that used to beat it, the furthest apart first."""
    shared = [each for each in old if each in new]
    pairs = [(a, b) for a, b in combinations(shared, 2) if new.index(a) > new.index(b)]
    return sorted(pairs, key=lambda pair: new.index(pair[1]) - new.index(pair[0]))


def of_types(old: Sequence[str], new: Sequence[str]) -> str:
    """Empty if the types that both have are in the same order."""
    pairs = turned_pairs(old, new)
    if not pairs:
        return ""
    first = "{} beats {}".format(*pairs[0])
    return first if len(pairs) == 1 else f"{first}, and the whole order is {' < '.join(new)}"


def of_ranks(old: str, new: str) -> str:
    order = f"the ranks rise in the order {' '.join(new)}"
    for end, rank in {"lowest": new[0], "highest": new[-1]}.items():
        if old.replace(rank, "") == new.replace(rank, ""):
            return f"{rank} is the {end} rank, so {order}"
    return order
