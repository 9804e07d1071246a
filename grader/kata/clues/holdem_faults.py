"""What is wrong with an answer in Texas Hold'em. The functions are like those of `faults`."""

from typing import Any

from ...model.stage import Args, Fault
from ..explain import ORDINALS, in_order
from ..oracle import holdem
from ..oracle.camel import Oracle
from ..oracle.holdem import CATEGORIES, RANKS, in_words
from .traits import first_difference
from .variations import cards_of

RUNS = "a straight is five ranks in a row; the ace is high or low, and nothing wraps around"
SUITED_RUNS = "a straight flush is a straight in one suit; T-J-Q-K-A in one suit is a royal flush"
RULES = {
    "STRAIGHT": RUNS,
    "FLUSH": "a flush is five or more cards of one suit",
    "STRAIGHT_FLUSH": SUITED_RUNS,
    "ROYAL_FLUSH": SUITED_RUNS,
}
BEST_CATEGORY = "a hand is the highest category that any five of the seven cards make"
OWN_CARDS = "a game keeps its own cards, through any number of adds and shows"
BEST_FIVE = "the best five are five of the seven that make the strongest hand"
HIGHER_CATEGORY = "the higher category wins"
TIES = "within a category the best five decide: groups first, then higher ranks"
SPLIT = "all players whose best five are equally strong win"
INDEXES = "winners are listed once each by their index, which starts at 0, lowest first"


def described(five: list[str]) -> str:
    index, _ = holdem.strength(five)
    return f"{' '.join(in_order(five))} ({in_words(CATEGORIES[index])})"


def deciding(stronger: list[str], weaker: list[str]) -> str:
    """Why five cards beat five others of the same category."""
    high, low = holdem.strength(stronger), holdem.strength(weaker)
    if high[0] != low[0] or high == low:
        return ""
    at = first_difference(high[1], low[1])
    return f" The {ORDINALS[at]} card decides: {RANKS[high[1][at]]} beats {RANKS[low[1][at]]}."


def of_game(oracle: Oracle, args: Args, expected: list[str], given: Any) -> Fault:
    cards = cards_of(args[0])[0]
    why = f"The best five are {described(holdem.best_five(cards))}." if len(cards) == 7 else ""
    if len(args[0]) > 2:
        return Fault(OWN_CARDS, ("shows a wrong hand",), why)
    (right,) = expected
    if not given or given[0] not in CATEGORIES:
        return Fault(RULES.get(right, BEST_CATEGORY), ("shows something that is no Hand",), why)
    higher = max(right, given[0], key=CATEGORIES.index)
    general = (
        f"misses {named(right)}" if higher == right else f"sees {named(higher)} that is not there"
    )
    symptoms = f"shows {named(right)} as {in_words(given[0])}", general, "shows a wrong hand"
    return Fault(RULES.get(higher, BEST_CATEGORY), symptoms, why)


def named(category: str) -> str:
    name = in_words(category)
    return name if "KIND" in category or category in ("HIGHCARD", "TWO_PAIRS") else f"a {name}"


def of_seven(oracle: Oracle, args: Args, expected: list[str], given: Any) -> Fault:
    why = f"The best five are {described(expected)}."
    if given is None or not len(given) == len(set(given) & set(args[0])) == 5:
        return Fault(BEST_FIVE, ("does not return five different cards of the seven",), why)
    what = "picks five cards of a lower category than is possible"
    if reason := deciding(expected, given):
        what = "picks the right category, but not its strongest five"
    why += f" Yours are {described(given)}.{reason}"
    return Fault(BEST_FIVE, (what, "does not pick the strongest five"), why)


def of_deal(oracle: Oracle, args: Args, expected: list[int], given: Any) -> Fault:
    board, players = args
    fives = [holdem.best_five(board + hole) for hole in players]
    first = expected[0]
    why = f"Player {first} has {described(fives[first])}."
    if given is None:
        return Fault(HIGHER_CATEGORY, (), why)
    if not given or not set(given) <= set(range(len(players))):
        return Fault(INDEXES, ("gives no winner, or an index that no player has",), why)
    if set(given) == set(expected):
        what = (
            "lists a winner twice" if len(given) > len(expected) else "lists winners out of order"
        )
        return Fault(INDEXES, (what,), f"The winners are right, but their list is {expected}.")
    if set(given) < set(expected):
        other = next(index for index in expected if index not in given)
        why = f"Player {given[0]} has {described(fives[given[0]])}."
        why += f" Player {other} is as strong, with {described(fives[other])}."
        return Fault(SPLIT, ("leaves out a player who shares the pot",), why)
    loser = next(index for index in given if index not in expected)
    reason = deciding(fives[first], fives[loser])
    why += f" Player {loser} has {described(fives[loser])}.{reason}"
    what = "lets a weaker hand share the pot" if first in given else "lets a weaker hand win"
    return Fault(TIES if reason else HIGHER_CATEGORY, (what, "misses the winner"), why)
