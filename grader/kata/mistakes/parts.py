"""A solution made of parts. A mistake changes a part, so two mistakes can be in one solution."""

from collections.abc import Callable
from functools import cache, lru_cache, partial
from typing import Any

from ...model.stage import Changes
from ..oracle import holdem
from ..oracle.camel import Oracle, Play, certain_result, plays
from ..oracle.completions import Extremes
from ..oracle.orders import Key, by_groups, compare, group_type
from ..stages import STAGES

Wrong = Callable[..., Any]


def wrong_functions(oracle: Oracle, stage: str, changes: Changes) -> dict[str, Wrong]:
    """The functions of the stage that have a changed part."""
    found = {}
    for function in STAGES[stage].functions:
        solution = Solution(oracle, changes)
        code = solution.part(function.name, solution.put_together(function.name))
        if solution.is_changed:
            found[function.name] = code
    return found


class Solution:
    """Each function is a part too, under its own name."""

    def __init__(self, oracle: Oracle, changes: Changes) -> None:
        self.oracle, self.is_changed = oracle, False
        self.changes: dict[str, list[Callable[[Any], Any]]] = {}
        for key in sorted(changes, key=lambda key: ":" in key):
            self.changes.setdefault(key.partition(":")[0], []).append(changes[key])

    def part(self, name: str, right: Any) -> Any:
        for change in self.changes.get(name, ()):
            right, self.is_changed = change(right), True
        return right

    def put_together(self, name: str) -> Any:
        oracle, ranks, hand_type = self.oracle, self.oracle.rules.ranks, self.oracle.hand_type
        match name:
            case "hand_type":
                return self.part("classify", hand_type)
            case "compare":
                return partial(compare, self.key(hand_type, ranks))
            case "compare_poker_style":
                return partial(compare, self.key(hand_type, ranks, by_groups))
            case "rank_hands":
                key = self.key(hand_type, ranks)  # slower than the oracle's on a long list
                return partial(sorted, key=key if self.is_changed else oracle.key)
            case "total_winnings":
                return self.total(self.key(hand_type, ranks))
            case "total_winnings_with_jokers":
                return self.total(self.key(oracle.joker_type, oracle.rules.joker_ranks))
            case "outcome":
                return self.outcome(
                    self.extremes(oracle.best_and_worst), self.key(hand_type, ranks)
                )
            case "Game":
                return showing(self.part("category", holdem.category))
            case "best_five":
                return partial(holdem.best_five, key=self.part("strength", holdem.strength))
            case "winners":
                rate = partial(holdem.best_strength, key=self.part("strength", holdem.strength))
                return partial(holdem.winners, rate=self.part("rate", rate))
        return self.extremes(getattr(oracle, name))

    def key(self, classify: Wrong, ranks: str, tie_break: Wrong = bytes) -> Key:
        """`tie_break` gets the values in the order in which the rules read them."""
        from_right = self.oracle.rules.from_right and tie_break is not by_groups
        step = self.part("direction", -1 if from_right else 1)
        classify, tie_break = self.part("classify", classify), self.part("tie_break", tie_break)
        levels = self.part("levels", numbered(self.oracle.rules.types))
        levels = {"straight": levels["three of a kind"] + 0.5} | levels
        values = self.part("values", numbered(ranks))
        to_values = bytes.maketrans("".join(values).encode(), bytes(values.values()))

        @lru_cache(2500)  # the hands of the long texts
        def key(hand: str) -> Any:
            group_type(hand)  # rejects an invalid hand
            return levels[classify(hand)], tie_break(hand.encode().translate(to_values)[::step])

        changed_key: Key = self.part("key", key)
        return changed_key

    def extremes(self, right: Wrong) -> Wrong:
        best, worst = self.part("best", None), self.part("worst", None)

        def function(partial: str) -> Extremes:
            (high, _), (low, _) = right(partial)
            high, low = best(partial) if best else high, worst(partial) if worst else low
            return self.oracle.completions.with_types(high, low)

        return function

    def outcome(self, extremes: Wrong, key: Key) -> Wrong:
        def function(partial: str, opponent: str) -> str:
            return certain_result([hand for hand, _ in extremes(partial)], opponent, key)

        return function

    def total(self, key: Key) -> Wrong:
        lines, numbers = self.part("lines", list), self.part("numbers", from_one)

        def function(text: str) -> int:
            ordered = sorted(lines(plays(text)), key=lambda play: key(play[0]))
            return sum(n * bid for n, (_, bid) in zip(numbers(ordered), ordered, strict=True))

        changed_function: Wrong = self.part("total", function)
        return changed_function


@cache
def numbered(items: str | tuple[str, ...]) -> dict[str, int]:
    return {item: number for number, item in enumerate(items)}


def from_one(ordered: list[Play]) -> range:
    return range(1, len(ordered) + 1)


def showing(show: Callable[[list[str]], str]) -> type[holdem.Game]:
    class Game(holdem.Game):
        def show_hand(self) -> str:
            return show(self.cards)

    return Game
