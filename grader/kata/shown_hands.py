"""The hands that statements and examples show. They make the same point under any rules."""

from itertools import product

from .cases.dealer import first_hand
from .cases.lists import EXAMPLE, text
from .oracle.camel import Oracle, plays
from .rules import STANDARD, STRAIGHT

OF_EACH_TYPE = ("K4T82", "9Q395", "J4J74", "8A868", "5Q55Q", "TT3TT", "66666")
JOKER_HAND = "J8882"
WITH_JOKERS = ("7JJ4K", "7J34K", "7JJ7K", "7JJJK", "7JJJJ", "7J7KK")  # one should change the total


class ShownHands:
    def __init__(self, oracle: Oracle) -> None:
        self.oracle, self.rules = oracle, oracle.rules
        self.of_type = dict(zip(STANDARD.types, map(self.like, OF_EACH_TYPE), strict=True))
        self.of_type[STRAIGHT] = self.like("86975")

    def like(self, hand: str) -> str:
        """What a hand is under the standard rules, this one is here. A `?` stays at the end."""
        cards = hand.translate(str.maketrans(STANDARD.ranks, self.rules.ranks))
        return cards if "?" in hand else self.rules.as_read(cards)

    def certain(self, outcome: str) -> tuple[str, str]:
        """A partial hand and an opponent with this outcome."""
        types, ranks = self.rules.types, self.rules.ranks
        ends = [
            first_hand(self.oracle, types[0], ranks),
            first_hand(self.oracle, types[-1], ranks[::-1]),
        ]
        usual = [tuple(map(self.like, pair)) for pair in [("QQQ??", "K4T82"), ("2345?", "66666")]]
        others = product(map(self.like, ("QQQ??", "8888?")), [*self.of_type.values(), *ends])
        return next((a, b) for a, b in [*usual, *others] if self.oracle.outcome(a, b) == outcome)

    def undecided(self) -> tuple[str, str]:
        """A partial hand that can tie or win, and its opponent."""
        partial = self.like("2345?")
        return partial, self.oracle.completions.ends(partial)[1]

    def lines(self) -> str:
        """Five lines with bids. Those of the public puzzle would give a house kit away."""
        if self.rules.is_standard:
            return EXAMPLE
        hands = [self.like(hand) for hand in ("5Q55Q", "86975", "TT3TT", "9Q395")]
        choices = (text([*hands, last], (340, 12, 75, 901, 58)) for last in WITH_JOKERS)
        plain, with_jokers = self.oracle.total_winnings, self.oracle.total_winnings_with_jokers
        return max(choices, key=lambda lines: plain(lines) != with_jokers(lines))

    def numbers(self) -> list[int]:
        """The number that each of those lines gets."""
        hands = [hand for hand, _ in plays(self.lines())]
        return [self.oracle.rank_hands(hands).index(hand) + 1 for hand in hands]

    def joker_tie(self) -> tuple[str, str]:
        """A hand with a joker, and one that beats it only because J is the lowest card."""
        if self.rules.is_standard:
            return JOKER_HAND, "28888"
        wanted = self.oracle.joker_type(JOKER_HAND)
        hands = (JOKER_HAND.replace("J", rank) for rank in self.rules.joker_ranks[1:])
        return JOKER_HAND, next(hand for hand in hands if self.oracle.hand_type(hand) == wanted)

    def joker_in_a_run(self) -> str:
        run = next(run for run in self.rules.runs if "J" not in run)
        return run[:2] + "J" + run[3:]

    def across_jack(self) -> str:
        """Five ranks that would be neighbours if J left its place. Empty if J is at an end."""
        at, others = self.rules.ranks.index("J"), self.rules.ranks.replace("J", "")
        return others[min(max(at - 2, 0), 7) :][:5] if 0 < at < 12 else ""
