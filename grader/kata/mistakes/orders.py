"""Mistakes in the type of a hand, and in the order of two."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, groupby, pairwise
from typing import Any

from ...model.stage import Mistake
from ..oracle.camel import Oracle
from ..oracle.orders import by_groups, group_type
from ..rules import GROUPS
from . import tools
from .parts import Wrong, numbered
from .tools import Table, changed, crash, instead, mistake, replacing, swapping, unchecked, wrapping

AS_CHARACTERS = instead("values", numbered("23456789AJKQT"))
TIE_BREAKS: dict[str, Wrong] = {
    "by-groups": by_groups,
    "sorted-down": lambda values: sorted(values, reverse=True),
    "sorted-up": sorted,
    "right-to-left": lambda values: values[::-1],
    "summed": sum,
    "highest-card": max,
    "no-tie-break": len,
    "first-card-only": lambda values: values[0],
    "last-card-ignored": lambda values: values[:4],
}


def swaps(oracle: Oracle) -> Iterator[Mistake]:
    types = oracle.rules.types
    for low, high in combinations(types, 2):
        name, sentence = f"swap-{low}-{high}".replace(" ", "-"), f"{low} and {high} are swapped"
        swap = mistake(oracle, "part1", name, sentence, swapping("levels", low, high))
        yield swap._replace(essential=(low, high) in pairwise(types))
    for low, high in pairwise(oracle.rules.ranks):
        name, sentence = f"swap-{low}-{high}", f"the ranks {low} and {high} are swapped"
        yield mistake(oracle, "part1", name, sentence, swapping("values", low, high))


def part1(oracle: Oracle) -> Table:
    table = wrong_orders(oracle) | replacing("classify", wrong_types(oracle))
    table |= wrapping("compare", wrong_comparisons) | unchecked("hand_type", "compare")
    repairs = {"too-long": lambda h: tools.resized(h) if h[5:] else h, "question-mark": tools.twos}
    return table | unchecked("hand_type", "compare", repairs=repairs)


def in_base(base: int, values: bytes) -> int:
    return sum(value * int(base**place) for place, value in enumerate(values[::-1]))


def wrong_orders(oracle: Oracle) -> Table:
    types, ranks = oracle.rules.types, oracle.rules.ranks
    tie_breaks = TIE_BREAKS | ({"right-to-left": bytes} if oracle.rules.from_right else {})
    return replacing("tie_break", tie_breaks) | {
        "low-wins": instead("values", numbered(ranks[::-1])),
        "types-reversed": instead("levels", numbered(types[::-1])),
        "type-ignored": instead("levels", dict.fromkeys([*types, "straight"], 0)),
        "characters": AS_CHARACTERS,
        "ace-low": instead("values", numbered("A" + ranks.replace("A", ""))),
        "jack-low": instead("values", numbered(oracle.rules.joker_ranks)),
        "base-ten": instead("tie_break", partial(in_base, 10)),
    }


def wrong_types(oracle: Oracle) -> dict[str, Callable[[str], str]]:
    hand_type = oracle.hand_type

    def taking(others: dict[str, str]) -> Callable[[str], str]:
        return lambda hand: others.get(hand_type(hand), hand_type(hand))

    def side_by_side(hand: str) -> str:
        runs = zip("23456", groupby(hand), strict=False)
        seen = group_type("".join(rank for rank, (_, run) in runs for _ in run))
        return hand_type(hand) if len(set(hand)) == 5 else seen

    high, pair, two_pair, three, house, four, five = GROUPS
    mixed_up = [(two_pair, pair), (three, two_pair), (two_pair, three), (house, three)]
    mixed_up += [(four, house), (house, four), (five, four), (five, high)]
    runs = list(map(set, oracle.rules.runs))
    return {
        "different-ranks-low": taking({three: two_pair, four: house}),
        "different-ranks-high": taking({two_pair: three, house: four}),
        "largest-group": taking({two_pair: pair, house: three}),
        **{f"{a}-as-{b}".replace(" ", "-"): taking({a: b}) for a, b in mixed_up},
        "straights": changed(hand_type, lambda _: "straight", lambda hand: set(hand) in runs),
        "joker": oracle.joker_type,
        "side-by-side": changed(hand_type, side_by_side),
    }


def wrong_comparisons(right: Wrong) -> dict[str, Wrong]:
    return {
        "identical-first": changed(right, lambda *_: 1, str.__eq__),
        "identical-second": changed(right, lambda *_: -1, str.__eq__),
        "identical-none": changed(right, lambda *_: None, str.__eq__),
        "identical-crash": changed(right, crash, str.__eq__),
        "same-cards-tie": changed(right, lambda *_: 0, lambda a, b: sorted(a) == sorted(b)),
        "sign-reversed": lambda first, second: right(second, first),
        "identical-unchecked": lambda first, second: 0 if first == second else right(first, second),
        "second-unchecked": lambda first, second: right(first, tools.repaired(second)),
    }


def poker_style(oracle: Oracle) -> Table:
    def sorting(key: Callable[[int, int], Any]) -> Wrong:
        """Read the cards by a key of their group's size and their rank, highest first."""
        return lambda values: sorted(values, key=lambda x: key(values.count(x), x), reverse=True)

    tie_breaks: dict[str, Wrong] = {
        "by-position": lambda values: values[::-1] if oracle.rules.from_right else values,
        "sizes-ignored": sorting(lambda size, rank: rank),
        "small-groups-first": sorting(lambda size, rank: (-size, rank)),
        "low-ranks-first": sorting(lambda size, rank: (size, -rank)),
        "groups-as-written": lambda values: list(dict(Counter(values).most_common())),
        "first-group-only": lambda values: by_groups(values)[0],
        "last-kicker-ignored": lambda values: by_groups(values)[:4],
        "position-last": lambda values: by_groups(values) + values,
    }
    table = replacing("tie_break", tie_breaks) | {"characters": AS_CHARACTERS}
    return table | unchecked("compare_poker_style", "best_and_worst_poker_style")
