"""Say what the rules make of some cards, and why."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ..errors import UserError
from .oracle import camel, holdem
from .traits import ORDINALS, words
from .typed import as_hands, read_cards


class Rules(NamedTuple):
    key: camel.Key = camel.PLAIN
    ranks: str = camel.RANKS
    contenders: Callable[[str], list[str]] = camel.contenders
    reading: str = "from the left"


RULES = {
    "plain": Rules(),
    "poker-style": Rules(camel.POKER_STYLE, reading="by groups"),
    "real-deck": Rules(contenders=camel.dealable),
    "jokers": Rules(
        camel.joker_order,
        camel.JOKER_RANKS,
        lambda partial: [*camel.contenders(partial), partial.replace("?", "J")],
        "from the left, with J lowest",
    ),
}


def explain(typed: Sequence[str], variant: str = "plain") -> list[str]:
    groups = read_cards(typed)
    cards = [card for group in groups for card in group]
    suited = [card for card in cards if len(card) == 2]
    if suited and len(cards) == 7:
        if variant != "plain":
            raise UserError(f"The {variant} rules are for five cards; these are seven.")
        return list(seven(cards))
    hands, rules = as_hands(groups), RULES[variant]
    for hand in hands:
        try:
            rules.contenders(hand)
        except ValueError:
            raise UserError(f"{hand} holds five cards of one rank; a real deck has four.") from None
    lines = ["Suits count only in Hold'em, with seven cards."] * bool(suited)
    if "?" in "".join(hands):
        return [*lines, *partial_hand(rules, *sorted(hands, key=lambda hand: "?" not in hand))]
    lines += [hand_line(rules, hand) for hand in hands]
    return [*lines, duel(rules, *hands)] if len(hands) == 2 else lines


def type_of(rules: Rules, hand: str) -> str:
    level: int = rules.key(hand)[0]
    return camel.TYPES[level]


def hand_line(rules: Rules, hand: str) -> str:
    groups = " ".join(rank * count for rank, count in Counter(hand).most_common())
    helped = type_of(rules, hand) != camel.hand_type(hand)
    jokers = ", and the jokers join the largest other group" * helped
    return f"{hand} is {type_of(rules, hand)}: its groups are {groups}{jokers}."


def duel(rules: Rules, first: str, second: str) -> str:
    loser, winner = sorted((first, second), key=rules.key)
    (low_type, low), (high_type, high) = rules.key(loser), rules.key(winner)
    if low_type != high_type:
        return f"{winner} beats {loser}: {type_of(rules, winner)} beats {type_of(rules, loser)}."
    for place, a, b in zip(ORDINALS, high, low, strict=False):
        if a != b:
            return (
                f"{winner} beats {loser}: the types are the same, and read {rules.reading}, "
                f"the {place} card decides: {rules.ranks[a]} beats {rules.ranks[b]}."
            )
    return f"{first} ties with {second}: read {rules.reading}, no card differs."


def partial_hand(rules: Rules, partial: str, opponent: str = "") -> Iterator[str]:
    if "?" in opponent:
        raise UserError("Only one of the two hands can have unknown cards.")
    completions = sorted(rules.contenders(partial), key=rules.key)
    ends = {"best": completions[-1], "worst": completions[0]}
    for name, hand in ends.items():
        yield f"The {name} completion of {partial} is {hand}, {type_of(rules, hand)}."
    if opponent:
        yield from (f"At {name}, {duel(rules, hand, opponent)}" for name, hand in ends.items())
        outcome = camel.verdict(completions, opponent, rules.key)
        yield f"Outcome of {partial} against {opponent}: {outcome}."


def seven(cards: list[str]) -> Iterator[str]:
    for card in cards:
        if card not in holdem.PLACE or cards.count(card) > 1:
            problem = "is there twice" if card in holdem.PLACE else "needs a rank and a suit"
            raise UserError(f"The card {card} {problem}. Hold'em takes seven different cards.")
    five, category = holdem.best_five(cards)[::-1], holdem.category(cards)
    ranks = [card[0] for card in five]
    five.sort(key=lambda card: -ranks.count(card[0]))
    if ranks[:2] == ["A", "5"] and "STRAIGHT" in category:
        five.append(five.pop(0))
    yield f"{' '.join(cards)} is {words(category)} (Hand.{category})."
    yield f"The best five are {' '.join(five)}."
