"""Arguments near the given ones, for further questions.

Each function takes the oracle and a call's arguments. A `simpler_` one gives smaller arguments,
the smallest first. A `similar_` one gives others of the same size, and gets only valid input.
None may give input that the statements leave open.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, TypeVar

from ...model.signature import Step
from ...model.stage import Args
from ..cases.sevens import simple_game
from ..oracle import holdem
from ..oracle.camel import LINE, Oracle
from ..oracle.orders import HAND

T = TypeVar("T")
SHORT = 8  # items; in a list of more, single items are not changed
LINES = re.compile(r"[^\n]*\n|[^\n]+")


def shifts(ranks: str) -> Iterator[dict[int, int]]:
    """Tables that move every rank up by the same number of steps."""
    for steps in (1, 3, 5, 8, 12):
        yield str.maketrans(ranks, ranks[steps:] + ranks[:steps])


def near_hands(ranks: str, hand: str) -> Iterator[str]:
    """One known card is changed, or two change places."""
    known = hand.replace("?", "")
    for place, card in enumerate(known):
        at = ranks.index(card)
        for other in dict.fromkeys(ranks[(at + 1) % 13] + ranks[at - 1] + known):
            yield hand[:place] + other + hand[place + 1 :]
        if place:
            yield hand[: place - 1] + card + hand[place - 1] + hand[place + 1 :]


def similar_hands(oracle: Oracle, *hands: str) -> Iterator[Args]:
    ranks = oracle.rules.ranks
    for table in shifts(ranks):
        yield tuple(hand.translate(table) for hand in hands)
    for index, hand in enumerate(hands):
        for other in near_hands(ranks, hand):
            yield (*hands[:index], other, *hands[index + 1 :])


def simpler_partial(oracle: Oracle, partial: str, *opponent: str) -> Iterator[Args]:
    if "?" in partial and HAND.fullmatch(partial.replace("?", "2")):
        for rank in oracle.rules.ranks:
            yield partial.replace("?", rank, 1), *opponent


def shorter(items: Sequence[T]) -> Iterator[list[T]]:
    """Each half, then all but a quarter, then all but one item."""
    sizes = [len(items) // 2, len(items) // 4, 1 if len(items) <= SHORT else 0]
    for size in filter(None, dict.fromkeys(sizes)):
        for start in range(0, len(items) - size + 1, size):
            yield [*items[:start], *items[start + size :]]


def simpler_list(oracle: Oracle, hands: list[str]) -> Iterator[Args]:
    return zip(shorter(hands))


def similar_list(oracle: Oracle, hands: list[str]) -> Iterator[Args]:
    yield (hands[::-1],)
    if len(hands) <= SHORT:
        yield from zip(map(list, similar_hands(oracle, *hands)))
    else:
        yield (mixed(hands),)


def mixed(items: list[T]) -> list[T]:
    places = sorted(range(len(items)), key=lambda place: place * 0.618 % 1)
    return [items[place] for place in places]


def simpler_text(oracle: Oracle, text: str) -> Iterator[Args]:
    lines = LINES.findall(text)
    firsts = {line[:5]: at for at, line in reversed(list(enumerate(lines)))}
    yield ("".join(lines[at] for at in sorted(firsts.values())),)  # no hand twice
    yield from zip(map("".join, shorter(lines)))
    yield (text.replace("\r\n", "\n"),)
    yield (re.sub(r"(?m)^(\S{5})[ \t]+([0-9]+\r?)$", r"\1 \2", text),)
    yield (text + "\n" if text and not text.endswith("\n") else text,)
    if len(lines) <= SHORT:
        plain_bids = (10**number for number in range(SHORT))
        yield (re.sub(r"(?m)(?<=[ \t])[0-9]+(?=\r?$)", lambda _: str(next(plain_bids)), text),)


def similar_text(oracle: Oracle, text: str) -> Iterator[Args]:
    lines = LINES.findall(text)
    hands = [found[1] for line in lines if (found := LINE.match(line))]
    for (others,) in similar_list(oracle, hands):
        rest = iter(others)
        yield ("".join(next(rest) + line[5:] if line.strip() else line for line in lines),)


def replaced(value: Any, cards: dict[str, str]) -> Any:
    """A card, or nested lists of them, with some cards replaced."""
    if isinstance(value, str):
        return cards.get(value, value)
    return [replaced(item, cards) for item in value]


def card_changes(cards: list[str]) -> Iterator[dict[str, str]]:
    """All suits or ranks move, or one card gets another suit or a rank beside its own."""
    tables = [str.maketrans(holdem.SUITS, suits) for suits in ("dhsc", "hscd", "scdh")]
    for table in chain(tables, shifts(holdem.RANKS)):
        yield {card: card.translate(table) for card in cards}
    yield dict(zip(cards, reversed(cards), strict=True))
    for card in cards[:9]:
        for step in (1, 4, -4, 14):
            if (other := holdem.DECK[(holdem.PLACE[card] + step) % 52]) not in cards:
                yield {card: other}


def similar_seven(oracle: Oracle, cards: list[str]) -> Iterator[Args]:
    return ((replaced(cards, change),) for change in card_changes(cards))


def simpler_deal(oracle: Oracle, board: list[str], players: list[list[str]]) -> Iterator[Args]:
    for place in reversed(range(len(players)) if len(players) > 1 else []):
        yield board, players[:place] + players[place + 1 :]


def similar_deal(oracle: Oracle, board: list[str], players: list[list[str]]) -> Iterator[Args]:
    yield board, players[::-1]
    for change in card_changes([*chain(*players), *board]):
        yield replaced(board, change), replaced(players, change)


def cards_of(steps: list[Step]) -> dict[int, list[str]]:
    """All that is added to each game."""
    games: dict[int, list[str]] = {}
    for step in steps:
        games.setdefault(step.target, []).extend(chain(*step.args))
    return games


def simpler_game(oracle: Oracle, steps: list[Step]) -> Iterator[Args]:
    if len(steps) > 2:
        yield from map(simple_game, cards_of(steps).values())


def similar_game(oracle: Oracle, steps: list[Step]) -> Iterator[Args]:
    cards = list(dict.fromkeys(chain(*cards_of(steps).values())))
    for change in card_changes(cards):
        yield ([step._replace(args=tuple(replaced(step.args, change))) for step in steps],)
