"""Say what some cards are under the rules, and why."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..common.errors import UserError
from ..model.stage import InvalidInput
from .oracle import holdem
from .oracle.camel import Oracle, certain_result
from .oracle.completions import Completions
from .rules import STRAIGHT
from .typed_cards import as_hands, read_cards

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")


def explain(oracle: Oracle, typed: Sequence[str], variant: str = "plain") -> list[str]:
    words = read_cards(typed)
    cards = [card for word in words for card in word]
    has_suits = any(len(card) == 2 for card in cards)
    if has_suits and len(cards) == 7:
        if variant != "plain":
            raise UserError(f"The {variant} rules are for five cards; these are seven.")
        return list(seven(cards))
    lines = ["Suits count only in Hold'em, with seven cards."] if has_suits else []
    return [*lines, *Explainer(oracle, variant).lines(as_hands(words))]


class Explainer:
    """Explains hands of five: plain, poker-style, real-deck or jokers."""

    def __init__(self, oracle: Oracle, variant: str) -> None:
        self.types, self.ranks = oracle.rules.types, oracle.rules.ranks
        self.oracle, self.completions = oracle, oracle.completions
        self.reading = f"from the {oracle.rules.side}"
        if variant == "poker-style":
            self.completions, self.reading = oracle.poker_completions, "by groups"
        elif variant == "real-deck":
            self.completions = oracle.real_deck_completions
        elif variant == "jokers":
            self.ranks, self.reading = oracle.rules.joker_ranks, f"{self.reading}, with J lowest"
            self.completions = Completions(oracle.joker_key, oracle.joker_type, self.ranks)
        self.key = self.completions.key

    def lines(self, hands: list[str]) -> Iterator[str]:
        for hand in hands:
            try:
                self.completions.ends(hand)
            except InvalidInput:
                raise UserError(f"{hand} has five of a rank; a real deck has four.") from None
        if "?" in "".join(hands):
            yield from self.partial_hand(*sorted(hands, key=lambda hand: "?" not in hand))
            return
        yield from map(self.one_hand, hands)
        if len(hands) == 2:
            yield self.two_hands(*hands)

    def type_of(self, hand: str) -> str:
        level: int = self.key(hand)[0]
        return self.types[level]

    def as_read(self, hand: str) -> str:
        """The cards in the order in which the tie-break reads them."""
        return "".join(self.ranks[value] for value in self.key(hand)[1])

    def one_hand(self, hand: str) -> str:
        counts = Counter(self.as_read(hand)).most_common()
        groups = " ".join(rank * count for rank, count in counts)
        name, why = self.type_of(hand), f"its groups are {groups}"
        if name != self.oracle.hand_type(hand):
            why += f", and the jokers {self.what_jokers_do(hand)}"
        elif name == STRAIGHT:
            run = sorted(hand, key=self.oracle.rules.ranks.index)
            why = f"{' '.join(run)} are neighbours in the order of the ranks"
        return f"{hand} is {name}: {why}."

    def what_jokers_do(self, hand: str) -> str:
        if self.oracle.rules.is_standard:
            return "join the largest other group"
        return f"make it {self.oracle.without_jokers(hand)}"

    def two_hands(self, first: str, second: str) -> str:
        loser, winner = sorted((first, second), key=self.key)
        (low_type, low), (high_type, high) = self.key(loser), self.key(winner)
        if low_type != high_type:
            return f"{winner} beats {loser}: {self.type_of(winner)} beats {self.type_of(loser)}."
        reading, arranged = self.reading, (self.as_read(winner), self.as_read(loser))
        if arranged != (winner, loser):
            reading += " as {} and {}".format(*arranged)
        for place, a, b in zip(ORDINALS, high, low, strict=False):
            if a != b:
                return (
                    f"{winner} beats {loser}: both are {self.type_of(winner)}, and read {reading}, "
                    f"the {place} card decides: {self.ranks[a]} beats {self.ranks[b]}."
                )
        return f"{first} ties with {second}: read {self.reading}, no card differs."

    def partial_hand(self, partial: str, opponent: str = "") -> Iterator[str]:
        if "?" in opponent:
            raise UserError("Only one of the two hands can have unknown cards.")
        ends = dict(zip(("best", "worst"), self.completions.ends(partial), strict=True))
        for name, hand in ends.items():
            yield f"The {name} completion of {partial} is {hand}, {self.type_of(hand)}."
        if opponent:
            for name, hand in ends.items():
                yield f"At {name}, {self.two_hands(hand, opponent)}"
            outcome = certain_result(ends.values(), opponent, self.key)
            yield f"Outcome of {partial} against {opponent}: {outcome}."


def seven(cards: list[str]) -> Iterator[str]:
    for card in cards:
        if card not in holdem.PLACE or cards.count(card) > 1:
            problem = "is there twice" if card in holdem.PLACE else "needs a rank and a suit"
            raise UserError(f"The card {card} {problem}. Hold'em takes seven different cards.")
    category = holdem.category(cards)
    yield f"{' '.join(cards)} is {holdem.in_words(category)} (Hand.{category})."
    yield f"The best five are {' '.join(in_order(holdem.best_five(cards)))}."


def in_order(five: list[str]) -> list[str]:
    """Five cards as a tie-break reads them."""
    ranks = [card[0] for card in five]
    five = sorted(five, key=lambda card: (-ranks.count(card[0]), -holdem.PLACE[card]))
    return five[1:] + five[:1] if set(ranks) == set(holdem.RUNS[0]) else five
