"""Guesses that a total is the right one for another text, or goes wrong with a text's layout."""

import re
from collections.abc import Callable, Iterator
from math import isqrt
from typing import NoReturn

from ...model.stage import Ask, Changes, Function, Unforeseen
from ..cases.dealer import first_hand
from ..oracle.camel import Oracle, Play
from ..oracle.orders import group_type
from ..rules import STANDARD
from .parts import Wrong
from .their_order import Guess
from .tools import changed, crash, instead

MANY = 1100  # lines
# How each is found in a text, and how it is put into a tidy one.
LAYOUTS: dict[str, tuple[str, Callable[[str], str]]] = {
    "a line end after the last line": (r"\n\Z", lambda text: text.rstrip() + "\n"),
    "no line end after the last line": (r"\S\Z", str.rstrip),
    "a blank line": (r"^\s*\n|^[ \t]+\Z|\A\Z", lambda text: text.replace("\n", "\n\n", 1)),
    "a line of white space": (r"^[ \t]+\r?$", lambda text: text.replace("\n", "\n \n", 1)),
    "\\r\\n line ends": (r"\r", lambda text: text.replace("\n", "\r\n")),
    "a tab between hand and bid": (r"\S *\t[ \t]*\S", lambda text: text.replace(" ", "\t")),
    "several spaces in a row": (r"\S[ \t]{2,}\S", lambda text: text.replace(" ", "   ")),
}


def unforeseen(*args: object) -> NoReturn:
    raise Unforeseen


def of_layout(oracle: Oracle, function: Function, ask: Ask) -> Iterator[Guess]:
    """The same lines are asked about in each layout, so nothing else can make the difference."""
    tidy = "33345 10\n22345 1\n44445 100"
    right = oracle.total_winnings(tidy)
    if ask(function, [(tidy,)]) != [right]:
        tidy += "\n"
    first, *totals = ask(function, [(tidy,), *((put(tidy),) for _, put in LAYOUTS.values())])
    failing = [name for name, total in zip(LAYOUTS, totals, strict=True) if total != right]
    if first == right and failing:
        found = re.compile("|".join(LAYOUTS[n][0] for n in failing), re.M)
        layouts = ", or ".join(failing)
        sentence = f"lines that get the right total go wrong once the text has {layouts}"
        yield sentence, {"total:layout": lambda total: changed(total, unforeseen, found.search)}


def counting(pick: Wrong) -> Changes:
    """Only the lines that are picked from the ordered ones add to the total."""

    def numbers(ordered: list[Play]) -> list[int]:
        counted = pick(ordered)
        return [place + 1 if place in counted else 0 for place in range(len(ordered))]

    return instead("numbers", numbers)


def reading(part: slice) -> Changes:
    """Only this part of the lines is ordered. An invalid hand is rejected in any line."""

    def lines(plays: list[Play]) -> list[Play]:
        for hand, _ in plays:
            group_type(hand)
        return plays[part]

    return instead("lines", lines)


def ordered_by(key: Wrong) -> Changes:
    return {"key:order": lambda right: lambda hand: key(hand, right(hand))}


def of_lines() -> Iterator[Guess]:
    yield "the lines are numbered as they are given, not by strength", ordered_by(lambda *_: 0)
    yield "the hands are sorted as plain text", ordered_by(lambda hand, _: hand)
    yield (
        "hands that have only digits get the lowest numbers, in the order of those digits",
        ordered_by(lambda hand, key: (int(hand) if hand.isdigit() else 10**5, key)),
    )
    yield "the first line is left out", reading(slice(1, None))
    unread = {"total:first": lambda right: lambda text: right(text.partition("\n")[2])}
    yield "the first line is never read", unread
    yield "the last line is left out", reading(slice(-1))
    yield "the strongest hand is left out", counting(lambda lines: range(len(lines) - 1))
    yield "only the strongest hand adds to the total", counting(lambda lines: [len(lines) - 1])
    yield "the bids are added up, but not multiplied", instead("numbers", lambda x: [1] * len(x))
    yield (
        "the hands are numbered from 2, not from 1",
        instead("numbers", lambda lines: range(2, len(lines) + 2)),
    )


def of_bids() -> Iterator[Guess]:
    def failing(bid: str) -> Changes:
        found = re.compile(rf"[ \t](?:{bid})(?!\S)")
        return {"total:bid": lambda right: changed(right, crash, found.search)}

    def in_octal(right: Wrong) -> Wrong:
        bid = re.compile(r"(?<=[ \t])0[0-9]+")
        return changed(right, lambda text: right(bid.sub(lambda m: str(int(m[0], 8)), text)))

    def each(wrong: Wrong) -> Changes:
        return {"lines:bid": lambda right: lambda plays: [(h, wrong(b)) for h, b in right(plays)]}

    yield "only the first digit of a bid is read", each(lambda bid: int(str(bid)[0]))
    yield "only the last digit of a bid is read", each(lambda bid: bid % 10)
    yield "a bid overflows as in a 16-bit integer", each(lambda bid: (bid + 2**15) % 2**16 - 2**15)
    yield "a bid of 0 causes an error", failing("0+")
    yield "a bid that does not fit into a 32-bit integer causes an error", failing("[0-9]{10,}")
    yield "a bid that starts with 0 is read as an octal number", {"total:bid": in_octal}


def of_many_lines(function: Function, ask: Ask) -> Iterator[Guess]:
    """With a bid of 1 on each line, the total shows how many lines were counted."""
    hands = [f"{number:05o}".translate(str.maketrans("01", "89")) for number in range(MANY)]
    (total,) = ask(function, [("".join(f"{hand} 1\n" for hand in hands),)])
    count = isqrt(2 * total) if total and total > 0 else 0
    if not 1 < count < MANY or total != count * (count + 1) // 2:
        return

    def first_different(ordered: list[Play]) -> range:
        kept = set(list(dict(ordered))[:count])
        return range(sum(hand in kept for hand, _ in ordered))

    yield f"only the first {count} lines count", reading(slice(count))
    yield f"only the {count} weakest lines count", counting(lambda _: range(count))
    yield f"only the {count} weakest different hands count", counting(first_different)


def of_jokers(oracle: Oracle) -> Iterator[Guess]:
    def with_one(hand: str) -> str:
        rank = max(hand.replace("J", "") or "J", key=hand.count)
        return oracle.hand_type(hand.replace("J", rank, 1))

    yield "only one joker of a hand joins its largest group", instead("classify", with_one)


def of_joining(oracle: Oracle, function: Function, ask: Ask) -> Iterator[Guess]:
    """Hands of one shape are set against the best three of a kind and the best full house."""
    if oracle.rules.types != STANDARD.types:
        return
    pairs = zip("K3A79Q", "3K7AQ9", strict=True)
    hands = [hand for a, b in pairs for hand in (f"{a * 3}{b}J", f"{b}{a * 3}J", f"J{b}{a * 3}")]
    ranks = oracle.rules.ranks.replace("J", "")
    three, house = (first_hand(oracle, name, ranks[::-1]) for name in STANDARD.types[3:5])
    totals = ask(function, [(f"{hand} 100\n{three} 1\n{house} 10\n",) for hand in hands])
    as_house = [hand for hand, total in zip(hands, totals, strict=True) if total == 231]
    if set(totals) == {231, 321}:
        sentence = (
            f"jokers do not always join the largest group: {as_house[0]} counts as full house, "
            f"though {hands[totals.index(321)]} counts as four of a kind"
        )
        yield sentence, {"classify:join": lambda right: changed(right, unforeseen, has_choice)}


def has_choice(hand: str) -> bool:
    """Whether there are jokers, and groups of different sizes for them to join."""
    return "J" in hand and len({hand.count(rank) for rank in hand.replace("J", "")}) > 1
