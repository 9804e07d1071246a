"""The rules of the game without suits, as a value. Texas Hold'em does not depend on them."""

from dataclasses import dataclass, field

GROUPS = {  # what each type is: the sizes of its groups
    "high card": (1, 1, 1, 1, 1),
    "one pair": (2, 1, 1, 1),
    "two pair": (2, 2, 1),
    "three of a kind": (3, 1, 1),
    "full house": (3, 2),
    "four of a kind": (4, 1),
    "five of a kind": (5,),
}
HIGH_CARD, STRAIGHT = "high card", "straight"
WITH_STRAIGHT = (*list(GROUPS)[:4], STRAIGHT, *list(GROUPS)[4:])  # before any swap


@dataclass(frozen=True)
class Rules:
    types: tuple[str, ...] = tuple(GROUPS)  # weakest first
    ranks: str = "23456789TJQKA"  # lowest first
    from_right: bool = False  # whether the tie-break starts at the last card
    spec: str = field(default="standard", compare=False)  # two may give the same rules

    @property
    def is_standard(self) -> bool:
        return self == STANDARD

    @property
    def has_straights(self) -> bool:
        return STRAIGHT in self.types

    @property
    def unswapped_types(self) -> tuple[str, ...]:
        return WITH_STRAIGHT if self.has_straights else STANDARD.types

    @property
    def joker_ranks(self) -> str:
        """The order of the ranks when J is a joker."""
        return "J" + self.ranks.replace("J", "")

    @property
    def runs(self) -> list[str]:
        """Each five neighbours in the order of the ranks, whether or not they are a straight."""
        return [self.ranks[low : low + 5] for low in range(9)]

    @property
    def side(self) -> str:
        """Where the tie-break starts."""
        return "right" if self.from_right else "left"

    def as_read(self, hand: str) -> str:
        """The cards in the order of the tie-break. This also turns them back."""
        return hand[::-1] if self.from_right else hand


STANDARD = Rules()
