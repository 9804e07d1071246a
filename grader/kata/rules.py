"""The rules of the game without suits, as a value. Texas Hold'em does not depend on them."""

from typing import NamedTuple

GROUPS = {  # what each type is: the sizes of its groups
    "high card": (1, 1, 1, 1, 1),
    "one pair": (2, 1, 1, 1),
    "two pair": (2, 2, 1),
    "three of a kind": (3, 1, 1),
    "full house": (3, 2),
    "four of a kind": (4, 1),
    "five of a kind": (5,),
}


class Rules(NamedTuple):
    types: tuple[str, ...]  # the names in GROUPS, weakest first
    ranks: str  # the thirteen ranks, lowest first

    @property
    def joker_ranks(self) -> str:
        """The order of the ranks when J is a joker."""
        return "J" + self.ranks.replace("J", "")


STANDARD = Rules(tuple(GROUPS), "23456789TJQKA")
