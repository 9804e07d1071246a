"""Mistakes about unknown cards."""

from collections.abc import Callable

from ..oracle.camel import Oracle, certain_result
from ..oracle.completions import fill
from .parts import Wrong
from .tools import Table, changed, crash, repaired, replacing, resized, twos, unchecked, wrapping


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
        return self.oracle.rules.types.index(self.oracle.hand_type(hand))

    def best_by_type(self, partial: str) -> str:
        return max(self.one_rank(partial), key=self.level)

    def best_as_text(self, partial: str) -> str:
        return max(self.one_rank(partial), key=lambda hand: (self.level(hand), hand))

    def worst_by_type(self, partial: str) -> str:
        return fill(partial, self.missing(partial)[::-1])

    def worst_falling(self, partial: str) -> str:
        return fill(partial, self.missing(partial)[: partial.count("?")][::-1])

    def joining(self, pick: Callable[[str], str]) -> Wrong:
        """Fill with the one known rank that is picked, or else the highest of all."""
        return lambda hand: hand.replace("?", pick(hand.replace("?", "") or self.ranks[-1]))


def part2(oracle: Oracle) -> Table:
    ranks, choices = oracle.rules.ranks, Choices(oracle)
    bests = {
        "best-by-type": choices.best_by_type,
        "best-aces": lambda partial: partial.replace("?", ranks[-1]),
        "best-first-group": choices.joining(lambda known: max(known, key=known.count)),
        "best-highest-rank": choices.joining(lambda known: max(known, key=ranks.index)),
        "best-characters": choices.best_as_text,
    }
    worsts: dict[str, Wrong] = {
        "worst-by-type": choices.worst_by_type,
        "worst-twos": lambda partial: partial.replace("?", ranks[0]),
        "worst-one-rank": lambda partial: min(choices.one_rank(partial), key=oracle.key),
        "worst-lowest-ranks": lambda partial: fill(partial, ranks),
        "worst-falling": choices.worst_falling,
    }

    def wrongs(right: Wrong) -> dict[str, Wrong]:
        def four_at_most(partial: str) -> object:
            best, worst = right(partial)
            if best[1] == "five of a kind" and "?" in partial:
                best = oracle.best_and_worst_real_deck(partial)[0]
            return best, worst

        return {
            "exchanged": lambda partial: right(partial)[::-1],
            "four-at-most": four_at_most,
            "all-unknown": changed(right, crash, lambda partial: partial == "?????"),
            "none-unknown": changed(right, crash, lambda partial: "?" not in partial),
        }

    table = replacing("best", bests) | replacing("worst", worsts)
    table["aces-and-twos"] = {**table["best-aces"], **table["worst-twos"]}
    return table | wrapping("best_and_worst", wrongs) | unchecked("best_and_worst")


def opponent(oracle: Oracle) -> Table:
    ends, choices = oracle.completions.ends, Choices(oracle)
    others: dict[str, Wrong] = {
        "by-type": lambda partial, other: certain_result(ends(partial), other, choices.level),
        "one-rank": lambda hand, other: certain_result(choices.one_rank(hand), other, oracle.key),
    }
    table = wrapping("outcome", lambda right: wrong_readings(oracle, right))
    return table | replacing("outcome", others) | wrapping("outcome", wrong_outcomes)


def wrong_readings(oracle: Oracle, right: Wrong) -> dict[str, Wrong]:
    def reading(outcomes: dict[tuple[int, ...], str]) -> Wrong:
        """`outcomes` maps the results of the best and the worst completion to an outcome."""

        def outcome(partial: str, other: str) -> str:
            ends = oracle.completions.ends(partial)
            results = tuple(oracle.compare(hand, other) for hand in ends)
            return outcomes.get(results) or right(partial, other)

        return outcome

    return {
        "tie-as-win": reading({(1, 0): "win"}),
        "tie-as-loss": reading({(0, -1): "lose"}),
        "ties-ignored": reading({(1, 0): "win", (0, -1): "lose"}),
        "possible-tie": reading({(1, 0): "tie", (0, -1): "tie"}),
        "never-tie": reading({(0, 0): "undecided"}),
        "reversed": reading({(1, 1): "lose", (-1, -1): "win"}),
        "best-only": reading({(1, 0): "win", (1, -1): "win", (0, -1): "tie"}),
        "worst-only": reading({(1, 0): "tie", (1, -1): "lose", (0, -1): "lose"}),
    }


def wrong_outcomes(right: Wrong) -> dict[str, Wrong]:
    return {
        "always-undecided": changed(right, lambda *_: "undecided", lambda hand, _: "?" in hand),
        "opponent-unchecked": lambda partial, other: right(partial, repaired(other)),
        "unknown-in-opponent": lambda partial, other: right(partial, twos(other)),
    }


def poker_style(oracle: Oracle) -> Table:
    def moving(right: Wrong) -> dict[str, Wrong]:
        with_types = oracle.completions.with_types
        return {"cards-moved": lambda p: with_types(*(oracle.in_groups(h) for h, _ in right(p)))}

    choices = Choices(oracle)
    table = wrapping("best_and_worst_poker_style", moving)
    table |= replacing("best", {"best-by-type": choices.best_by_type})
    return table | replacing("worst", {"worst-by-type": choices.worst_by_type})


def real_deck(oracle: Oracle) -> Table:
    unlimited, choices = oracle.best_and_worst, Choices(oracle)

    def fifth_replaced(partial: str) -> str:
        (best, name), _ = unlimited(partial)
        if name != "five of a kind":
            return best
        place = partial.rindex("?")
        return best[:place] + choices.missing(best)[-1] + best[place + 1 :]

    def best_of_one_rank(partial: str) -> str:
        possible = [hand for hand in choices.one_rank(partial) if len(set(hand)) > 1]
        return max(possible, key=oracle.key, default=oracle.real_deck_completions.ends("?????")[0])

    def wrongs(right: Wrong) -> dict[str, Wrong]:
        def five_known(hand: str) -> object:
            return unlimited(hand) if "?" not in hand and len(set(hand)) == 1 else right(hand)

        return {
            "five-known": five_known,
            "four-known": changed(right, crash, lambda p: 4 in map(p.count, oracle.rules.ranks)),
            "any-length": lambda partial: right(resized(partial)),
        }

    bests: dict[str, Wrong] = {
        "completed-to-five": lambda partial: unlimited(partial)[0][0],
        "fifth-replaced": fifth_replaced,
        "best-one-rank": best_of_one_rank,
    }
    table = replacing("best_and_worst_real_deck", {"no-limit": unlimited})
    return table | replacing("best", bests) | wrapping("best_and_worst_real_deck", wrongs)
