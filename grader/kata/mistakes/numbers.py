"""Guesses about a solution that treats its numbers wrongly: as text, or in too few bits."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product

from ..oracle.holdem import CATEGORIES, RANKS, RUNS
from . import games, showdowns
from .parts import Wrong, numbered
from .their_order import Guess
from .tools import instead

AS_TEXT = "as when numbers are sorted as text, where 10 comes before 9"
AS_NUMBERS = "count as bids, because they read as numbers"
LOWEST = (2, 0, 1)  # the number that a solution may give its lowest rank
SCORES = [(13, 0), (14, 1), (15, 2), (16, 0), (16, 2), (100, 0), (100, 2)]  # a base, and LOWEST


def totals() -> Iterator[Guess]:
    def signed(number: int) -> int:
        return (number + 2**31) % 2**32 - 2**31

    def cut_total(cut: Wrong, right: Wrong) -> Wrong:
        return lambda text: cut(right(text))

    def cut_bids(right: Wrong) -> Wrong:
        return lambda lines: [(hand, signed(bid)) for hand, bid in right(lines)]

    overflows = "overflows: it is kept in {} 32-bit integer, and needs a larger type"
    also = ". Each bid and each product needs that type too"
    yield f"the total {overflows.format('a')}{also}", {"total:bits": partial(cut_total, signed)}
    unsigned = partial(cut_total, lambda number: number % 2**32)
    yield f"the total {overflows.format('an unsigned')}", {"total:bits": unsigned}
    yield (
        "the total stops at the largest 32-bit integer, and needs a larger type",
        {"total:bits": partial(cut_total, partial(min, 2**31 - 1))},
    )
    yield f"a large bid {overflows.format('a')}", {"lines:bits": cut_bids}


def bids() -> Iterator[Guess]:
    def accepting(bid: str, right: Wrong) -> Wrong:
        line = re.compile(rf"(?m)^(\S+[ \t]+)(?![0-9]+\s*$)(?:{bid})(?=\s|$)")
        return lambda text: right(line.sub(r"\g<1>1", text))

    accepted = {
        r"[0-9]\S*": "a bid is read only up to its first letter, so 12a counts as a number",
        r"1[eE]3|0[xbo]\d+": f"1e3 and 0x10 {AS_NUMBERS}",
        r"1[eE]3|0[xbo]\d+|Infinity": f"1e3, 0x10 and Infinity {AS_NUMBERS}",
        r"0[xbo]\d+": f"0x10 and 0b11 {AS_NUMBERS}",
        r"1[eE]3": f"1e3 and 1E3 {AS_NUMBERS}",
        r"1[eE]3|5[fd]|NaN|Infinity": f"1e3, 5f and NaN {AS_NUMBERS}",
        r"\S+": "a bid is not checked, so one with letters in it is accepted",
    }
    for bid, sentence in accepted.items():
        yield f"{sentence}. A bid has only digits", {"total:bids": partial(accepting, bid)}


def text_order(ranks: str, lowest: int) -> str:
    return "".join(sorted(ranks, key=lambda rank: str(ranks.index(rank) + lowest)))


def ranks_as_text(ranks: str) -> Iterator[Guess]:
    for order in (text_order(ranks, lowest) for lowest in LOWEST):
        yield f"the ranks rise in the order {order}, {AS_TEXT}", instead("values", numbered(order))


def scores_as_text() -> Iterator[Guess]:
    def change(base: int, lowest: int, first_type: int, right: Wrong) -> Wrong:
        def key(hand: str) -> str:
            score, values = right(hand)
            score += first_type
            for value in values:
                score = score * base + value + lowest
            return str(score)

        return key

    for (base, lowest), first_type in product(SCORES, (0, 1)):
        if len(str(first_type * base**5)) < len(str((first_type + 7) * base**5 - 1)):  # digits
            changes = {"key:text": partial(change, base, lowest, first_type)}
            yield f"the hands are in the order of their scores, but {AS_TEXT}", changes


def by_groups_as_text(lowest: int, values: Sequence[int]) -> list[int]:
    return sorted(values, key=lambda x: (values.count(x), str(x + lowest)), reverse=True)


def groups_as_text() -> Iterator[Guess]:
    for lowest in LOWEST:
        sentence = f"in a tie, groups of one size are read in the wrong order, {AS_TEXT}"
        yield sentence, instead("tie_break", partial(by_groups_as_text, lowest))


def runs_as_text() -> Iterator[Guess]:
    def judge(runs: list[str], seven: games.Seven) -> str:
        return seven.with_runs(runs)

    for lowest, ace_low in product(LOWEST, (RUNS[:1], [])):
        runs = ace_low + [run for run in RUNS if run in text_order(RANKS, lowest)]
        both = f"{RANKS[9 - lowest]} and {RANKS[10 - lowest]}"
        also = "" if ace_low else ". So is A-2-3-4-5"
        sentence = f"a straight with both {both} is missed, {AS_TEXT}{also}"
        yield sentence, {"category:text": partial(games.judging, partial(judge, runs))}


def kickers_as_text() -> Iterator[Guess]:
    def ordered(lowest: int, values: showdowns.Values, cards: list[str]) -> list[int]:
        return by_groups_as_text(lowest, values)

    for lowest in LOWEST:
        sentence = f"in a tie, the best five cards are read in the wrong order, {AS_TEXT}"
        yield sentence, showdowns.ties(*CATEGORIES)(partial(ordered, lowest))
