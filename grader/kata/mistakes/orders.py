"""Mistakes in the type of a hand, and in the order of two."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, groupby, pairwise
from typing import Any

from ...model.stage import Mistake
from ..oracle.camel import Oracle
from ..oracle.orders import Key, by_groups, compare, hand_type, order
from ..rules import GROUPS, Rules
from . import tools
from .tools import Table, Wrong, changed, crash, replacing, swapped, unchecked

AS_CHARACTERS = "23456789AJKQT"


def comparing(function: str, keys: dict[str, Key]) -> Table:
    return replacing(function, {name: partial(compare, key) for name, key in keys.items()})


def swaps(rules: Rules) -> Iterator[Mistake]:
    for low, high in combinations(rules.types, 2):
        wrong = partial(compare, order(rules._replace(types=swapped(rules.types, low, high))))
        name, sentence = f"swap-{low}-{high}".replace(" ", "-"), f"{low} and {high} are swapped"
        essential = (low, high) in pairwise(rules.types)
        yield Mistake(name, "part1", sentence, {"compare": wrong}, essential)
    for low, high in pairwise(rules.ranks):
        ranks = "".join(swapped(rules.ranks, low, high))
        wrong = partial(compare, order(rules._replace(ranks=ranks)))
        sentence = f"the ranks {low} and {high} are swapped"
        yield Mistake(f"swap-{low}-{high}", "part1", sentence, {"compare": wrong})


def part1(oracle: Oracle) -> Table:
    both: dict[str, Any] = {"hand_type": hand_type, "compare": oracle.compare}
    table = comparing("compare", wrong_orders(oracle))
    for name, classify in wrong_types(oracle).items():
        key = type_key(oracle, classify)
        table[name] = {"hand_type": classify, "compare": partial(compare, key)}
    table |= replacing("compare", wrong_comparisons(oracle.compare)) | unchecked(**both)
    repairs = {"too-long": lambda h: tools.resized(h) if h[5:] else h, "question-mark": tools.twos}
    return table | unchecked(repairs, **both)


def wrong_orders(oracle: Oracle) -> dict[str, Key]:
    rules = oracle.rules
    return {
        "by-groups": order(rules, by_groups),
        "sorted-down": order(rules, lambda values: sorted(values, reverse=True)),
        "sorted-up": order(rules, sorted),
        "right-to-left": order(rules, lambda values: values[::-1]),
        "summed": order(rules, sum),
        "highest-card": order(rules, max),
        "no-tie-break": order(rules, len),
        "first-card-only": order(rules, lambda values: values[0]),
        "last-card-ignored": order(rules, lambda values: values[:4]),
        "low-wins": order(rules._replace(ranks=rules.ranks[::-1])),
        "types-reversed": order(rules._replace(types=rules.types[::-1])),
        "type-ignored": lambda hand: oracle.key(hand)[1],
        "characters": order(rules._replace(ranks=AS_CHARACTERS)),
        "ace-low": order(rules._replace(ranks="A" + rules.ranks.replace("A", ""))),
        "jack-low": oracle.jack_low_key,
        "base-ten": order(rules, lambda values: sum(v * 10**i for i, v in enumerate(values[::-1]))),
    }


def type_key(oracle: Oracle, classify: Callable[[str], str]) -> Key:
    types = list(oracle.rules.types)
    types.insert(types.index("three of a kind") + 1, "straight")
    return lambda hand: (types.index(classify(hand)), oracle.key(hand)[1])


def wrong_types(oracle: Oracle) -> dict[str, Callable[[str], str]]:
    def taking(instead: dict[str, str]) -> Callable[[str], str]:
        return lambda hand: instead.get(hand_type(hand), hand_type(hand))

    def side_by_side(hand: str) -> str:
        runs = zip("23456", groupby(hand), strict=False)
        return hand_type("".join(rank for rank, (_, run) in runs for _ in run))

    high, pair, two_pair, three, house, four, five = GROUPS
    mixed_up = [(two_pair, pair), (three, two_pair), (two_pair, three), (house, three)]
    mixed_up += [(four, house), (house, four), (five, four), (five, high)]
    runs = [set(oracle.rules.ranks[low : low + 5]) for low in range(9)]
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
    rules = oracle.rules

    def sorting(key: Callable[[int, int], Any]) -> Key:
        """Read the cards by a key of their group's size and their rank, highest first."""
        return order(rules, lambda v: sorted(v, key=lambda x: key(v.count(x), x), reverse=True))

    keys: dict[str, Key] = {
        "by-position": oracle.key,
        "sizes-ignored": sorting(lambda size, rank: rank),
        "small-groups-first": sorting(lambda size, rank: (-size, rank)),
        "low-ranks-first": sorting(lambda size, rank: (size, -rank)),
        "groups-as-written": order(rules, lambda v: [x for x, _ in Counter(v).most_common()]),
        "first-group-only": order(rules, lambda values: by_groups(values)[0]),
        "last-kicker-ignored": order(rules, lambda values: by_groups(values)[:4]),
        "position-last": order(rules, lambda values: by_groups(values) + values),
        "characters": order(rules._replace(ranks=AS_CHARACTERS), by_groups),
    }
    return comparing("compare_poker_style", keys) | unchecked(
        compare_poker_style=oracle.compare_poker_style,
        best_and_worst_poker_style=oracle.best_and_worst_poker_style,
    )
