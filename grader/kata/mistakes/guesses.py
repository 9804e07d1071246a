"""Rules that a solution may follow, beyond the known mistakes.

Some are worked out from its answers to further questions, and some are simply listed. None is
told to the candidate unless the judge finds that it gives their answers.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate, combinations, pairwise

from ...model.stage import Ask, Changes, Mistake
from ..explain import ORDINALS
from ..oracle import holdem
from ..oracle.camel import Oracle, Play
from ..oracle.holdem import CATEGORIES, RUNS, in_words
from ..oracle.orders import by_groups
from ..rules import Rules
from . import games, house, lists, mistakes_of, numbers, orders, showdowns, validation
from .general import general, unforeseen
from .their_order import Guess, their_rules
from .tools import instead, mistake

# A stage that orders or reads hands can go wrong in these parts as the other stage does.
BORROWED = {
    "ranking": {"part1": {"tie_break"}},
    "winnings": {"part1": {"tie_break"}},
    "jokers": {"part1": {"tie_break"}, "winnings": {"lines", "numbers", "total"}},
    "opponent": {"part1": {"tie_break", "values", "direction"}, "part2": {"best", "worst"}},
    "poker-style": {"part2": {"best", "worst"}},
    "real-deck": {"part2": {"worst"}},
}


def guesses_for(oracle: Oracle, stage: str, known: list[Mistake], ask: Ask) -> Iterator[Mistake]:
    for sentence, changes in general(oracle, stage, ask):
        yield mistake(oracle, stage, "", sentence, changes)._replace(exact=True)
    found = [
        *standard_rules_together(known),
        *with_numbers(oracle, stage),
        *their_rules(oracle, stage, ask),
    ]
    found += borrowed(oracle, stage)
    found += validation.gaps(stage)
    if stage in ("part1", "ranking", "winnings", "jokers"):
        found += readings(oracle.rules)
    if stage in ("winnings", "jokers"):
        found += totals()
    others = {
        "ranking": rankings,
        "poker-style": group_readings,
        "holdem": runs,
        "showdown": tie_breaks,
    }
    if stage in others:
        found += others[stage]()
    yield from (mistake(oracle, stage, "", sentence, changes) for sentence, changes in found)
    for sentence, changes in unforeseen(oracle, stage, ask):
        yield mistake(oracle, stage, "", sentence, changes)._replace(exact=True)


def standard_rules_together(known: list[Mistake]) -> Iterator[Guess]:
    """Code for the standard rules has more mistakes at once than the judge tries by itself."""
    kept = [mistake for mistake in known if mistake.name.startswith(house.KEPT)]
    for count in range(3, len(kept) + 1):
        for some in combinations(kept, count):
            yield "", {key: change for each in some for key, change in each.changes.items()}


def with_numbers(oracle: Oracle, stage: str) -> Iterator[Guess]:
    """These go first, because they name the cause of an order that can also be worked out."""
    if stage in ("part1", "poker-style", "ranking", "winnings", "jokers"):
        rules = oracle.rules
        yield from numbers.ranks_as_text(rules.joker_ranks if stage == "jokers" else rules.ranks)
    if stage in ("ranking", "winnings", "jokers"):
        yield from numbers.scores_as_text()
    if stage in ("winnings", "jokers"):
        yield from (*numbers.totals(), *numbers.bids())
    if stage == "poker-style":
        yield from numbers.groups_as_text()
    if stage == "holdem":
        yield from numbers.runs_as_text()
    if stage == "showdown":
        yield from numbers.kickers_as_text()


def borrowed(oracle: Oracle, stage: str) -> Iterator[Guess]:
    for other, parts in BORROWED.get(stage, {}).items():
        for known in mistakes_of(oracle, other):
            if {key.partition(":")[0] for key in known.changes} <= parts:
                yield known.sentence, known.changes


def picking(places: list[int], read: Callable[[bytes], bytes] = bytes) -> Changes:
    return instead("tie_break", lambda values: [read(values)[place] for place in places])


def readings(rules: Rules) -> Iterator[Guess]:
    first, side = ("last", " from the right") if rules.from_right else ("first", "")
    for place, name in enumerate(ORDINALS[:4]):
        yield (
            f"in a tie, the {name} card{side} is never read",
            picking([p for p in range(5) if p != place]),
        )
    for count in (2, 3):
        yield f"in a tie, only the {first} {count} cards are read", picking(list(range(count)))
    for base in range(2, 13):
        sentence = (
            f"in a tie, the ranks count as the digits of a number in base {base}. There are "
            "13 ranks, so a high card can make up for a lower card before it"
        )
        yield sentence, instead("tie_break", partial(orders.in_base, base))


def group_readings() -> Iterator[Guess]:
    def summed(values: bytes) -> object:
        ordered = by_groups(values)
        return showdowns.grouped(ordered), sum(showdowns.kickers(ordered))

    def first_singles(count: int, values: bytes) -> object:
        ordered = by_groups(values)
        return showdowns.grouped(ordered), showdowns.kickers(ordered)[:count]

    def as_written(values: bytes) -> object:
        return showdowns.grouped(by_groups(values)), showdowns.kickers(values)

    def rising(values: bytes) -> object:
        ordered = by_groups(values)
        return showdowns.grouped(ordered), showdowns.kickers(ordered)[::-1]

    def as_text(values: bytes) -> object:
        return sorted(values, key=lambda x: (values.count(x), holdem.RANKS[x]), reverse=True)

    tie_breaks: dict[str, Callable[[bytes], object]] = {
        "the single cards are added up, not compared one by one": summed,
        "the single cards are read as written, not from the highest down": as_written,
        "the single cards are read from the lowest up": rising,
        "the single cards are never read": partial(first_singles, 0),
        "only the highest single card is read": partial(first_singles, 1),
    }
    tie_breaks["groups of one size are sorted as characters, in the order A J K Q T"] = as_text
    for count in (2, 3):
        sentence = f"only the first {count} groups are read"
        tie_breaks[sentence] = partial(first_groups, count)
    for base in range(2, 11):  # sorted ranks need no more than 11
        sentence = f"the ranks count as the digits of a number in base {base}; there are 13 ranks"
        tie_breaks[sentence] = partial(groups_in_base, base)
    return ((f"in a tie, {what}", instead("tie_break", each)) for what, each in tie_breaks.items())


def first_groups(count: int, values: bytes) -> object:
    return list(dict.fromkeys(by_groups(values)))[:count]


def groups_in_base(base: int, values: bytes) -> int:
    return orders.in_base(base, by_groups(values))


def rankings() -> Iterator[Guess]:
    def in_place(right: Callable[[list[str]], list[str]]) -> object:
        sort = lists.wrong_rankings(right)["in-place"]
        return lambda hands: sort(hands) if hands else []  # in some languages no two are the same

    yield "the given list is sorted in place and returned", {"rank_hands:in-place": in_place}


def totals() -> Iterator[Guess]:
    def first_kept(lines: list[Play]) -> object:
        return list(dict(lines[::-1]).items())

    def added_up(lines: list[Play]) -> object:
        bids = dict.fromkeys(dict(lines), 0)
        for hand, bid in lines:
            bids[hand] += bid
        return bids.items()

    same_line = "lines with the same hand and the same bid share the first one's number"
    yield same_line, instead("numbers", lists.first_numbers)
    yield "of identical hands only the first line counts", instead("lines", first_kept)
    yield "identical hands count as one line, with their bids added up", instead("lines", added_up)


def runs() -> Iterator[Guess]:
    def missing(run: str, seven: games.Seven) -> str:
        return seven.with_runs(set(RUNS) - {run})

    for run in RUNS[2:-1]:
        change = partial(games.judging, partial(missing, run))
        yield f"the straight {'-'.join(run)} is missed", {f"category:{run}": change}


def tie_breaks() -> Iterator[Guess]:
    def first(count: int, values: showdowns.Values, cards: list[str]) -> object:
        return values[:count]

    def by_ace(values: showdowns.Values, cards: list[str]) -> object:
        return (showdowns.ACE - 0.5,) if values == (showdowns.FIVE,) else values

    def by_ace_alone(values: showdowns.Values, cards: list[str]) -> object:
        return (showdowns.ACE,) if values == (showdowns.FIVE,) else values

    def ace_high(five: list[str]) -> object:
        index, values = holdem.strength(five)
        return index, by_ace_alone(values, five)

    for category in CATEGORIES[:-1]:
        ties, between = showdowns.ties(category), f"between two hands of {in_words(category)}"
        yield f"{between}, no tie is ever broken", ties(partial(first, 0))
        if category in showdowns.STRAIGHTS:
            yield f"{between}, A-2-3-4-5 is ranked by its ace; it is the lowest", ties(by_ace)
            yield f"{between}, A-2-3-4-5 ranks as T-J-Q-K-A does", ties(by_ace_alone)
            sentence = (
                f"as a {in_words(category)}, A-2-3-4-5 is ranked by its ace; it is the lowest"
            )
            yield sentence, instead("strength", partial(showdowns.ace_first, (category,)))
            continue
        sizes = next((sizes for sizes, name in holdem.GROUPS.items() if name == category), (1,) * 5)
        for count in accumulate(sizes[:-1]):
            sentence = f"{between}, the tie-break stops after {count} of the best five cards"
            yield sentence, ties(partial(first, count))
        if sizes[0] > 1 and category != "THREE_OF_A_KIND":  # there it gives the same winners
            by_height = ties(lambda values, _: sorted(values, reverse=True))
            yield f"{between}, the highest cards decide; the groups come first", by_height
        sixth = ties(lambda values, cards: (values, showdowns.high_to_low(cards)))
        yield f"{between}, cards outside the best five break a tie", sixth
    yield (
        "A-2-3-4-5 ranks as T-J-Q-K-A does; it is the lowest straight",
        instead("strength", ace_high),
    )
    for low, high in combinations(CATEGORIES, 2):
        if (low, high) not in pairwise(CATEGORIES):
            sentence = f"{in_words(low)} and {in_words(high)} are swapped"
            yield sentence, showdowns.swap("rate", low, high)
