"""The suitless game. An order is a key function, which `order` makes from three rules."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import permutations, product
from typing import Any

RANKS = "23456789TJQKA"
JOKER_RANKS = "J23456789TQKA"
MATCHES = {  # over all five cards, how many of the hand's cards equal that one
    1 + 1 + 1 + 1 + 1: "high card",
    2 + 2 + 1 + 1 + 1: "one pair",
    2 + 2 + 2 + 2 + 1: "two pair",
    3 + 3 + 3 + 1 + 1: "three of a kind",
    3 + 3 + 3 + 2 + 2: "full house",
    4 + 4 + 4 + 4 + 1: "four of a kind",
    5 + 5 + 5 + 5 + 5: "five of a kind",
}
TYPES = tuple(MATCHES.values())
HAND = re.compile(f"[{RANKS}]{{5}}")
LINE = re.compile(r"(\S+)[ \t]+([0-9]+)")

Key = Callable[[str], Any]
Extremes = tuple[tuple[str, str], tuple[str, str]]
Play = tuple[str, int]


def matches(hand: str) -> int:
    """The key of MATCHES, which rises with the type."""
    a, b, c, d, e = map(hand.count, hand)
    return a + b + c + d + e


def hand_type(hand: str) -> str:
    if not HAND.fullmatch(hand):
        raise ValueError(hand)
    return MATCHES[matches(hand)]


def by_groups(values: bytes) -> bytes:
    return bytes(sorted(sorted(values, reverse=True), key=values.count, reverse=True))


def order(
    types: tuple[str, ...] = TYPES,
    ranks: str = RANKS,
    tie_break: Callable[[bytes], Any] | None = None,
) -> Key:
    """The key that sorts hands weakest first: by type, then by their ranks' values, 0 to 12.

    A tie-break rewrites those values; without one they are read as written.
    """
    levels = {name: level for level, name in enumerate(types)}
    values = bytes.maketrans(ranks.encode(), bytes(range(len(ranks))))

    def key(hand: str) -> Any:
        level, written = levels[hand_type(hand)], hand.encode().translate(values)
        return level, tie_break(written) if tie_break else written

    return key


# The exhaustive checks ask about each hand four times in a row.
PLAIN = lru_cache(2)(order())
POKER_STYLE = lru_cache(2)(order(tie_break=by_groups))
JACK_LOW = order(ranks=JOKER_RANKS)


def joker_type(hand: str) -> str:
    """Jokers gain nothing by differing from each other, or from all the other cards."""
    played = {hand.replace("J", rank) for rank in hand} | {hand}
    return max(map(hand_type, played), key=TYPES.index)


def joker_order(hand: str) -> Any:
    level, written = JACK_LOW(hand)
    return TYPES.index(joker_type(hand)) if "J" in hand else level, written


def compare(hand1: str, hand2: str, key: Key = PLAIN) -> int:
    first, second = key(hand1), key(hand2)
    return 0 if first == second else 1 if first > second else -1


def compare_poker_style(hand1: str, hand2: str) -> int:
    return compare(hand1, hand2, POKER_STYLE)


def completed(partial: str, fills: Iterable[tuple[str, ...]]) -> list[str]:
    """The hand with each of the fills in its gaps."""
    template = partial.replace("?", "%s")
    return [template % fill for fill in fills]


def contenders(partial: str) -> list[str]:
    """The completions that can be strongest or weakest.

    High ones put one known rank, or the ace, in every gap; low ones use the lowest missing
    ranks. The project's tests hold this, and `dealable`, against trying every completion.
    """
    hand_type(partial.replace("?", "A"))
    unknown = partial.count("?")
    low = [rank for rank in RANKS if rank not in partial][:unknown]
    hands = completed(partial, permutations(low))
    return hands + [partial.replace("?", rank) for rank in RANKS if rank in partial + "A"]


def extremes(hands: Iterable[str], key: Key = PLAIN) -> Extremes:
    ordered = sorted(hands, key=key)
    return labelled(ordered[-1], ordered[0])


def labelled(best: str, worst: str) -> Extremes:
    return (best, hand_type(best)), (worst, hand_type(worst))


def best_and_worst(partial: str) -> Extremes:
    return extremes(contenders(partial))


def best_and_worst_poker_style(partial: str) -> Extremes:
    return extremes(contenders(partial), POKER_STYLE)


def dealable(partial: str) -> list[str]:
    """The contenders when a hand holds at most four of a rank: high ones mix ranks, kings too."""
    hands = set(contenders(partial))
    high = [rank for rank in RANKS if rank in partial + "KA"]
    hands.update(completed(partial, product(high, repeat=partial.count("?"))))
    hands -= {rank * 5 for rank in high}
    if not hands:
        raise ValueError(partial)
    return list(hands)


def best_and_worst_real_deck(partial: str) -> Extremes:
    return extremes(dealable(partial))


def verdict(hands: Iterable[str], opponent: str, key: Key = PLAIN) -> str:
    """What is certain about one of these hands against the opponent."""
    ordered = sorted(hands, key=key)
    results = {compare(hand, opponent, key) for hand in (ordered[0], ordered[-1])}
    return {1: "win", 0: "tie", -1: "lose"}[results.pop()] if len(results) == 1 else "undecided"


def outcome(partial: str, opponent: str) -> str:
    return verdict(contenders(partial), opponent)


def rank_hands(hands: list[str]) -> list[str]:
    return sorted(hands, key=PLAIN)


def plays(text: str) -> list[Play]:
    """Each line's hand and bid."""
    found = []
    for line in filter(str.strip, re.split(r"\r?\n", text)):
        if not (match := LINE.fullmatch(line)):
            raise ValueError(line)
        found.append((match[1], int(match[2])))
    return found


def total(entries: Iterable[Play], key: Key = PLAIN) -> int:
    ordered = sorted(entries, key=lambda play: key(play[0]))
    return sum(number * bid for number, (_, bid) in enumerate(ordered, 1))


def total_winnings(text: str) -> int:
    return total(plays(text))


def total_winnings_with_jokers(text: str) -> int:
    return total(plays(text), joker_order)
