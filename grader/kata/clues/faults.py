"""What is wrong with an answer in the game without suits.

Each function takes the oracle, the arguments of a valid call, the expected value, and the given
one. That is None if the code gave no value. For completions, both are the best or the worst.
"""

import re
from collections import Counter
from itertools import pairwise
from typing import Any

from ...model.stage import Args, Fault
from ..explain import Explainer
from ..oracle.camel import Oracle, Play, plays, total
from ..oracle.orders import HAND
from .traits import order_of

TYPES = "a hand's type depends only on the sizes of its groups"
OR_STRAIGHT = ", except that five neighbouring ranks are a straight"
STRONGER_TYPE = "the stronger type wins"
TIES = {
    "plain": "within a type, the first card that differs decides",
    "poker-style": "within a type the groups decide: the larger first, then the higher rank first",
    "jokers": "within a type, the first card that differs decides",
}
EQUAL = {"plain": "identical hands tie", "poker-style": "hands with the same cards tie"}
JOKERS = "jokers count as whatever makes the type strongest; in a tie, J is the lowest"
ENDS = {
    "best": "the best completion is the strongest one, tie-break included",
    "worst": "the worst completion is the weakest one, tie-break included",
}
OUTCOMES = "an outcome is certain only if every completion gives it"
KEEPS_ALL = "the result holds each hand as often as the list does"
NUMBERS = "each line wins its bid times its number, which is 1 for the weakest hand"
SAME_HANDS = "of identical hands, the earlier line gets the lower number"
LAYOUT = "gaps, line ends and blank lines do not change the total"
BIDS = "a bid is any number of digits, and the total is exact"
PLAIN_BID = 10_000  # the largest that an example gets when it is made simpler
SHORT = 5  # lines; a longer sum is not written out


def of_hand(oracle: Oracle, args: Args, expected: str, given: str | None) -> Fault:
    why = Explainer(oracle, "plain").one_hand(*args)
    rule = TYPES + (OR_STRAIGHT if oracle.rules.has_straights else "")
    if given not in (None, *oracle.rules.types):
        return Fault(rule, (f"calls {expected} {given!r}", "gives a name that is no type"), why)
    return Fault(rule, (f"takes {expected} for {given}", "gives a wrong type"), why)


def rule_for(explainer: Explainer, variant: str, first: str, second: str) -> str:
    """The rule that orders two different hands."""
    if variant == "jokers" and "J" in first + second:
        return JOKERS
    if explainer.type_of(first) != explainer.type_of(second):
        return STRONGER_TYPE
    if explainer.oracle.rules.from_right and variant != "poker-style":
        return f"{TIES[variant]}, counted from the right"
    return TIES[variant]


def of_two_hands(variant: str, oracle: Oracle, args: Args, expected: int, given: Any) -> Fault:
    explainer = Explainer(oracle, variant)
    why = explainer.two_hands(*args)
    winner = "first" if given == 1 else "second"
    if given is not None:
        why += f" Yours says the {winner} hand wins." if given else " Yours says they tie."
    if not expected:
        symptoms = f"lets the {winner} hand win a tie", "finds a winner in a tie"
        return Fault(EQUAL[variant], symptoms, why)
    what = "lets the weaker hand win" if given else "calls a tie where one hand wins"
    return Fault(rule_for(explainer, variant, *args), (what, "misses the winner"), why)


def of_end(variant: str, end: str, oracle: Oracle, args: Args, expected: Any, given: Any) -> Fault:
    (partial,), (right, its_type), explainer = args, expected, Explainer(oracle, variant)
    why = f"The {end} completion of {partial} is {right}, {its_type}."
    general, rule, best = f"gives a wrong {end} completion", ENDS[end], end == "best"
    if given is None:
        return Fault(rule, (), why)
    hand, name = given
    if not (HAND.fullmatch(hand) and re.fullmatch(partial.replace("?", "."), hand)):
        what = f"gives a {end} hand that is not the known cards, in place, with the gaps filled"
        return Fault("a completion fills each `?`, and changes nothing else", (what,), why)
    if name != oracle.hand_type(hand):
        symptoms = f"calls its {end} hand {name} when it is {oracle.hand_type(hand)}"
        what = f"gives a type that is not that of its {end} hand"
        why += f" Your {explainer.one_hand(hand)}"
        return Fault("each completion comes with its own type", (symptoms, what), why)
    if variant == "real-deck" and len(set(hand)) == 1:
        what = f"gives a {end} completion with five cards of one rank"
        return Fault("a deck holds four cards of a rank", (what,), why)
    if name != its_type:
        what = f"{general}, of a {'weaker' if best else 'stronger'} type than is possible"
    elif sorted(hand) == sorted(right):
        what = f"gives the right cards for the {end} completion, but puts them in the wrong gaps"
    else:
        what = f"{general}: its type is right, but its ranks are too {'low' if best else 'high'}"
    return Fault(rule, (what, general), f"{why} {explainer.two_hands(right, hand)}")


def of_matchup(oracle: Oracle, args: Args, expected: str, given: str | None) -> Fault:
    explainer = Explainer(oracle, "plain")
    best, worst = (explainer.two_hands(hand, args[1]) for hand in oracle.completions.ends(args[0]))
    why = f"At best, {best} At worst, {worst}" if "?" in args[0] else best
    symptoms = f"says {given!r} where the outcome is {expected!r}", "gives a wrong outcome"
    return Fault(OUTCOMES, symptoms, why)


def in_short(oracle: Oracle, hands: list[str], item: str) -> str:
    return ", ".join([counted(len(hands), item), *order_of(oracle, hands)[-1:]])


def counted(count: int, item: str) -> str:
    return f"{count:,} {item}" + ("" if count == 1 else "s")


def of_list(oracle: Oracle, args: Args, expected: list[str], given: list[str] | None) -> Fault:
    fault = Fault("the weakest hand comes first", (), "", in_short(oracle, args[0], "hand"))
    if given is None:
        return fault
    if sorted(given) != sorted(expected):
        lost, added = Counter(expected) - Counter(given), Counter(given) - Counter(expected)
        what = "changes hands" if lost and added else "loses hands" if lost else "adds items"
        why = f"It got {counted(len(expected), 'hand')}, and returned {len(given):,}."
        why += f" {min(lost)} is missing." if lost else ""
        why += f" {min(added)!r} is extra." if added else ""
        symptoms = what, "does not return the hands that it is given"
        return fault._replace(rule=KEEPS_ALL, symptoms=symptoms, why=why)
    explainer = Explainer(oracle, "plain")
    first, second = next(pair for pair in pairwise(given) if oracle.compare(*pair) > 0)
    return fault._replace(
        rule=rule_for(explainer, "plain", first, second),
        symptoms=("puts a stronger hand before a weaker one",),
        why=f"{explainer.two_hands(first, second)} Yours puts {first} first.",
    )


def of_text(variant: str, oracle: Oracle, args: Args, expected: int, given: int | None) -> Fault:
    """A total seldom shows which rule is broken. Then the rule is the one for the whole total."""
    (text,), explainer = args, Explainer(oracle, variant)
    lines = sorted(plays(text), key=lambda play: explainer.key(play[0]))
    hands = [hand for hand, _ in lines]
    rule, why = NUMBERS, ""
    what = "gives a total that is too " + ("high" if given and given > expected else "low")
    if 0 < len(lines) <= SHORT:
        terms = " + ".join(f"{number} * {bid}" for number, (_, bid) in enumerate(lines, 1))
        why = f"The total is {terms}, for {', '.join(hands)}."
        rule = rule_for_layout(text, lines)
    if are_swapped(lines, given):
        rule = rule_for(explainer, variant, *hands)
        what = "gives a total as if the weaker of two hands were the stronger"
        why = f"{order_of_two(explainer, rule, hands)} {why} Yours is that of the other order."
    elif len(set(hands)) < len(hands) and given:
        rising = sorted(lines, key=lambda play: play[1])
        if total(rising[::-1], explainer.key) <= given <= total(rising, explainer.key):
            rule = SAME_HANDS
            what = "gives a total as if identical hands changed places, as in an unstable sort"
    summary = in_short(oracle, [hand for hand, _ in plays(text)], "line")
    return Fault(rule, (what, "gives a wrong total"), why, summary)


def rule_for_layout(text: str, lines: list[Play]) -> str:
    """An example keeps an odd bid or layout only if the code is right without it."""
    if re.search(r"[ \t]0", text) or any(bid > PLAIN_BID for _, bid in lines):
        return BIDS
    return NUMBERS if re.fullmatch(r"(\S+ \S+\n)+", text) else LAYOUT


def are_swapped(lines: list[Play], given: int | None) -> bool:
    """Whether it is the total of two different hands in the wrong order."""
    if len(lines) != 2:
        return False
    (weak, first), (strong, second) = lines
    return weak != strong and 0 not in (first, second) and given == 2 * first + second


def order_of_two(explainer: Explainer, rule: str, hands: list[str]) -> str:
    """With jokers, a wrong order may come from a wrong type, even if the types are equal."""
    with_jokers = [hand for hand in hands if "J" in hand and rule == JOKERS]
    return " ".join([*map(explainer.one_hand, with_jokers), explainer.two_hands(*hands)])
