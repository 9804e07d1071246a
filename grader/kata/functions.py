"""The names that candidates define, each with how its answers are read and explained."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from . import reading, traits
from .model import Args, Call, Function
from .oracle import camel, holdem

# How much an honest brute force may do

SUBSETS = 21  # of five among seven cards


def completions(partial: str, *_: str) -> int:
    return int(13 ** partial.count("?"))


def sorting(hands: list[str]) -> int:
    return 10 * len(hands)


def scoring(text: str) -> int:
    return 50 * text.count("\n")


def substituting(text: str) -> int:
    return scoring(text) + sum(13 ** min(line.count("J"), 5) for line in text.splitlines())


# Answers that are equally right


def poker_style_essence(args: Args, answer: camel.Extremes) -> object:
    """The known cards must stay in place; the order of the others is free."""
    known = [place for place, card in enumerate(args[0]) if card != "?"]
    return [([hand[i : i + 1] for i in known], sorted(hand), name) for hand, name in answer]


def best_five_essence(args: Args, five: list[str]) -> object:
    if len(five) == 5 == len(set(five) & set(args[0]) & holdem.PLACE.keys()):
        return holdem.strength(sorted(five, key=holdem.PLACE.__getitem__))
    return sorted(five)


# What an answer leans on in earlier stages


def in_order(hands: list[str]) -> Iterator[Call]:
    """The calls to Part 1 that putting these hands in order depends on."""
    for hand in hands:
        yield "hand_type", (hand,)
    for pair in pairwise(sorted(filter(camel.HAND.fullmatch, hands), key=camel.PLAIN)):
        yield "compare", pair
        yield "compare", pair[::-1]


def grouped(hand: str) -> str:
    """The hand in the arrangement in which Part 1's order is the poker-style one."""
    return "".join(sorted(hand, key=lambda card: (-hand.count(card), -camel.RANKS.find(card))))


def rivals(partial: str, answer: Any, oracle: Callable[[str], camel.Extremes]) -> list[str]:
    """The completions that are due, and those that were given."""
    try:
        due = [hand for hand, _ in oracle(partial)]
    except ValueError:
        return [partial.replace("?", "2")]
    return due + ([hand for hand, _ in answer] if answer else [])


def behind_part2(args: Args, answer: Any) -> Iterator[Call]:
    return in_order(rivals(args[0], answer, camel.best_and_worst))


def behind_outcome(args: Args, answer: Any) -> Iterator[Call]:
    yield "best_and_worst", args[:1]
    yield from in_order([*rivals(args[0], None, camel.best_and_worst), args[1]])


def behind_poker_style(args: Args, answer: Any) -> Iterator[Call]:
    return in_order([*args, *map(grouped, args)])


def behind_poker_style_extremes(args: Args, answer: Any) -> Iterator[Call]:
    yield "best_and_worst", args
    yield from behind_poker_style(tuple(rivals(args[0], answer, camel.best_and_worst)), None)


def behind_real_deck(args: Args, answer: Any) -> Iterator[Call]:
    yield "best_and_worst", args
    yield from in_order(rivals(args[0], answer, camel.best_and_worst_real_deck))


def hands_in(text: str) -> list[str]:
    return [line.split()[0] for line in text.splitlines() if line.strip()]


def behind_jokers(args: Args, answer: Any) -> Iterator[Call]:
    yield "total_winnings", args
    hands = hands_in(args[0])
    played = [hand.replace("J", grouped(hand.replace("J", "") or "A")[0]) for hand in hands]
    yield from in_order(played)
    for pair in pairwise(sorted(filter(camel.HAND.fullmatch, hands), key=camel.joker_order)):
        for a, b in zip(*pair, strict=True):
            yield "compare", (a * 5, b * 5)


def shown(cards: list[str]) -> Args:
    """The arguments of a Game that gets these cards and shows its hand."""
    return ([["add", 0, cards], ["show", 0, []]],)


def behind_showdown(board: list[str], players: list[list[str]]) -> Iterator[Call]:
    hands = (board + hole for hole in players)
    return (("Game", shown(cards)) for cards in hands if holdem.PLACE.keys() >= set(cards))


# How a game is shown in a report


def show_game(steps: list[list[Any]]) -> str:
    lines = []
    for action, number, cards in steps:
        game = ("game", "other")[number]
        if (create := f"{game} = Game.create()") not in lines:
            lines.append(create)
        lines.append(
            f"{game}.add([{' '.join(cards)}])" if action == "add" else f"{game}.show_hand()"
        )
    return "; ".join(lines)


def show_hands(names: list[str]) -> str:
    return ", then ".join(f"Hand.{name}" if name in holdem.CATEGORIES else name for name in names)


HAND_TYPE = Function("hand_type", reading.type_name, traits.of_hand)
COMPARE = Function("compare", reading.sign, traits.of_two_hands)
BEST_AND_WORST = Function(
    "best_and_worst", reading.extremes, traits.of_partial, work=completions, leans_on=behind_part2
)
OUTCOME = Function(
    "outcome", reading.outcome, traits.of_matchup, work=completions, leans_on=behind_outcome
)
COMPARE_POKER_STYLE = Function(
    "compare_poker_style", reading.sign, traits.of_two_hands, leans_on=behind_poker_style
)
BEST_AND_WORST_POKER_STYLE = Function(
    "best_and_worst_poker_style",
    reading.extremes,
    traits.of_partial,
    essence=poker_style_essence,
    work=completions,
    leans_on=behind_poker_style_extremes,
)
BEST_AND_WORST_REAL_DECK = Function(
    "best_and_worst_real_deck",
    reading.extremes,
    traits.of_partial,
    work=completions,
    leans_on=behind_real_deck,
)
RANK_HANDS = Function(
    "rank_hands",
    reading.list_of(reading.text),
    traits.of_list,
    work=sorting,
    leans_on=lambda args, answer: in_order(args[0]),
)
TOTAL_WINNINGS = Function(
    "total_winnings",
    reading.integer,
    traits.of_text,
    work=scoring,
    leans_on=lambda args, answer: in_order(hands_in(args[0])),
)
TOTAL_WINNINGS_WITH_JOKERS = Function(
    "total_winnings_with_jokers",
    reading.integer,
    traits.of_text,
    work=substituting,
    leans_on=behind_jokers,
)
GAME = Function(
    "Game",
    reading.list_of(reading.category),
    traits.of_game,
    error="GameException",
    work=lambda steps: SUBSETS * len(steps),
    show_call=show_game,
    show_value=show_hands,
)
BEST_FIVE = Function(
    "best_five",
    reading.list_of(reading.text),
    traits.of_seven,
    error="GameException",
    essence=best_five_essence,
    work=lambda cards: SUBSETS,
    leans_on=lambda args, answer: behind_showdown(args[0], [[]]),
)
WINNERS = Function(
    "winners",
    reading.list_of(reading.integer),
    traits.of_deal,
    error="GameException",
    work=lambda board, players: SUBSETS * len(players),
    leans_on=lambda args, answer: behind_showdown(*args),
)
