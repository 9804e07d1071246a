"""The best and the worst way to complete a hand, found by trying every rank in every gap."""

from functools import cache

from ...model.stage import InvalidInput
from .orders import Key, Typing, group_type

Extremes = tuple[tuple[str, str], tuple[str, str]]


class Completions:
    """Works for any types, and any order of them and of the ranks.

    The known cards are the same in all completions, so their places never decide between two.
    That is why the search can sort them, and remember its result for each choice of cards.
    """

    def __init__(self, key: Key, hand_type: Typing, ranks: str, most_of_a_rank: int = 5) -> None:
        self.hand_type = hand_type
        self.key, self.ranks, self.most_of_a_rank = key, ranks, most_of_a_rank
        self.remembered = cache(self.search)

    def search(self, known: str) -> tuple[str, str]:
        """The best and the worst cards to add to the known ones."""
        hands = [known + rank for rank in self.ranks if known.count(rank) < self.most_of_a_rank]
        if len(known) < 4:
            hands = [start + rest for start in hands for rest in self.cards_for(start)]
        hands.sort(key=self.key)
        return hands[-1].removeprefix(known), hands[0].removeprefix(known)

    def cards_for(self, known: str) -> tuple[str, str]:
        return self.remembered("".join(sorted(known))) if len(known) < 5 else ("", "")

    def ends(self, partial: str) -> tuple[str, str]:
        """The best and the worst completion."""
        known = partial.replace("?", "")
        group_type(partial.replace("?", "A"))  # rejects a wrong length or character
        if known and max(map(known.count, known)) > self.most_of_a_rank:
            raise InvalidInput(partial)
        best, worst = self.cards_for(known)
        return fill(partial, best), fill(partial, worst)

    def extremes(self, partial: str) -> Extremes:
        return self.with_types(*self.ends(partial))

    def with_types(self, best: str, worst: str) -> Extremes:
        return (best, self.hand_type(best)), (worst, self.hand_type(worst))


def fill(partial: str, ranks: str) -> str:
    """The hand with the first ranks in its gaps, from left to right."""
    for rank in ranks:
        partial = partial.replace("?", rank, 1)
    return partial
