"""Texas Hold'em, by trying every five of the seven cards. Cards are text, such as "Th"."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import Any, Self

from ...model.stage import InvalidInput
from .orders import by_groups

RANKS = "23456789TJQKA"
SUITS = "cdhs"
CARD = f"[{RANKS}][{SUITS}]"  # a pattern
DECK = [rank + suit for rank in RANKS for suit in SUITS]
PLACE = {card: place for place, card in enumerate(DECK)}
CATEGORIES = (
    *("HIGHCARD", "PAIR", "TWO_PAIRS", "THREE_OF_A_KIND", "STRAIGHT", "FLUSH", "FULL_HOUSE"),
    *("FOUR_OF_A_KIND", "STRAIGHT_FLUSH", "ROYAL_FLUSH"),
)
GROUPS = {
    (2, 1, 1, 1): "PAIR",
    (2, 2, 1): "TWO_PAIRS",
    (3, 1, 1): "THREE_OF_A_KIND",
    (3, 2): "FULL_HOUSE",
    (4, 1): "FOUR_OF_A_KIND",
}
RUNS = [("A" + RANKS)[low : low + 5] for low in range(10)]
WRAPS = ["JQKA2", "QKA23", "KA234"]  # these are not runs
RUN_TOPS = {frozenset(run): RANKS.index(run[-1]) for run in RUNS}

Strength = tuple[int, tuple[int, ...]]
Key = Callable[[Sequence[str]], Any]


def classify(ranks: str, suited: bool) -> Strength:
    """The category's index and the tie-break of five cards."""
    values = tuple(by_groups(bytes(map(RANKS.index, ranks))))
    if name := GROUPS.get(tuple(sorted(map(ranks.count, set(ranks)), reverse=True))):
        return CATEGORIES.index(name), values
    top = RUN_TOPS.get(frozenset(ranks))
    if top is None:
        return CATEGORIES.index("FLUSH" if suited else "HIGHCARD"), values
    if not suited:
        return CATEGORIES.index("STRAIGHT"), (top,)
    return CATEGORIES.index("ROYAL_FLUSH" if RANKS[top] == "A" else "STRAIGHT_FLUSH"), (top,)


classify_once = cache(classify)


def strength(five: Sequence[str]) -> Strength:
    text = "".join(five)
    return classify_once(text[::2], text.count(text[1]) == 5)


def require_different(cards: list[str], count: int) -> None:
    if len(cards) != count or len(PLACE.keys() & cards) != count:
        raise InvalidInput(cards)


def best_five(cards: list[str], key: Key = strength) -> list[str]:
    require_different(cards, 7)
    return list(max(combinations(sorted(cards, key=PLACE.__getitem__), 5), key=key))


def best_strength(cards: list[str], key: Key = strength) -> Any:
    """The strength of the best five of seven cards."""
    return kept_strength(key, *cards)


@lru_cache(maxsize=20_000)  # the same cards come in many deals, and under many mistakes
def kept_strength(key: Key, *cards: str) -> Any:
    return key(best_five(list(cards), key))


def category(cards: list[str]) -> str:
    index: int = best_strength(cards)[0]
    return CATEGORIES[index]


def in_words(category: str) -> str:
    """A category's name as people say it."""
    return category.lower().replace("_", " ").replace("highcard", "high card")


def winners(
    board: list[str], players: list[list[str]], rate: Callable[[list[str]], Any] = best_strength
) -> list[int]:
    if len(board) != 5 or {len(hole) for hole in players} != {2}:
        raise InvalidInput(board, players)
    require_different(board + [card for hole in players for card in hole], 5 + 2 * len(players))
    strengths = [rate(board + hole) for hole in players]
    best = max(strengths)
    return [index for index, player in enumerate(strengths) if player == best]


class Game:
    def __init__(self) -> None:
        self.cards: list[str] = []

    @classmethod
    def create(cls) -> Self:
        return cls()

    def add(self, cards: list[str]) -> None:
        self.cards += cards

    def show_hand(self) -> str:
        return category(self.cards)
