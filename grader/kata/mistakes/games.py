"""Mistakes of the Hold'em judge: in the category of seven cards, and in keeping a game."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from typing import Any, ClassVar

from ..oracle.holdem import CATEGORIES, GROUPS, RANKS, RUNS, WRAPS, Game, category, strength
from .parts import Wrong
from .tools import Table, changed, instead, wrapping

ACE_LOW, SIX_HIGH, ACE_HIGH = RUNS[0], RUNS[1], RUNS[-1]
Judge = Callable[["Seven"], str]


class Seven:
    """What a judge sees in seven cards."""

    def __init__(self, cards: list[str]) -> None:
        self.category = category(cards)
        self.ranks = "".join(sorted((card[0] for card in cards), key=RANKS.index))
        self.sizes = sorted(map(self.ranks.count, set(self.ranks)), reverse=True)
        suits = [card[1] for card in cards]
        suit = max(sorted(suits), key=suits.count)
        self.suited = "".join(rank for rank in RANKS if rank + suit in cards)
        self.flush = len(self.suited) >= 5
        self.runs, self.suited_runs = runs_in(self.ranks), runs_in(self.suited)

    def judged(
        self, straight: object = None, flush: object = None, straight_flush: object = None
    ) -> str:
        """The category, if the judge found these instead of what is true."""
        groups = [name for sizes, name in GROUPS.items() if self.has_groups(sizes)]
        top = "ROYAL_FLUSH" if ACE_HIGH in self.suited_runs else "STRAIGHT_FLUSH"
        found = {
            "STRAIGHT": self.runs if straight is None else straight,
            "FLUSH": self.flush if flush is None else flush,
            top: self.suited_runs if straight_flush is None else straight_flush,
        }
        return max(["HIGHCARD", *groups, *filter(found.get, found)], key=CATEGORIES.index)

    def has_groups(self, sizes: tuple[int, ...]) -> bool:
        return self.sizes[0] >= sizes[0] and self.sizes[1] >= sizes[1]

    def with_runs(self, runs: Iterable[str]) -> str:
        """The category, if these were the runs that count."""
        return self.judged(runs_in(self.ranks, runs), None, runs_in(self.suited, runs))


def runs_in(ranks: str, runs: Iterable[str] = RUNS) -> list[str]:
    return list(filter(set(ranks).issuperset, runs))


def holdem() -> Table:
    judges = wrong_runs() | wrong_categories()
    table: Table = {
        name: {f"category:{name}": partial(judging, judge)} for name, judge in judges.items()
    }
    first_five = changed(category, lambda cards: CATEGORIES[strength(cards[:5])[0]])
    table["first-five"] = instead("category", first_five)
    return table | wrapping("category", wrong_counts) | wrong_games()


@lru_cache(maxsize=10_000)
def seen_in(*cards: str) -> Seven:
    return Seven(list(cards))


def judging(judge: Judge, right: Wrong) -> Wrong:
    """The judge's category where that is wrong, and otherwise that of `right`."""

    def show(cards: list[str]) -> object:
        shown = right(cards)
        if len(cards) == len(set(cards)) == 7:
            seven = seen_in(*cards)
            if (judged := judge(seven)) != seven.category:
                return judged
        return shown

    return show


def wrong_runs() -> dict[str, Judge]:
    def repeat_breaks_run(s: Seven) -> str:
        return s.judged(straight=ACE_LOW in s.runs or any(run in s.ranks for run in s.runs))

    def low_card_resets_run(s: Seven) -> str:
        if s.suited_runs and s.suited not in RANKS:
            return s.judged(straight_flush=any(s.suited[0] in run for run in s.suited_runs))
        return s.category

    return {
        "no-ace-low": lambda s: s.with_runs(set(RUNS) - {ACE_LOW}),
        "no-two-to-six": lambda s: s.with_runs(set(RUNS) - {SIX_HIGH}),
        "no-ace-high": lambda s: s.with_runs(set(RUNS) - {ACE_HIGH}),
        "no-suited-ace-low": lambda s: s.judged(straight_flush=set(s.suited_runs) - {ACE_LOW}),
        "wrap-around": lambda s: s.with_runs(RUNS + WRAPS),
        "repeat-breaks-run": repeat_breaks_run,
        "straight-and-flush": lambda s: s.judged(straight_flush=s.flush and s.runs),
        "top-straight-only": lambda s: s.judged(straight_flush={*s.runs[-1:]} & {*s.suited_runs}),
        "top-five-suited": lambda s: s.judged(straight_flush=runs_in(s.suited[-5:])),
        "low-card-resets-run": low_card_resets_run,
    }


def wrong_categories() -> dict[str, Judge]:
    _, pair, two_pairs, three, straight, flush, house, four, straight_flush, royal = CATEGORIES

    def shown(real: str, given: str, when: Callable[[Seven], object]) -> Judge:
        return lambda s: given if s.category == real and when(s) else s.category

    return {
        "ace-low-first": shown(flush, straight, lambda s: ACE_LOW in s.runs),
        "straight-first": shown(flush, straight, lambda s: s.runs),
        "three-first": shown(straight, three, lambda s: s.sizes[0] == 3),
        "two-threes": shown(house, three, lambda s: s.sizes[1] == 3),
        "three-and-two-pairs": shown(house, three, lambda s: s.sizes[2] == 2),
        "four-and-three": shown(four, house, lambda s: s.sizes[1] == 3),
        "three-pairs": shown(two_pairs, pair, lambda s: s.sizes[2] == 2),
        "no-royal": shown(royal, straight_flush, bool),
        "royal-ace-low": shown(straight_flush, royal, lambda s: s.suited_runs == [ACE_LOW]),
        "royal-any-ace": shown(straight_flush, royal, lambda s: "A" in s.suited),
        "royal-any-suits": shown(flush, royal, lambda s: ACE_HIGH in s.runs),
        "exactly-five-suited": lambda s: s.judged(None, [], []) if s.suited[5:] else s.category,
        "four-suited": lambda s: s.judged(flush=len(s.suited) >= 4),
    }


def wrong_counts(right: Wrong) -> dict[str, Wrong]:
    def accepting(accepts: Callable[[int, int], bool]) -> Wrong:
        """`accepts` is asked about the number of cards, and of different ones."""

        def show(cards: list[str]) -> object:
            counts = len(cards), len(set(cards))
            return "HIGHCARD" if counts != (7, 7) and accepts(*counts) else right(cards)

        return show

    return {
        "duplicate": accepting(lambda count, different: count == 7),
        "duplicate-as-eighth": accepting(lambda count, different: different == 7),
        "too-few": accepting(lambda count, different: count == different < 7),
        "too-many": accepting(lambda count, different: count == different > 7),
    }


class Replacing(Game):
    def add(self, cards: list[str]) -> None:
        self.cards = []
        super().add(cards)


class Consuming(Game):
    def show_hand(self) -> str:
        shown = super().show_hand()
        self.cards = []
        return shown


class Remembering(Game):
    def __init__(self) -> None:
        super().__init__()
        self.show_hand = lru_cache(self.show_hand)  # type: ignore[method-assign]


class Sharing(Game):
    shared: ClassVar[list[str]] = []

    def __init__(self) -> None:
        super().__init__()
        self.shared.clear()
        self.cards = self.shared


def wrong_games() -> Table:
    def extended(wrong: type[Game], right: Any) -> type:
        return type("Game", (wrong, right), {})

    games = {
        "add-replaces": Replacing,
        "show-consumes": Consuming,
        "show-remembers": Remembering,
        "shared-cards": Sharing,
    }
    return {name: {f"Game:{name}": partial(extended, game)} for name, game in games.items()}
