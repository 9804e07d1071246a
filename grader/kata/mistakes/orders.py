"""Mistakes in the type of a hand, and in the order of two."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import combinations, pairwise

from ..model import Mistake
from ..oracle import camel
from ..oracle.camel import RANKS, TYPES, by_groups, hand_type, order
from ..oracle.holdem import RUNS
from .tools import Wrong, cleaned, crash, forgiving, resized, swapped, unchecked, unless

AS_CHARACTERS = "".join(sorted(RANKS))


def mistakes() -> Iterator[Mistake]:
    yield from swaps()
    yield from tie_breaks()
    yield from classifications()
    yield from comparisons()
    yield from poker_style()


def by(key: camel.Key) -> Wrong:
    return partial(camel.compare, key=key)


def swaps() -> Iterator[Mistake]:
    for low, high in combinations(TYPES, 2):
        yield Mistake(
            f"swap-{low}-{high}".replace(" ", "-"),
            "part1",
            f"{low} and {high} are swapped",
            {"compare": by(order(types=swapped(TYPES, low, high)))},
            essential=(low, high) in pairwise(TYPES),
        )
    for low, high in pairwise(RANKS):
        wrong = by(order(ranks="".join(swapped(RANKS, low, high))))
        sentence = f"the ranks {low} and {high} are swapped"
        yield Mistake(f"swap-{low}-{high}", "part1", sentence, {"compare": wrong})


def tie_breaks() -> Iterator[Mistake]:
    def mistake(name: str, sentence: str, key: camel.Key) -> Mistake:
        return Mistake(name, "part1", sentence, {"compare": by(key)})

    rules: list[tuple[str, str, Callable[[bytes], object]]] = [
        ("by-groups", "by groups", by_groups),
        ("sorted-down", "on the cards sorted from high to low", lambda v: sorted(v)[::-1]),
        ("sorted-up", "on the cards sorted from low to high", sorted),
        ("right-to-left", "from right to left", lambda values: values[::-1]),
        ("summed", "by the sum of the ranks", sum),
        ("highest-card", "by the highest card alone", max),
    ]
    for name, how, rule in rules:
        sentence = f"you break ties {how}; this part reads the cards as written, from the left"
        yield mistake(name, sentence, order(tie_break=rule))
    yield mistake("no-tie-break", "hands of one type always tie", order(tie_break=len))
    yield mistake(
        "first-card-only", "only the first card breaks a tie", order(tie_break=lambda v: v[0])
    )
    yield mistake(
        "last-card-ignored", "the last card never breaks a tie", order(tie_break=lambda v: v[:4])
    )
    yield mistake("low-wins", "within a type, the lower card wins", order(ranks=RANKS[::-1]))
    yield mistake("types-reversed", "the weaker type always wins", order(types=TYPES[::-1]))
    yield mistake("type-ignored", "the types play no part in compare", lambda h: camel.PLAIN(h)[1])
    yield mistake(
        "characters",
        "ranks are compared as characters, which puts the letters in the order A J K Q T",
        order(ranks=AS_CHARACTERS),
    )
    yield mistake("ace-low", "the ace is the lowest rank", order(ranks="A" + RANKS[:-1]))
    yield mistake("jack-low", "J is the lowest rank", camel.JACK_LOW)
    yield mistake(
        "base-ten",
        "the ranks are read as decimal digits, so a high card spills into the place before it",
        order(tie_break=lambda values: sum(v * 10 ** (4 - i) for i, v in enumerate(values))),
    )


def classifications() -> Iterator[Mistake]:
    def mistake(name: str, sentence: str, classify: Callable[[str], str]) -> Mistake:
        def key(hand: str) -> object:
            return (*TYPES[:4], "straight", *TYPES[4:]).index(classify(hand)), camel.PLAIN(hand)[1]

        return Mistake(name, "part1", sentence, {"hand_type": classify, "compare": by(key)})

    def merged(name: str, why: str, *pairs: tuple[int, int]) -> Mistake:
        taken = {TYPES[real]: TYPES[given] for real, given in pairs}
        what = ", and ".join(f"{real} is taken for {given}" for real, given in taken.items())
        return mistake(name, what + why, lambda hand: taken.get(hand_type(hand), hand_type(hand)))

    different = ": the number of different ranks does not settle the type"
    largest = ": the largest group does not settle the type"
    yield merged("different-ranks-low", different, (3, 2), (5, 4))
    yield merged("different-ranks-high", different, (2, 3), (4, 5))
    yield merged("largest-group", largest, (2, 1), (4, 3))
    for real, given in [(2, 1), (3, 2), (2, 3), (4, 3), (5, 4), (4, 5), (6, 5), (6, 0)]:
        yield merged(f"{TYPES[real]}-as-{TYPES[given]}".replace(" ", "-"), "", (real, given))
    runs = [set(run) for run in RUNS[1:]]
    yield mistake(
        "straights",
        "five ranks in a row count as a straight; this game has none",
        unless(lambda hand: set(hand) in runs, lambda hand: "straight", hand_type),
    )
    yield mistake("joker", "J is taken for a joker; here it is a plain card", camel.joker_type)
    yield mistake(
        "side-by-side",
        "cards form a group only when they stand side by side",
        unless(bool, lambda hand: hand_type(renamed_runs(hand)), hand_type),
    )


def renamed_runs(hand: str) -> str:
    """The hand with a rank of its own for each stretch of equal cards."""
    return "".join(RANKS[sum(a != b for a, b in pairwise(hand[:end]))] for end in range(1, 6))


def comparisons() -> Iterator[Mistake]:
    def mistake(name: str, sentence: str, compare: Wrong) -> Mistake:
        return Mistake(name, "part1", sentence, {"compare": compare})

    for name, what, wrong in [
        ("first", "the first wins", lambda *_: 1),
        ("second", "the second wins", lambda *_: -1),
        ("none", "compare returns None", lambda *_: None),
        ("crash", "compare raises an exception", crash),
    ]:
        sentence = f"identical hands do not tie: {what}"
        yield mistake(f"identical-{name}", sentence, unless(str.__eq__, wrong, camel.compare))
    yield mistake(
        "same-cards-tie",
        "the same cards in another arrangement tie; only identical hands do",
        unless(lambda a, b: sorted(a) == sorted(b), lambda *_: 0, camel.compare),
    )
    yield mistake(
        "sign-reversed",
        "the sign is reversed: 1 should mean that the first hand wins",
        lambda first, second: camel.compare(second, first),
    )
    yield mistake(
        "identical-unchecked",
        "two identical malformed hands tie before they are validated",
        lambda first, second: 0 if first == second else camel.compare(first, second),
    )
    yield mistake(
        "second-unchecked",
        "a malformed second hand does not raise ValueError",
        lambda first, second: camel.compare(first, cleaned(resized(second))),
    )
    both: dict[str, Wrong] = {"hand_type": hand_type, "compare": camel.compare}
    yield from unchecked("part1", **both)
    for name, what, repair in [
        ("too-long", "a hand that is too long", lambda h: resized(h) if len(h) > 5 else h),
        ("question-mark", "a `?` in a complete hand", lambda hand: hand.replace("?", "2")),
    ]:
        wrongs = {key: forgiving(right, repair) for key, right in both.items()}
        yield Mistake(name, "part1", f"{what} does not raise ValueError", wrongs)


def poker_style() -> Iterator[Mistake]:
    def mistake(name: str, sentence: str, key: camel.Key) -> Mistake:
        return Mistake(name, "poker-style", sentence, {"compare_poker_style": by(key)})

    def ranked(key: Callable[[int, int], object]) -> camel.Key:
        """Read the cards by a falling key of their group's size and their rank."""
        return order(
            tie_break=lambda v: sorted(v, key=lambda x: key(v.count(x), x), reverse=True)  # type: ignore[arg-type,return-value]
        )

    yield mistake("by-position", "you break ties by position; here the groups decide", camel.PLAIN)
    yield mistake(
        "sizes-ignored",
        "you read the highest card first; the largest group comes first",
        ranked(lambda size, rank: rank),
    )
    yield mistake(
        "small-groups-first",
        "you read the smaller groups first",
        ranked(lambda size, rank: (-size, rank)),
    )
    yield mistake(
        "low-ranks-first",
        "among groups of one size you read the lower rank first",
        ranked(lambda size, rank: (size, -rank)),
    )
    yield mistake(
        "groups-as-written",
        "groups of one size are read as they are written, not the higher rank first",
        order(tie_break=lambda v: sorted(dict.fromkeys(v), key=v.count, reverse=True)),
    )
    yield mistake(
        "first-group-only",
        "only the first group breaks a tie",
        order(tie_break=lambda values: by_groups(values)[0]),
    )
    yield mistake(
        "last-kicker-ignored",
        "the lowest single card never breaks a tie",
        order(tie_break=lambda values: by_groups(values)[:4]),
    )
    yield mistake(
        "position-last",
        "the same cards in another arrangement do not tie",
        order(tie_break=lambda values: by_groups(values) + values),
    )
    yield mistake(
        "characters",
        "ranks are compared as characters, which puts the letters in the order A J K Q T",
        order(ranks=AS_CHARACTERS, tie_break=by_groups),
    )
    yield from unchecked(
        "poker-style",
        compare_poker_style=camel.compare_poker_style,
        best_and_worst_poker_style=camel.best_and_worst_poker_style,
    )
