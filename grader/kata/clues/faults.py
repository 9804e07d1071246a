"""What is wrong with an answer in the game without suits.

Each function takes the oracle, the arguments of a valid call, the expected value, and the given
one. That is None if the code gave no value. For completions, both are the best or the worst.
"""

import re
from itertools import pairwise, product
from typing import Any

from ...model.stage import Args, Fault
from ..explain import Explainer
from ..oracle.camel import Oracle, plays, total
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


def in_short(oracle: Oracle, hands: list[str], items: str) -> str:
    return ", ".join([f"{len(hands):,} {items}", *order_of(oracle, hands)[-1:]])


def of_list(oracle: Oracle, args: Args, expected: list[str], given: list[str] | None) -> Fault:
    fault = Fault("the weakest hand comes first", (), "", in_short(oracle, args[0], "hands"))
    if given is None:
        return fault
    if sorted(given) != sorted(expected):
        what = "loses hands" if len(given) < len(expected) else "adds or changes hands"
        why = f"It got {len(expected):,} hands, and returned {len(given):,}."
        return fault._replace(rule=KEEPS_ALL, symptoms=(what,), why=why)
    explainer = Explainer(oracle, "plain")
    first, second = next(pair for pair in pairwise(given) if oracle.compare(*pair) > 0)
    return fault._replace(
        rule=rule_for(explainer, "plain", first, second),
        symptoms=("puts a stronger hand before a weaker one",),
        why=f"{explainer.two_hands(first, second)} Yours puts {first} first.",
    )


def of_text(variant: str, oracle: Oracle, args: Args, expected: int, given: int | None) -> Fault:
    (text,), explainer = args, Explainer(oracle, variant)
    lines = sorted(plays(text), key=lambda play: explainer.key(play[0]))
    hands, bids = [hand for hand, _ in lines], [bid for _, bid in lines]
    rule, why = NUMBERS, ""
    if len(lines) > 1:
        rule = rule_for(explainer, variant, *hands) if len(lines) == 2 else "weaker hands go first"
    what = "gives a total that is too " + ("high" if given and given > expected else "low")
    if len(set(hands)) < len(hands):
        rule = SAME_HANDS
        rising = sorted(lines, key=lambda play: play[1])
        if given and total(rising[::-1], explainer.key) <= given <= total(rising, explainer.key):
            what = "gives a total as if identical hands changed places, as in an unstable sort"
    elif re.search(r"[ \t](0|[0-9]{5})", text):
        rule = BIDS
    elif not re.fullmatch(r"(\S+ \S+\n)+", text):
        rule = LAYOUT
    if len(lines) == len(set(hands)) == 2:
        why = explainer.two_hands(*hands) + " "
    if 0 < len(lines) <= SHORT:
        why += f"The total is {sum_of(range(1, SHORT + 1), bids)}, for {', '.join(hands)}."
        if numbers := numbering(bids, given):
            why += f" Yours is {sum_of(numbers, bids)}."
    summary = in_short(oracle, [hand for hand, _ in plays(text)], "lines")
    return Fault(rule, (what, "gives a wrong total"), why, summary)


def sum_of(numbers: Any, bids: list[int]) -> str:
    return " + ".join(f"{number} * {bid}" for number, bid in zip(numbers, bids, strict=False))


def numbering(bids: list[int], total: int | None) -> tuple[int, ...]:
    """The numbers that lead to this total, if only one choice does."""
    if len(bids) > 3:
        return ()
    numbers = range(len(bids) + 2)
    totals = map(sum, product(*([number * bid for number in numbers] for bid in bids)))
    choices = zip(product(numbers, repeat=len(bids)), totals, strict=True)
    found = [each for each, its_total in choices if its_total == total]
    return found[0] if len(found) == 1 else ()
