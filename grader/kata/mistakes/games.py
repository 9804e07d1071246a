"""Mistakes of the Hold'em judge: in the category of seven cards, and in keeping a game."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any, ClassVar

from ..model import Mistake
from ..oracle import holdem
from ..oracle.camel import RANKS
from ..oracle.game import Game
from ..oracle.holdem import CATEGORIES, RUNS

WHEEL, SIX_HIGH, BROADWAY = RUNS[0], RUNS[1], RUNS[-1]


class Seven:
    """What a judge sees in seven cards."""

    def __init__(self, cards: list[str]) -> None:
        self.category = holdem.category(cards)
        self.ranks = "".join(sorted((card[0] for card in cards), key=RANKS.index))
        self.sizes = sorted(map(self.ranks.count, set(self.ranks)), reverse=True)
        suits = [card[1] for card in cards]
        suit = max(sorted(suits), key=suits.count)
        self.suited = "".join(rank for rank in RANKS if rank + suit in cards)
        self.flush = len(self.suited) >= 5
        self.runs, self.suited_runs = runs_in(self.ranks), runs_in(self.suited)

    def judged(
        self,
        straight: object = None,
        flush: bool | None = None,
        straight_flush: object = None,
    ) -> str:
        """The category, if these were the findings in place of the true ones."""
        groups = [name for sizes, name in holdem.GROUPS.items() if self.holds(sizes)]
        found = {
            "STRAIGHT": self.runs if straight is None else straight,
            "FLUSH": self.flush if flush is None else flush,
            "ROYAL_FLUSH" if BROADWAY in self.suited_runs else "STRAIGHT_FLUSH": (
                self.suited_runs if straight_flush is None else straight_flush
            ),
        }
        return max(["HIGHCARD", *groups, *filter(found.get, found)], key=CATEGORIES.index)

    def holds(self, sizes: tuple[int, ...]) -> bool:
        return self.sizes[0] >= sizes[0] and self.sizes[1] >= sizes[1]

    def with_runs(self, runs: Iterable[str]) -> str:
        """The category, if these were the runs that count."""
        return self.judged(runs_in(self.ranks, runs), None, runs_in(self.suited, runs))


def runs_in(ranks: str, runs: Iterable[str] = RUNS) -> list[str]:
    return [run for run in runs if set(run) <= set(ranks)]


def mistakes() -> Iterator[Mistake]:
    yield from runs()
    yield from confusions()
    yield from bookkeeping()


def game(name: str, sentence: str, cls: type[Game]) -> Mistake:
    return Mistake(name, "holdem", sentence, {"Game": cls})


def showing(name: str, sentence: str, show: Callable[[list[str]], str]) -> Mistake:
    class Wrong(Game):
        def show_hand(self) -> str:
            return show(self.cards)

    return game(name, sentence, Wrong)


def judging(name: str, sentence: str, judge: Callable[[Seven], str]) -> Mistake:
    return showing(name, sentence, lambda cards: judge(Seven(cards)))


def runs() -> Iterator[Mistake]:
    for name, run in [("ace-low", WHEEL), ("two-to-six", SIX_HIGH), ("ace-high", BROADWAY)]:
        others = [other for other in RUNS if other != run]
        sentence = f"the straight {'-'.join(run)} is missed"
        yield judging(f"no-{name}", sentence, lambda s, runs=others: s.with_runs(runs))  # type: ignore[misc]
    yield judging(
        "no-suited-ace-low",
        "A-2-3-4-5 in one suit is not seen as a straight flush",
        lambda s: s.judged(straight_flush=set(s.suited_runs) - {WHEEL}),
    )
    yield judging(
        "wrap-around",
        "straights wrap around the ace, as in Q-K-A-2-3",
        lambda s: s.with_runs(RUNS + holdem.WRAPS),
    )
    yield judging(
        "repeat-breaks-run",
        "a repeated rank inside a straight breaks it",
        lambda s: s.judged(straight=WHEEL in s.runs or any(run in s.ranks for run in s.runs)),
    )
    yield judging(
        "straight-and-flush",
        "a straight and a flush are taken for a straight flush, though their cards differ",
        lambda s: s.judged(straight_flush=s.flush and s.runs),
    )
    yield judging(
        "top-straight-only",
        "only the highest straight is checked for being of one suit",
        lambda s: s.judged(straight_flush=set(s.runs[-1:]) & set(s.suited_runs)),
    )
    yield judging(
        "top-five-suited",
        "only the five highest cards of the suit are checked for a straight flush",
        lambda s: s.judged(straight_flush=runs_in(s.suited[-5:])),
    )
    yield judging(
        "low-card-resets-run",
        "a lower card of the same suit, after a gap, hides a straight flush",
        lambda s: (
            s.judged(straight_flush=any(s.suited[0] in run for run in s.suited_runs))
            if s.suited_runs and s.suited not in RANKS
            else s.category
        ),
    )


def confusions() -> Iterator[Mistake]:
    table: list[tuple[str, str, str, str, Callable[[Seven], object]]] = [
        (
            "ace-low-first",
            "FLUSH",
            "STRAIGHT",
            "a flush beside A-2-3-4-5",
            lambda s: WHEEL in s.runs,
        ),
        ("straight-first", "FLUSH", "STRAIGHT", "a flush beside a straight", lambda s: s.runs),
        (
            "three-first",
            "STRAIGHT",
            "THREE_OF_A_KIND",
            "a straight beside three of a kind",
            lambda s: s.sizes[0] == 3,
        ),
        (
            "two-threes",
            "FULL_HOUSE",
            "THREE_OF_A_KIND",
            "a full house made of two sets of three",
            lambda s: s.sizes[1] == 3,
        ),
        (
            "three-and-two-pairs",
            "FULL_HOUSE",
            "THREE_OF_A_KIND",
            "a full house with a second pair",
            lambda s: s.sizes[2] == 2,
        ),
        (
            "four-and-three",
            "FOUR_OF_A_KIND",
            "FULL_HOUSE",
            "four of a kind beside three of a kind",
            lambda s: s.sizes[1] == 3,
        ),
        ("three-pairs", "TWO_PAIRS", "PAIR", "a hand with three pairs", lambda s: s.sizes[2] == 2),
        ("no-royal", "ROYAL_FLUSH", "STRAIGHT_FLUSH", "a royal flush", bool),
        (
            "royal-ace-low",
            "STRAIGHT_FLUSH",
            "ROYAL_FLUSH",
            "A-2-3-4-5 in one suit",
            lambda s: s.suited_runs == [WHEEL],
        ),
        (
            "royal-any-ace",
            "STRAIGHT_FLUSH",
            "ROYAL_FLUSH",
            "a straight flush with an ace in its suit",
            lambda s: "A" in s.suited,
        ),
        (
            "royal-any-suits",
            "FLUSH",
            "ROYAL_FLUSH",
            "a flush beside T-J-Q-K-A of mixed suits",
            lambda s: BROADWAY in s.runs,
        ),
    ]
    for row in table:
        yield confusion(*row)
    yield judging(
        "exactly-five-suited",
        "six or seven cards of one suit are not seen as a flush",
        lambda s: s.category if len(s.suited) < 6 else s.judged(None, False, False),
    )
    yield judging(
        "four-suited",
        "four cards of one suit are taken for a flush",
        lambda s: s.judged(flush=len(s.suited) >= 4),
    )
    yield showing(
        "first-five",
        "only the first five cards are judged",
        lambda cards: holdem.category(cards) and CATEGORIES[holdem.strength(cards[:5])[0]],
    )


def confusion(
    name: str, real: str, given: str, what: str, when: Callable[[Seven], object]
) -> Mistake:
    sentence = f"{what} is shown as Hand.{given}"
    return judging(
        name, sentence, lambda s: given if s.category == real and when(s) else s.category
    )


def bookkeeping() -> Iterator[Mistake]:
    def accepting(name: str, what: str, legal: Callable[[int, int], bool]) -> Mistake:
        """`legal` is asked about the number of cards, and of different ones."""

        def show(cards: list[str]) -> str:
            refused = len(cards) != 7 or len(set(cards)) != 7
            return (
                "HIGHCARD"
                if refused and legal(len(cards), len(set(cards)))
                else holdem.category(cards)
            )

        return showing(name, f"{what} does not raise GameException", show)

    yield accepting("duplicate", "a card that is there twice", lambda count, _: count == 7)
    yield accepting("duplicate-as-eighth", "an eighth card that repeats one", lambda _, n: n == 7)
    yield accepting("too-few", "a game of fewer than seven cards", lambda count, n: count == n < 7)
    yield accepting("too-many", "a game of more than seven cards", lambda count, n: count == n > 7)

    class Replacing(Game):
        def add(self, cards: list[Any]) -> None:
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
            self.show_hand = lru_cache(super().show_hand)  # type: ignore[method-assign]

    class Sharing(Game):
        shared: ClassVar[list[str]] = []

        def __init__(self) -> None:
            self.shared.clear()
            self.cards = self.shared

    yield game("add-replaces", "add replaces the game's cards; it should append", Replacing)
    yield game("show-consumes", "show_hand uses the cards up, so a second call fails", Consuming)
    yield game("show-remembers", "show_hand repeats its answer after another add", Remembering)
    yield game("shared-cards", "games share one list of cards", Sharing)
