"""Mistakes about unknown cards."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial as bound

from ..model import Mistake
from ..oracle import camel
from ..oracle.camel import PLAIN, RANKS, TYPES, contenders, hand_type, labelled
from .tools import Wrong, cleaned, crash, resized, unchecked, unless

Choice = Callable[[str], str]  # from a partial hand to a completion


def mistakes() -> Iterator[Mistake]:
    yield from part2()
    yield from opponent()
    yield from poker_style()
    yield from real_deck()


def fill(partial: str, ranks: Iterable[str]) -> str:
    supply = iter(ranks)
    return "".join(next(supply) if card == "?" else card for card in partial)


def one_rank(partial: str) -> list[str]:
    return [partial.replace("?", rank) for rank in RANKS]


def missing(partial: str) -> list[str]:
    return [rank for rank in RANKS if rank not in partial]


def level(hand: str) -> int:
    return TYPES.index(hand_type(hand))


def aces(partial: str) -> str:
    return partial.replace("?", "A")


def twos(partial: str) -> str:
    return partial.replace("?", "2")


def choosing(right: Wrong, best: Choice | None = None, worst: Choice | None = None) -> Wrong:
    """The right function, with another way to find the best or the worst."""

    def function(partial: str) -> camel.Extremes:
        (high, _), (low, _) = right(partial)
        return labelled(best(partial) if best else high, worst(partial) if worst else low)

    return function


def joining(pick: Callable[[str], str]) -> Choice:
    """Fill with the one known rank that is picked."""
    return lambda partial: partial.replace("?", pick(partial.replace("?", "") or "A"))


def part2() -> Iterator[Mistake]:
    right = camel.best_and_worst

    def mistake(name: str, sentence: str, wrong: Wrong) -> Mistake:
        return Mistake(name, "part2", sentence, {"best_and_worst": wrong})

    bests: list[tuple[str, str, Choice]] = [
        ("by-type", "is chosen by its type alone", lambda p: max(one_rank(p), key=level)),
        ("aces", "fills with aces, though joining a known rank can do better", aces),
        (
            "first-group",
            "joins the first of the largest groups, not the highest",
            joining(lambda known: max(known, key=known.count)),
        ),
        (
            "highest-rank",
            "joins the highest known rank, not the largest group",
            joining(lambda known: max(known, key=RANKS.index)),
        ),
        (
            "characters",
            "compares ranks as characters",
            lambda p: max(one_rank(p), key=lambda hand: (level(hand), hand)),
        ),
    ]
    for name, how, choice in bests:
        yield mistake(f"best-{name}", f"the best completion {how}", choosing(right, best=choice))
    worsts: list[tuple[str, str, Choice]] = [
        ("by-type", "is chosen by its type alone", lambda p: fill(p, missing(p)[::-1])),
        ("twos", "fills with twos, which can form a group", twos),
        (
            "one-rank",
            "gives all unknown cards one rank, so they form a group",
            lambda partial: min(one_rank(partial), key=PLAIN),
        ),
        (
            "lowest-ranks",
            "takes 2, 3, 4 and so on even if they are known",
            lambda p: fill(p, RANKS),
        ),
        (
            "falling",
            "has the right cards, but not the lowest first",
            lambda partial: fill(partial, missing(partial)[: partial.count("?")][::-1]),
        ),
    ]
    for name, how, choice in worsts:
        yield mistake(f"worst-{name}", f"the worst completion {how}", choosing(right, worst=choice))
    yield mistake(
        "aces-and-twos",
        "the best completion fills with aces and the worst with twos, whatever is known",
        choosing(right, aces, twos),
    )
    yield mistake("exchanged", "the worst comes first, the best second", lambda p: right(p)[::-1])
    yield mistake(
        "four-at-most",
        "no completion holds five of a rank; here a rank may repeat without limit",
        unless(lambda partial: "?" in partial, camel.best_and_worst_real_deck, right),
    )
    yield mistake(
        "all-unknown", "`?????` raises an exception", unless("?????".__eq__, crash, right)
    )
    yield mistake(
        "none-unknown",
        "a hand without `?` raises an exception",
        unless(lambda partial: "?" not in partial, crash, right),
    )
    yield from unchecked("part2", best_and_worst=right)


def opponent() -> Iterator[Mistake]:
    def mistake(name: str, sentence: str, wrong: Wrong) -> Mistake:
        return Mistake(name, "opponent", sentence, {"outcome": wrong})

    def misread(readings: dict[tuple[int, int], str], partial: str, rival: str) -> str:
        """`readings` maps the results of the best and the worst completion to an outcome."""
        best, worst = (camel.compare(hand, rival) for hand, _ in camel.best_and_worst(partial))
        return readings.get((best, worst)) or camel.outcome(partial, rival)

    table: list[tuple[str, str, dict[tuple[int, int], str]]] = [
        ("tie-as-win", "a hand that can win or tie is called a certain win", {(1, 0): "win"}),
        ("tie-as-loss", "a hand that can lose or tie is called a certain loss", {(0, -1): "lose"}),
        (
            "ties-ignored",
            "a possible tie is counted as a certain win or loss",
            {(1, 0): "win", (0, -1): "lose"},
        ),
        ("possible-tie", "a possible tie is called a tie", {(1, 0): "tie", (0, -1): "tie"}),
        ("never-tie", "a certain tie is called undecided", {(0, 0): "undecided"}),
        ("reversed", "win and lose are exchanged", {(1, 1): "lose", (-1, -1): "win"}),
        (
            "best-only",
            "only the best completion is played",
            {(1, 0): "win", (1, -1): "win", (0, -1): "tie"},
        ),
        (
            "worst-only",
            "only the worst completion is played",
            {(1, 0): "tie", (1, -1): "lose", (0, -1): "lose"},
        ),
    ]
    for name, sentence, readings in table:
        yield mistake(name, sentence, bound(misread, readings))
    yield mistake(
        "by-type",
        "only the types are compared, without the tie-break",
        lambda partial, rival: camel.verdict(contenders(partial), rival, level),
    )
    yield mistake(
        "one-rank",
        "only completions with one rank for all unknown cards are played",
        lambda partial, rival: camel.verdict(one_rank(partial), rival),
    )
    yield mistake(
        "always-undecided",
        "every hand with a `?` is called undecided",
        unless(lambda partial, _: "?" in partial, lambda *_: "undecided", camel.outcome),
    )
    yield mistake(
        "opponent-unchecked",
        "a malformed opponent does not raise ValueError",
        lambda partial, rival: camel.outcome(partial, cleaned(resized(rival))),
    )
    yield mistake(
        "unknown-in-opponent",
        "a `?` in the opponent's hand does not raise ValueError",
        lambda partial, rival: camel.outcome(partial, twos(rival)),
    )


def poker_style() -> Iterator[Mistake]:
    right = camel.best_and_worst_poker_style

    def mistake(name: str, sentence: str, wrong: Wrong) -> Mistake:
        return Mistake(name, "poker-style", sentence, {"best_and_worst_poker_style": wrong})

    def grouped(hand: str) -> str:
        return "".join(RANKS[value] for value in camel.POKER_STYLE(hand)[1])

    yield mistake(
        "cards-moved",
        "the completions come back sorted by groups; known cards must stay in place",
        lambda partial: labelled(*(grouped(hand) for hand, _ in right(partial))),
    )
    yield mistake(
        "best-by-type",
        "the best completion is chosen by its type alone",
        choosing(right, best=lambda partial: max(one_rank(partial), key=level)),
    )
    yield mistake(
        "worst-by-type",
        "the worst completion is chosen by its type alone",
        choosing(right, worst=lambda partial: fill(partial, missing(partial)[::-1])),
    )


def real_deck() -> Iterator[Mistake]:
    right = camel.best_and_worst_real_deck

    def mistake(name: str, sentence: str, wrong: Wrong) -> Mistake:
        return Mistake(name, "real-deck", sentence, {"best_and_worst_real_deck": wrong})

    def fifth_replaced(partial: str) -> str:
        (best, name), _ = camel.best_and_worst(partial)
        if name != "five of a kind":
            return best
        place = partial.rindex("?")
        return best[:place] + ("K" if best[0] == "A" else "A") + best[place + 1 :]

    def best_of(hands: Iterable[str]) -> str:
        return max((hand for hand in hands if len(set(hand)) > 1), key=PLAIN, default="AAAAK")

    yield mistake("no-limit", "five of a rank are allowed, as in Part 2", camel.best_and_worst)
    yield mistake(
        "completed-to-five",
        "a completion may still hold five of a rank",
        unless(bool, camel.best_and_worst, right),
    )
    yield mistake(
        "fifth-replaced",
        "the fifth card of a rank is merely replaced; other completions can be stronger",
        choosing(right, best=fifth_replaced),
    )
    yield mistake(
        "best-one-rank",
        "the best completion gives all unknown cards one rank, where two ranks can do better",
        choosing(right, best=lambda partial: best_of(one_rank(partial))),
    )
    yield mistake(
        "five-known",
        "five known cards of one rank do not raise ValueError",
        lambda partial: (right if "?" in partial else camel.best_and_worst)(partial),
    )
    yield mistake(
        "four-known",
        "four known cards of one rank raise an exception; only five are impossible",
        unless(lambda partial: any(partial.count(rank) == 4 for rank in RANKS), crash, right),
    )
    yield mistake(
        "any-length",
        "a hand of the wrong length does not raise ValueError",
        lambda partial: right(resized(partial)),
    )
