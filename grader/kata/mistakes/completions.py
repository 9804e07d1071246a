"""Mistakes about unknown cards."""

from collections.abc import Callable

from ..oracle.camel import Oracle, certain_result
from ..oracle.completions import Extremes, fill, with_types
from ..oracle.orders import hand_type
from .tools import Table, Wrong, changed, crash, repaired, replacing, resized, twos, unchecked


class Choices:
    """Wrong ways to choose a completion."""

    def __init__(self, oracle: Oracle) -> None:
        self.oracle, self.ranks = oracle, oracle.rules.ranks

    def one_rank(self, partial: str) -> list[str]:
        """The completions that give all unknown cards one rank."""
        return [partial.replace("?", rank) for rank in self.ranks]

    def missing(self, hand: str) -> str:
        return "".join(rank for rank in self.ranks if rank not in hand)

    def level(self, hand: str) -> int:
        return self.oracle.rules.types.index(hand_type(hand))

    def best_by_type(self, partial: str) -> str:
        return max(self.one_rank(partial), key=self.level)

    def best_as_text(self, partial: str) -> str:
        return max(self.one_rank(partial), key=lambda hand: (self.level(hand), hand))

    def worst_by_type(self, partial: str) -> str:
        return fill(partial, self.missing(partial)[::-1])

    def worst_falling(self, partial: str) -> str:
        return fill(partial, self.missing(partial)[: partial.count("?")][::-1])


def aces(partial: str) -> str:
    return partial.replace("?", "A")


def joining(pick: Callable[[str], str]) -> Wrong:
    """Fill with the one known rank that is picked."""
    return lambda partial: partial.replace("?", pick(partial.replace("?", "") or "A"))


def choosing(right: Wrong, best: Wrong | None = None, worst: Wrong | None = None) -> Wrong:
    """The right function, with another way to find the best or the worst."""

    def function(partial: str) -> Extremes:
        (high, _), (low, _) = right(partial)
        return with_types(best(partial) if best else high, worst(partial) if worst else low)

    return function


def part2(oracle: Oracle) -> Table:
    right, ranks, choices = oracle.best_and_worst, oracle.rules.ranks, Choices(oracle)
    wrongs = {
        "best-by-type": choosing(right, best=choices.best_by_type),
        "best-aces": choosing(right, best=aces),
        "best-first-group": choosing(right, joining(lambda known: max(known, key=known.count))),
        "best-highest-rank": choosing(right, joining(lambda known: max(known, key=ranks.index))),
        "best-characters": choosing(right, best=choices.best_as_text),
        "worst-by-type": choosing(right, worst=choices.worst_by_type),
        "worst-twos": choosing(right, worst=twos),
        "worst-one-rank": choosing(right, worst=lambda p: min(choices.one_rank(p), key=oracle.key)),
        "worst-lowest-ranks": choosing(right, worst=lambda partial: fill(partial, ranks)),
        "worst-falling": choosing(right, worst=choices.worst_falling),
        "aces-and-twos": choosing(right, aces, twos),
        "exchanged": lambda partial: right(partial)[::-1],
        "four-at-most": changed(right, oracle.best_and_worst_real_deck, lambda hand: "?" in hand),
        "all-unknown": changed(right, crash, lambda partial: partial == "?????"),
        "none-unknown": changed(right, crash, lambda partial: "?" not in partial),
    }
    return replacing("best_and_worst", wrongs) | unchecked(best_and_worst=right)


def opponent(oracle: Oracle) -> Table:
    right, ends, choices = oracle.outcome, oracle.completions.ends, Choices(oracle)

    def reading(outcomes: dict[tuple[int, ...], str]) -> Wrong:
        """`outcomes` maps the results of the best and the worst completion to an outcome."""

        def outcome(partial: str, other: str) -> str:
            results = tuple(oracle.compare(hand, other) for hand in ends(partial))
            return outcomes.get(results) or right(partial, other)

        return outcome

    wrongs: dict[str, Wrong] = {
        "tie-as-win": reading({(1, 0): "win"}),
        "tie-as-loss": reading({(0, -1): "lose"}),
        "ties-ignored": reading({(1, 0): "win", (0, -1): "lose"}),
        "possible-tie": reading({(1, 0): "tie", (0, -1): "tie"}),
        "never-tie": reading({(0, 0): "undecided"}),
        "reversed": reading({(1, 1): "lose", (-1, -1): "win"}),
        "best-only": reading({(1, 0): "win", (1, -1): "win", (0, -1): "tie"}),
        "worst-only": reading({(1, 0): "tie", (1, -1): "lose", (0, -1): "lose"}),
        "by-type": lambda partial, other: certain_result(ends(partial), other, choices.level),
        "one-rank": lambda hand, other: certain_result(choices.one_rank(hand), other, oracle.key),
        "always-undecided": changed(right, lambda *_: "undecided", lambda hand, _: "?" in hand),
        "opponent-unchecked": lambda partial, other: right(partial, repaired(other)),
        "unknown-in-opponent": lambda partial, other: right(partial, twos(other)),
    }
    return replacing("outcome", wrongs)


def poker_style(oracle: Oracle) -> Table:
    right, choices = oracle.best_and_worst_poker_style, Choices(oracle)
    wrongs: dict[str, Wrong] = {
        "cards-moved": lambda p: with_types(*(oracle.in_groups(hand) for hand, _ in right(p))),
        "best-by-type": choosing(right, best=choices.best_by_type),
        "worst-by-type": choosing(right, worst=choices.worst_by_type),
    }
    return replacing("best_and_worst_poker_style", wrongs)


def real_deck(oracle: Oracle) -> Table:
    right, unlimited = oracle.best_and_worst_real_deck, oracle.best_and_worst
    choices = Choices(oracle)

    def fifth_replaced(partial: str) -> str:
        (best, name), _ = unlimited(partial)
        if name != "five of a kind":
            return best
        place = partial.rindex("?")
        return best[:place] + choices.missing(best)[-1] + best[place + 1 :]

    def best_of_one_rank(partial: str) -> str:
        possible = [hand for hand in choices.one_rank(partial) if len(set(hand)) > 1]
        return max(possible, key=oracle.key, default="AAAAK")

    wrongs = {
        "no-limit": unlimited,
        "completed-to-five": changed(right, unlimited),
        "fifth-replaced": choosing(right, best=fifth_replaced),
        "best-one-rank": choosing(right, best=best_of_one_rank),
        "five-known": lambda partial: right(partial) if "?" in partial else unlimited(partial),
        "four-known": changed(right, crash, lambda p: 4 in map(p.count, oracle.rules.ranks)),
        "any-length": lambda partial: right(resized(partial)),
    }
    return replacing("best_and_worst_real_deck", wrongs)
