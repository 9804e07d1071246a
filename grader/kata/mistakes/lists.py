"""Mistakes in ranking many hands, and in totalling their bids."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ...model.stage import Changes, InvalidInput
from ..oracle.camel import Oracle, Play, plays
from ..oracle.orders import by_groups, group_type
from .orders import AS_CHARACTERS
from .parts import Wrong, numbered
from .tools import Table, accepting, changed, crash, instead, repaired, replacing, wrapping

CRASHES_ON = {
    "last-line-end": r"\n\Z",
    "split-at-line-ends": r"(?m)^\s*$",
    "blank-line": r"(?m)^\s*\n|^[ \t]+\Z",
    "white-line": r"(?m)^[ \t]+\r?$",
    "one-space": r"\S(\t|[ \t]{2,})\S",
    "tab": r"\S *\t[ \t]*\S",
    "crlf": r"\r",
    "no-lines": r"\A\s*\Z",
}


def ranking(oracle: Oracle) -> Table:
    table = wrapping("rank_hands", wrong_rankings)
    # Its sentence says that the types are in order, so it goes with no mistake in their order.
    table["by-type"] = {**instead("tie_break", len), "levels": lambda right: right}
    table["characters"] = AS_CHARACTERS
    table["by-groups"] = instead("tie_break", by_groups)
    return table | wrapping("rank_hands", wrong_short_rankings)


def wrong_rankings(right: Wrong) -> dict[str, Wrong]:
    def in_place(hands: list[str]) -> list[str]:
        hands[:] = right(hands)
        return hands

    return {
        "reversed": lambda hands: right(hands)[::-1],
        "duplicates-lost": lambda hands: right(list(set(hands))),
        "in-place": in_place,
        "argument-sorted": lambda hands: in_place(hands)[:],
    }


def wrong_short_rankings(right: Wrong) -> dict[str, Wrong]:
    return {
        "empty": changed(right, crash, lambda hands: hands == []),
        "single-unchecked": lambda hands: hands[:] if len(hands) == 1 else right(hands),
    }


def with_last_bids(lines: list[Play]) -> list[Play]:
    last_bids = dict(lines)
    return [(hand, last_bids[hand]) for hand, _ in lines]


def first_numbers(items: list[str] | list[Play]) -> list[int]:
    """Equal items all get the number of the first."""
    first: dict[object, int] = {}
    return [first.setdefault(item, number) for number, item in enumerate(items, 1)]


WRONG_LINES: dict[str, Wrong] = {
    "duplicates-lost": lambda lines: dict(lines).items(),
    "last-bid-for-all": with_last_bids,
    "repeated-lines-lost": dict.fromkeys,
    "ties-by-bid": sorted,
    "later-line-first": reversed,
}


def winnings(oracle: Oracle) -> Table:
    def numberings(right: Wrong) -> dict[str, Wrong]:
        return {"from-zero": lambda ordered: [number - 1 for number in right(ordered)]}

    def first_match(ordered: list[Play]) -> list[int]:
        return first_numbers([hand for hand, _ in ordered])

    types, ranks = oracle.rules.types, oracle.rules.ranks
    table = replacing("lines", WRONG_LINES) | replacing("numbers", {"first-match": first_match})
    table |= wrapping("numbers", numberings)
    table["strongest-first"] = {
        **instead("levels", numbered(types[::-1])),
        **instead("values", numbered(ranks[::-1])),
    }
    table["by-groups"] = instead("tie_break", by_groups)
    table["jokers"] = playing(oracle.joker_type, oracle.rules.joker_ranks)
    table |= wrapping("total", wrong_readers)
    table["hands-unchecked"] = {"key:unchecked": partial(accepting, repaired)}
    return table


def playing(classify: Wrong, ranks: str) -> Changes:
    return {**instead("classify", classify), **instead("values", numbered(ranks))}


def wrong_readers(right: Wrong) -> dict[str, Wrong]:
    def skipping(text: str) -> object:
        with suppress(InvalidInput):
            return right(text)
        valid = []
        for line in text.splitlines():
            with suppress(InvalidInput):
                right(line)
                valid.append(line)
        return right("\n".join(valid))

    def single_unchecked(text: str) -> object:
        with suppress(InvalidInput):
            return right(text)
        return right(re.sub(r"\S+", "23456", text, count=1) if len(plays(text)) == 1 else text)

    return {
        **{name: changed(right, crash, re.compile(p).search) for name, p in CRASHES_ON.items()},
        "last-line-lost": changed(right, lambda text: right(text[: text.rfind("\n") + 1])),
        "stops-at-blank-line": changed(right, lambda text: right(re.split(r"(?m)^\s*\n", text)[0])),
        "bad-lines-skipped": skipping,
        "third-field": lambda text: right(re.sub(r"(?m)^(\S+[ \t]+\S+)[ \t].*", r"\1", text)),
        "missing-bid": lambda text: right(re.sub(r"(?m)^\S+$", "", text)),
        "single-unchecked": single_unchecked,
    }


def jokers(oracle: Oracle) -> Table:
    ranks, low_jack, hand_type = oracle.rules.ranks, oracle.rules.joker_ranks, oracle.hand_type

    def becoming(pick: Callable[[str], str]) -> Wrong:
        return lambda hand: hand_type(hand.replace("J", pick(hand)))

    def crashing(right: Wrong) -> dict[str, Wrong]:
        return {"five-jokers-crash": changed(right, crash, lambda hand: hand == "JJJJJ")}

    choices = {
        "jokers-join-themselves": becoming(lambda hand: max(hand, key=hand.count)),
        "join-highest": becoming(lambda hand: max(hand, key=low_jack.index)),
        "aces": becoming(lambda hand: "A"),
    }
    table: Table = {
        "no-jokers": playing(hand_type, ranks),
        "not-wild": instead("classify", hand_type),
        "not-lowest": instead("values", numbered(ranks)),
        "highest": instead("values", numbered(low_jack[1:] + "J")),
        "equal-to-two": instead("values", numbered(low_jack) | {"J": 1}),
        "tie-on-substitute": {"key:substitute": partial(on_substitute, oracle)},
    }
    table |= replacing("classify", choices) | wrapping("classify", wrong_joker_types)
    lines = {name: WRONG_LINES[name] for name in ("duplicates-lost", "ties-by-bid")}
    return table | wrapping("classify", crashing) | replacing("lines", lines)


def on_substitute(oracle: Oracle, key: Wrong) -> Wrong:
    return lambda hand: (key(hand)[0], oracle.key(oracle.without_jokers(hand))[1])


def wrong_joker_types(right: Wrong) -> dict[str, Wrong]:
    def taken_for(name: str, jokers: int, written: str) -> Wrong:
        return changed(
            right,
            lambda _: name,
            lambda hand: (hand.count("J"), group_type(hand)) == (jokers, written),
        )

    return {
        "pair-unused": taken_for("one pair", 2, "one pair"),
        "no-full-house": taken_for("three of a kind", 1, "two pair"),
        "five-jokers-weak": taken_for("high card", 5, "five of a kind"),
    }
