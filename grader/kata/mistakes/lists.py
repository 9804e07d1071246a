"""Mistakes in ranking many hands, and in totalling their bids."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from ..model import Mistake
from ..oracle import camel
from ..oracle.camel import JOKER_RANKS, PLAIN, RANKS, TYPES, hand_type, plays, total
from .tools import Wrong, cleaned, crash, resized, unless


def mistakes() -> Iterator[Mistake]:
    yield from ranking()
    yield from numbering()
    yield from parsing()
    yield from jokers()


def ranking() -> Iterator[Mistake]:
    right = camel.rank_hands

    def mistake(name: str, sentence: str, wrong: Wrong) -> Mistake:
        return Mistake(name, "ranking", sentence, {"rank_hands": wrong})

    def in_place(hands: list[str]) -> list[str]:
        hands.sort(key=PLAIN)
        return hands

    yield mistake("reversed", "the strongest hand comes first", lambda hands: right(hands)[::-1])
    yield mistake("duplicates-lost", "duplicates are lost", lambda hands: right(list(set(hands))))
    yield mistake("in-place", "the given list is sorted in place and returned", in_place)
    yield mistake(
        "argument-sorted", "the given list is sorted as well", lambda hands: in_place(hands)[:]
    )
    yield mistake(
        "by-type",
        "hands are sorted by type alone",
        lambda hands: sorted(hands, key=lambda hand: PLAIN(hand)[0]),
    )
    yield mistake(
        "characters",
        "hands of one type are sorted as text, which puts the letters in the order A J K Q T",
        lambda hands: sorted(hands, key=lambda hand: (PLAIN(hand)[0], hand)),
    )
    yield mistake(
        "by-groups",
        "you break ties by groups; this stage reads the cards as written",
        lambda hands: sorted(hands, key=camel.POKER_STYLE),
    )
    yield mistake("empty", "an empty list raises an exception", unless([].__eq__, crash, right))
    yield mistake(
        "single-unchecked",
        "a malformed hand that is alone in the list does not raise ValueError",
        lambda hands: right(hands) if len(hands) > 1 else hands[:],
    )


def winnings(name: str, sentence: str, wrong: Wrong) -> Mistake:
    return Mistake(name, "winnings", sentence, {"total_winnings": wrong})


def numbering() -> Iterator[Mistake]:
    def by_first_match(text: str) -> int:
        ordered = camel.rank_hands([hand for hand, _ in plays(text)])
        return sum((ordered.index(hand) + 1) * bid for hand, bid in plays(text))

    yield winnings(
        "duplicates-lost",
        "of identical hands only the last line counts, as in a dict",
        lambda text: total(dict(plays(text)).items()),
    )
    yield winnings(
        "last-bid-for-all",
        "identical hands all get the last one's bid",
        lambda text: total(
            (hand, bids[hand]) for bids in [dict(plays(text))] for hand, _ in plays(text)
        ),
    )
    yield winnings(
        "repeated-lines-lost",
        "identical lines count only once, as in a set",
        lambda text: total(dict.fromkeys(plays(text))),
    )
    yield winnings("first-match", "identical hands share the first one's number", by_first_match)
    yield winnings(
        "ties-by-bid",
        "identical hands are ordered by their bids, not by their lines",
        lambda text: total(sorted(plays(text))),
    )
    yield winnings(
        "later-line-first",
        "of identical hands the later line gets the lower number",
        lambda text: total(plays(text)[::-1]),
    )
    yield winnings(
        "from-zero",
        "the hands are numbered from 0, not from 1",
        lambda text: camel.total_winnings(text) - sum(bid for _, bid in plays(text)),
    )
    yield winnings(
        "strongest-first",
        "number 1 goes to the strongest hand, not to the weakest",
        lambda text: total(plays(text), camel.order(TYPES[::-1], RANKS[::-1])),
    )
    yield winnings(
        "by-groups",
        "you break ties by groups; this stage reads the cards as written",
        lambda text: total(plays(text), camel.POKER_STYLE),
    )
    yield winnings("jokers", "J is a joker already", camel.total_winnings_with_jokers)


def parsing() -> Iterator[Mistake]:
    right = camel.total_winnings
    for name, what, pattern in [
        ("last-line-end", "a line end after the last line", r"\n\Z"),
        ("split-at-line-ends", "a blank line, or a line end after the last line,", r"(?m)^\s*$"),
        ("blank-line", "a blank line", r"(?m)^\s*\n|^[ \t]+\Z"),
        ("white-line", "a line of white space", r"(?m)^[ \t]+\r?$"),
        ("one-space", "a gap other than one space", r"\S(\t|[ \t]{2,})\S"),
        ("tab", "a tab between hand and bid", r"\S *\t[ \t]*\S"),
        ("crlf", "a \\r\\n line end", r"\r"),
        ("no-lines", "a text without hands", r"\A\s*\Z"),
    ]:
        wrong = unless(re.compile(pattern).search, crash, right)
        yield winnings(name, f"{what} raises an exception", wrong)

    def skipping(text: str) -> int:
        good = []
        for line in text.splitlines():
            with suppress(ValueError):
                right(line)
                good.append(line)
        return right("\n".join(good))

    yield winnings(
        "last-line-lost",
        "the last line is lost unless it has a line end",
        unless(bool, lambda text: right(text.rpartition("\n")[0]), right),
    )
    yield winnings(
        "stops-at-blank-line",
        "the lines after a blank line are lost",
        unless(bool, lambda text: right(re.split(r"(?m)^\s*\n", text)[0]), right),
    )
    yield winnings("bad-lines-skipped", "a malformed line does not raise ValueError", skipping)
    yield winnings(
        "third-field",
        "a line with a third field does not raise ValueError",
        lambda text: right(re.sub(r"(?m)^(\S+[ \t]+\S+)[ \t].*", r"\1", text)),
    )
    yield winnings(
        "missing-bid",
        "a line without a bid does not raise ValueError",
        lambda text: right(re.sub(r"(?m)^\S+$", "", text)),
    )
    yield winnings(
        "single-unchecked",
        "a malformed hand on the only line does not raise ValueError",
        lambda text: total(plays(text), PLAIN if len(plays(text)) > 1 else len),
    )
    yield winnings(
        "hands-unchecked",
        "a malformed hand does not raise ValueError",
        lambda text: total((cleaned(resized(hand)), bid) for hand, bid in plays(text)),
    )


def jokers() -> Iterator[Mistake]:
    def mistake(name: str, sentence: str, wrong: Wrong) -> Mistake:
        return Mistake(name, "jokers", sentence, {"total_winnings_with_jokers": wrong})

    def ordered(
        classify: Callable[[str], str] = camel.joker_type, ranks: str = JOKER_RANKS
    ) -> Wrong:
        def key(hand: str) -> object:
            hand_type(hand)
            return TYPES.index(classify(hand)), [ranks.find(card) for card in hand]

        return lambda text: total(plays(text), key)

    def played(hand: str) -> str:
        others = sorted(hand.replace("J", "") or "A", key=RANKS.index, reverse=True)
        return hand.replace("J", max(others, key=hand.count))

    def becoming(pick: Callable[[str], str]) -> Wrong:
        return ordered(lambda hand: hand_type(hand.replace("J", pick(hand))))

    def taken_for(name: str, condition: Callable[[str], bool]) -> Wrong:
        return ordered(lambda hand: name if condition(hand) else camel.joker_type(hand))

    right = camel.total_winnings_with_jokers
    yield mistake("no-jokers", "J is still a plain jack", camel.total_winnings)
    yield mistake(
        "not-wild", "J is lowest in a tie, but does not help the type", ordered(hand_type)
    )
    yield mistake("not-lowest", "in a tie J still ranks between T and Q", ordered(ranks=RANKS))
    yield mistake("highest", "in a tie J ranks highest", ordered(ranks=JOKER_RANKS[1:] + "J"))
    yield mistake(
        "equal-to-two",
        "in a tie J equals 2; it ranks below it",
        ordered(ranks=JOKER_RANKS[2:]),
    )
    yield mistake(
        "tie-on-substitute",
        "ties are broken on the cards that the jokers stand for; J stays J",
        lambda text: total(plays(text), lambda hand: PLAIN(hand) and PLAIN(played(hand))),
    )
    yield mistake(
        "jokers-join-themselves",
        "jokers are not used when they are themselves the hand's largest group",
        becoming(lambda hand: max(hand, key=hand.count)),
    )
    yield mistake(
        "pair-unused",
        "two jokers beside three different cards stay a pair",
        taken_for("one pair", lambda hand: hand.count("J") == 2 and len(set(hand)) == 4),
    )
    yield mistake(
        "join-highest",
        "jokers join the highest other card, not the largest group",
        becoming(lambda hand: max(hand, key=JOKER_RANKS.index)),
    )
    yield mistake("aces", "jokers always count as aces", becoming(lambda hand: "A"))
    yield mistake(
        "no-full-house",
        "two pairs and a joker make three of a kind, not a full house",
        taken_for("three of a kind", lambda h: h.count("J") == 1 and hand_type(h) == "two pair"),
    )
    yield mistake(
        "five-jokers-crash",
        "JJJJJ raises an exception: without its jokers, nothing is left to count",
        unless(lambda text: "JJJJJ" in text, crash, right),
    )
    yield mistake(
        "five-jokers-weak",
        "JJJJJ is not counted as five of a kind",
        taken_for("high card", lambda hand: hand == "JJJJJ"),
    )
    yield mistake(
        "duplicates-lost",
        "of identical hands only the last line counts, as in a dict",
        lambda text: total(dict(plays(text)).items(), camel.joker_order),
    )
    yield mistake(
        "ties-by-bid",
        "identical hands are ordered by their bids, not by their lines",
        lambda text: total(sorted(plays(text)), camel.joker_order),
    )
