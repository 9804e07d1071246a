"""Mistakes that only house rules allow: a standard rule is kept, or a shortcut that it allowed."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from ...model.stage import Changes
from ..differences import of_ranks, of_types, place_of_straight
from ..oracle.camel import Oracle
from ..oracle.completions import fill
from ..oracle.orders import group_type, typing
from ..rules import STANDARD, STRAIGHT, Rules
from .completions import Choices
from .parts import Wrong, numbered
from .tools import instead

Named = tuple[str, str, Changes]  # a name, a sentence, and what it means
KEPT, SHORTCUT = "standard-", "shortcut-"  # how the names start
ORDERING = ("part1", "poker-style", "ranking", "winnings", "jokers")


class Shortcut(NamedTuple):
    name: str
    what: str
    changes: Changes
    problem: str = "which is not always right under these rules"


def house_mistakes(oracle: Oracle, stage: str) -> Iterator[Named]:
    """Some of these are right under these rules. `applying.py` finds out which."""
    if stage in ORDERING:
        yield from standard_rules(oracle, stage)
    if stage == "part1" and oracle.rules.has_straights:
        yield from wrong_straights(oracle.rules)
    for each in shortcuts(oracle, stage):
        yield each.name, f"{each.what}, {each.problem}", each.changes


def shortcuts(oracle: Oracle, stage: str) -> Iterator[Shortcut]:
    """Ways to save work that are right under the standard rules."""
    if stage in ("part2", "opponent", "poker-style", "real-deck"):
        yield from completion_shortcuts(oracle, stage)
    if stage == "jokers":
        yield joker_shortcut(oracle)


def standard_rules(oracle: Oracle, stage: str) -> Iterator[Named]:
    """One for each kind of change."""
    rules, has_jokers = oracle.rules, stage == "jokers"
    if here := of_types(rules.unswapped_types, rules.types):
        sentence = f"this follows the standard order of types; here, {here}"
        yield f"{KEPT}types", sentence, instead("levels", numbered(rules.unswapped_types))
    standard, ranks = STANDARD.ranks, rules.ranks
    if has_jokers:
        standard, ranks = STANDARD.joker_ranks, rules.joker_ranks
    if ranks != standard:
        sentence = f"this follows the standard order of ranks; here, {of_ranks(standard, ranks)}"
        yield f"{KEPT}ranks", sentence, instead("values", numbered(standard))
    if rules.from_right and stage != "poker-style":
        sentence = "this breaks ties from the left; here, they are read from the last card"
        yield f"{KEPT}ties", sentence, instead("direction", 1)
    if rules.has_straights:
        sentence = (
            "this has no straights; here, five neighbours in the order of the ranks are a "
            f"straight, which ranks {place_of_straight(rules)}"
        )
        classify = Oracle(STANDARD).joker_type if has_jokers else group_type
        # Code without straights has no place for them, so it cannot have swapped that too.
        place = {f"levels:{STRAIGHT}": lambda levels: levels}
        yield f"{KEPT}no-straights", sentence, {**instead("classify", classify), **place}


def wrong_straights(rules: Rules) -> Iterator[Named]:
    ranks, runs = rules.ranks, rules.runs
    wraps = [(ranks * 2)[low : low + 5] for low in range(9, 13)]

    def only_if(is_straight: Callable[[str], bool]) -> Wrong:
        return lambda hand: STRAIGHT if group_type(hand) and is_straight(hand) else group_type(hand)

    def span(hand: str) -> int:
        return max(map(ranks.index, hand)) - min(map(ranks.index, hand))

    def in_order(hand: str) -> bool:
        return hand in runs or hand[::-1] in runs

    for name, sentence, classify in [
        ("wrap", "straights wrap around from the highest rank", typing([*runs, *wraps])),
        ("both-ends", f"{wraps[-1]} counts as a straight", typing([*runs, wraps[-1]])),
        ("lowest", f"the lowest straight, {runs[0]}, is missed", typing(runs[1:])),
        ("highest", f"the highest straight, {runs[-1]}, is missed", typing(runs[:-1])),
        ("standard-ranks", "straights go by the standard order of ranks", typing(STANDARD.runs)),
        ("written", "a straight counts only if it is written in order", only_if(in_order)),
        (
            "span",
            "a hand whose lowest and highest rank are four apart is a straight, even with a group",
            only_if(lambda hand: span(hand) == 4),
        ),
    ]:
        yield f"straight-{name}", sentence, instead("classify", classify)


def completion_shortcuts(oracle: Oracle, stage: str) -> Iterator[Shortcut]:
    choices, rules = Choices(oracle), oracle.rules
    key = oracle.poker_key if stage == "poker-style" else oracle.key

    def joining(partial: str) -> str:
        known = partial.replace("?", "") or rules.ranks[-1]
        return max((partial.replace("?", rank) for rank in known), key=key)

    def lowest_missing(partial: str) -> str:
        return rules.as_read(fill(rules.as_read(partial), choices.missing(partial)))

    if stage != "real-deck":
        what = "the best completion puts all unknown cards into one group"
        yield Shortcut(f"{SHORTCUT}best", what, instead("best", joining))
    what = "the worst completion takes the lowest ranks that the hand lacks"
    yield Shortcut(f"{SHORTCUT}worst", what, instead("worst", lowest_missing))
    if rules.from_right and stage != "poker-style":
        what += ", and puts the lowest on the left"
        problem = "though ties are read from the right"
        from_left = instead("worst", lambda partial: fill(partial, choices.missing(partial)))
        yield Shortcut(f"{SHORTCUT}worst-from-left", what, from_left, problem)


def joker_shortcut(oracle: Oracle) -> Shortcut:
    def classify(hand: str) -> str:
        largest = max(hand.replace("J", ""), key=hand.count, default="J")
        return oracle.hand_type(hand.replace("J", largest))

    what, problem = "jokers always join the largest other group", "which is not always best here"
    return Shortcut(f"{SHORTCUT}largest-group", what, instead("classify", classify), problem)
