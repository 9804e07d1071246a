"""Call a submission's functions. This works on any object that has them, in any process."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from .plain import encode, encode_error, room_for

RANKS = "23456789TJQKA"
KIND_NAMES = "TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING ACE"
KINDS = dict(zip(RANKS, KIND_NAMES.split(), strict=True))
SUITS = {"c": "CLUBS", "d": "DIAMONDS", "h": "HEARTS", "s": "SPADES"}


class BrokenRule(Exception):
    """The call did something that its result alone does not show."""


def play(module: Any, steps: list[list[Any]]) -> list[object]:
    """Run steps of [action, game number, cards] on Games, and list what they show.

    The actions are "add", "show", and "try", which is a show that may be refused.
    """
    card = module.Card
    games: dict[int, Any] = {}
    shown = []
    for action, number, names in steps:
        if number not in games:
            games[number] = module.Game.create()
        game = games[number]
        if action == "add":
            game.add([card(card.Kind[KINDS[kind]], card.Suit[SUITS[suit]]) for kind, suit in names])
            continue
        try:
            shown.append(game.show_hand())
        except module.GameException:
            if action == "show":
                raise
            shown.append("GameException")
    return shown


def rank(module: Any, hands: list[str]) -> object:
    """Call rank_hands, and see that the result is a new list and the argument is intact."""
    argument = list(hands)
    result = module.rank_hands(argument)
    if argument != hands:
        raise BrokenRule("changed the list that it was given")
    if result is argument:
        raise BrokenRule("returned the list that it was given, not a new one")
    if type(result) is list:  # a new list is the caller's to empty
        result, returned = result[:], result
        returned.clear()
    return result


DRIVERS: dict[str, Callable[..., object]] = {"Game": play, "rank_hands": rank}


def bind(module: object, name: str) -> Callable[..., Any]:
    """The function of plain arguments that exercises this name of the module."""

    def missing(*_: object) -> None:
        raise NotImplementedError(f"{name} is not defined")

    if not hasattr(module, name):
        return missing
    function: Callable[..., Any] = getattr(module, name)
    return partial(DRIVERS[name], module) if name in DRIVERS else function


def attempt(function: Callable[..., object], args: Sequence[object], folder: str) -> Any:
    """The answer to one call: an encoded value, or {"raised": an encoded exception}."""
    try:
        value: Any = function(*args)
        kind = type(value)
        if (kind is int and -2 < value < 2) or (kind is str and len(value) < 100):
            return value
        return encode(value, room_for(args))
    except MemoryError:
        raise
    except BaseException as error:
        return {"raised": encode_error(error, folder)}
