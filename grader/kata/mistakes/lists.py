"""Mistakes in ranking many hands, and in totalling their bids."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from ...model.stage import InvalidInput
from ..oracle.camel import Oracle, Play, plays, total
from ..oracle.orders import Key, hand_type, order
from ..rules import Rules
from .tools import Table, Wrong, changed, crash, repaired, replacing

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
    right, key = oracle.rank_hands, oracle.key

    def in_place(hands: list[str]) -> list[str]:
        hands.sort(key=key)
        return hands

    wrongs: dict[str, Wrong] = {
        "reversed": lambda hands: right(hands)[::-1],
        "duplicates-lost": lambda hands: right(list(set(hands))),
        "in-place": in_place,
        "argument-sorted": lambda hands: in_place(hands)[:],
        "by-type": lambda hands: sorted(hands, key=lambda hand: key(hand)[0]),
        "characters": lambda hands: sorted(hands, key=lambda hand: (key(hand)[0], hand)),
        "by-groups": lambda hands: sorted(hands, key=oracle.poker_key),
        "empty": changed(right, crash, lambda hands: hands == []),
        "single-unchecked": lambda hands: right(hands) if len(hands) > 1 else hands[:],
    }
    return replacing("rank_hands", wrongs)


def totalling(key: Key, change: Callable[[list[Play]], Iterable[Play]] = list) -> Wrong:
    """The total under this order, after a change to the lines."""
    return lambda text: total(change(plays(text)), key)


def winnings(oracle: Oracle) -> Table:
    right, key, rules = oracle.total_winnings, oracle.key, oracle.rules

    def with_last_bids(lines: list[Play]) -> list[Play]:
        last_bids = dict(lines)
        return [(hand, last_bids[hand]) for hand, _ in lines]

    def by_first_match(text: str) -> int:
        ordered = oracle.rank_hands([hand for hand, _ in plays(text)])
        return sum((ordered.index(hand) + 1) * bid for hand, bid in plays(text))

    def skipping(text: str) -> int:
        valid = []
        for line in text.splitlines():
            with suppress(InvalidInput):
                right(line)
                valid.append(line)
        return right("\n".join(valid))

    wrongs: dict[str, Wrong] = {
        "duplicates-lost": totalling(key, lambda lines: dict(lines).items()),
        "last-bid-for-all": totalling(key, with_last_bids),
        "repeated-lines-lost": totalling(key, dict.fromkeys),
        "first-match": by_first_match,
        "ties-by-bid": totalling(key, sorted),
        "later-line-first": totalling(key, reversed),
        "from-zero": lambda text: right(text) - sum(bid for _, bid in plays(text)),
        "strongest-first": totalling(order(Rules(rules.types[::-1], rules.ranks[::-1]))),
        "by-groups": totalling(oracle.poker_key),
        "jokers": oracle.total_winnings_with_jokers,
        **{name: changed(right, crash, re.compile(p).search) for name, p in CRASHES_ON.items()},
        "last-line-lost": changed(right, lambda text: right(text.rpartition("\n")[0])),
        "stops-at-blank-line": changed(right, lambda text: right(re.split(r"(?m)^\s*\n", text)[0])),
        "bad-lines-skipped": skipping,
        "third-field": lambda text: right(re.sub(r"(?m)^(\S+[ \t]+\S+)[ \t].*", r"\1", text)),
        "missing-bid": lambda text: right(re.sub(r"(?m)^\S+$", "", text)),
        "single-unchecked": lambda text: total(plays(text), key if len(plays(text)) > 1 else len),
        "hands-unchecked": totalling(lambda hand: key(repaired(hand))),
    }
    return replacing("total_winnings", wrongs)


def jokers(oracle: Oracle) -> Table:
    right, rules = oracle.total_winnings_with_jokers, oracle.rules

    def ordered(classify: Wrong = oracle.joker_type, ranks: str = rules.joker_ranks) -> Wrong:
        key = changed(hand_type, lambda h: (rules.types.index(classify(h)), [*map(ranks.find, h)]))
        return totalling(key)

    def becoming(pick: Callable[[str], str]) -> Wrong:
        return ordered(lambda hand: hand_type(hand.replace("J", pick(hand))))

    def taken_for(name: str, when: Callable[[str], bool]) -> Wrong:
        return ordered(changed(oracle.joker_type, lambda _: name, when))

    wrongs = {
        "no-jokers": oracle.total_winnings,
        "not-wild": ordered(hand_type),
        "not-lowest": ordered(ranks=rules.ranks),
        "highest": ordered(ranks=rules.joker_ranks[1:] + "J"),
        "equal-to-two": ordered(ranks=rules.joker_ranks[2:]),
        "tie-on-substitute": totalling(lambda hand: oracle.key(oracle.without_jokers(hand))),
        "jokers-join-themselves": becoming(lambda hand: max(hand, key=hand.count)),
        "pair-unused": taken_for("one pair", lambda h: h.count("J") == 2 and len(set(h)) == 4),
        "join-highest": becoming(lambda hand: max(hand, key=rules.joker_ranks.index)),
        "aces": becoming(lambda hand: "A"),
        "no-full-house": taken_for(
            "three of a kind", lambda hand: hand.count("J") == 1 and hand_type(hand) == "two pair"
        ),
        "five-jokers-crash": changed(right, crash, lambda text: "JJJJJ" in text),
        "five-jokers-weak": taken_for("high card", lambda hand: hand == "JJJJJ"),
        "duplicates-lost": totalling(oracle.joker_key, lambda lines: dict(lines).items()),
        "ties-by-bid": totalling(oracle.joker_key, sorted),
    }
    return replacing("total_winnings_with_jokers", wrongs)
