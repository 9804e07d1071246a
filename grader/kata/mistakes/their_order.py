"""Work out the order of hands that a solution follows, by letting it compare chosen ones."""

from collections.abc import Iterator
from itertools import combinations, product

from ...model.stage import Args, Ask, Changes, Function
from .. import functions as f
from ..cases.dealer import first_hand
from ..oracle.camel import Oracle
from ..oracle.orders import group_type
from .parts import Wrong
from .tools import instead

Guess = tuple[str, Changes]  # a sentence, and what it means
Pair = tuple[str, str]
COMPARING = {
    "part1": f.COMPARE,
    "poker-style": f.COMPARE_POKER_STYLE,
    "ranking": f.RANK_HANDS,
    "winnings": f.TOTAL_WINNINGS,
    "jokers": f.TOTAL_WINNINGS_WITH_JOKERS,
}
JOKERS = ("", "one joker", "two jokers", "three jokers", "four jokers")
OTHER_CARDS = ("ABCD", "AABC", "AABB", "AAAB", "AAAA", "ABC", "AAB", "AAA", "AB", "AA", "A")
MAX_LISTED = 4


def their_rules(oracle: Oracle, stage: str, ask: Ask) -> Iterator[Guess]:
    if stage in COMPARING:
        order = TheirOrder(oracle, COMPARING[stage], ask)
        yield from order.of_types()
        yield from order.of_ranks()
        if order.has_jokers:
            yield from order.of_jokers()


class TheirOrder:
    def __init__(self, oracle: Oracle, function: Function, ask: Ask) -> None:
        self.oracle, self.function, self.ask = oracle, function, ask
        self.has_jokers = function is f.TOTAL_WINNINGS_WITH_JOKERS
        self.types = oracle.rules.types
        self.ranks = oracle.rules.joker_ranks if self.has_jokers else oracle.rules.ranks
        plain = self.ranks.replace("J", "")
        self.ends = {
            name: (first_hand(oracle, name, plain), first_hand(oracle, name, plain[::-1]))
            for name in self.types
        }

    def question(self, first: str, second: str) -> Args:
        if self.function is f.RANK_HANDS:
            return ([first, second],)
        if self.function in (f.COMPARE, f.COMPARE_POKER_STYLE):
            return first, second
        return (f"{first} 1\n{second} 10\n",)

    def signs(self, pairs: list[Pair]) -> dict[Pair, int]:
        """As from `compare`. Asked both ways, which shows a tie in a sorted list too."""
        asked = [*pairs, *(pair[::-1] for pair in pairs)]
        values = self.ask(self.function, [self.question(*pair) for pair in asked])
        first_wins = {}
        for pair, value in zip(asked, values, strict=True):
            if self.function is f.RANK_HANDS:
                first_wins[pair] = int(value == [pair[1], pair[0]])
            elif self.function in (f.COMPARE, f.COMPARE_POKER_STYLE):
                first_wins[pair] = value or 0
            else:
                first_wins[pair] = -(value or 0)
        differences = {pair: first_wins[pair] - first_wins[pair[1], pair[0]] for pair in asked}
        return {pair: (by > 0) - (by < 0) for pair, by in differences.items()}

    def of_types(self) -> Iterator[Guess]:
        """A type is above another if it wins whichever of the two has the high cards."""
        ends, levels = self.ends, dict.fromkeys(self.types, 0)
        pairs = list(combinations(self.types, 2))
        signs = self.signs([pair for a, b in pairs for pair in product(ends[a], ends[b])])
        for a, b in product(self.types, repeat=2):
            if a != b and all(signs[pair] > 0 for pair in product(ends[a], ends[b])):
                levels[a] += 1
        if sentence := difference("types", levels):
            yield sentence, instead("levels", levels)

    def of_ranks(self) -> Iterator[Guess]:
        pairs = {pair: self.rank_question(*pair) for pair in combinations(self.ranks, 2)}
        signs, values = self.signs(list(pairs.values())), dict.fromkeys(self.ranks, 0)
        for (low, high), pair in pairs.items():
            if signs[pair]:
                values[low if signs[pair] > 0 else high] += 1
        if sentence := difference("ranks", values):
            yield sentence, instead("values", values)

    def rank_question(self, low: str, high: str) -> Pair:
        return (low + high * 4 if self.has_jokers and low == "J" else low * 5), high * 5

    def of_jokers(self) -> Iterator[Guess]:
        """The type of a hand with jokers is the highest whose weakest hand it beats."""
        middle = str.maketrans("ABCD", self.ranks.replace("J", "")[3:11:2])
        hands = [cards.translate(middle).ljust(5, "J") for cards in OTHER_CARDS]
        signs = self.signs([(hand, self.ends[name][0]) for hand in hands for name in self.types])
        theirs, wrong = {}, []
        for hand in hands:
            beaten = [name for name in self.types if signs[hand, self.ends[name][0]] > 0]
            if beaten and beaten[-1] != (right := self.oracle.joker_type(hand)):
                theirs[shape(hand)] = beaten[-1]
                jokers = JOKERS[hand.count("J")]
                wrong.append(
                    f"with {jokers}, a hand like {hand} counts as {beaten[-1]}, not {right}"
                )

        def change(right: Wrong) -> Wrong:
            return lambda hand: theirs.get(shape(hand)) or right(hand)

        if len(wrong) > MAX_LISTED:
            wrong[MAX_LISTED:] = ["and more hands with jokers get a wrong type"]
        if wrong:
            yield "; ".join(wrong), {"classify": change}


def shape(hand: str) -> tuple[int, str]:
    return hand.count("J"), group_type(hand)


def difference(what: str, places: dict[str, int]) -> str:
    """How their places differ from the right order, which is that of the keys."""
    steps = [[key for key in places if places[key] == at] for at in sorted(set(places.values()))]
    if len(steps) == 1:
        return f"all {what} count as equal"
    equal = [" and ".join(step) + " count as equal" for step in steps if len(step) > 1]
    if [key for step in steps for key in step] == list(places):
        return "; ".join(equal)
    theirs = " < ".join(" = ".join(step) for step in steps)
    return f"your order of {what} is {theirs}; the right one is {' < '.join(places)}"
