"""Answer the calls that a driver forwards. DRIVERS.md describes the lines."""

from collections.abc import Mapping
from typing import Any

from ..kata.functions import CARD, GAME
from ..kata.stages import FUNCTIONS
from ..model.answers import Member, Stopped
from ..model.stage import InvalidInput
from ..runner import wire
from .calls import Call, Endless, Games, StandIn, copied, function_call

Words = Mapping[object, object]  # how the candidate's code writes each word of the kata


def read_call(fields: list[str], games: Games) -> Call:
    try:
        values: list[Any] = wire.read_list(iter([*fields, "]"]), 0)
        match values:
            case [GAME.name, str(number), "create"]:
                return games.call(GAME.name, int(number), "", [])
            case [GAME.name, str(number), "add" | "show_hand" as method, *lists]:
                args = [cards and list(map(letters_of, cards)) for cards in lists]
                return games.call(GAME.name, int(number), method, args)
            case [str(name), *args] if name in FUNCTIONS and name != GAME.name:
                return function_call(name, args)
    except (ValueError, TypeError):
        pass
    raise Stopped("bad_reply")


def letters_of(card: list[str] | None) -> str | None:
    """The card as the oracle writes it. None for what is no card of the deck."""
    pairs = list(zip(CARD.fields.values(), card or (), strict=False))
    if len(pairs) != len(CARD.fields) or any(name not in enum.members for enum, name in pairs):
        return None
    return "".join(enum.letters[enum.members.index(name)] for enum, name in pairs)


def reply_to(call: Call, stand_in: StandIn, words: Words) -> str:
    args = copied(call.args)
    try:
        value = stand_in.answer(call, args)
    except Endless:
        return "stop"
    except InvalidInput:
        return "invalid"
    except Exception:  # a mistake may crash, and so may the oracle on what is no text
        return "crash"
    if args and isinstance(value, list) and value is args[0]:
        return f"same\t{fields_of(value, words)}"
    if args[:1] != call.args[:1]:
        return f"changed\t{fields_of(args[0], {})}\t{fields_of(value, words)}"
    return f"ok\t{fields_of(value, words)}"


def fields_of(value: Any, words: Words) -> str:
    if isinstance(value, list | tuple):
        is_pairs = isinstance(value, tuple) and all(isinstance(each, tuple) for each in value)
        items = [text for pair in value for text in pair] if is_pairs else value
        return wire.as_list(fields_of(item, words) for item in items)
    word = words.get(value, value)
    if isinstance(word, Member):
        return f"{word.name}\\={wire.fields_of(str(word.value))}"
    return wire.NOTHING if word is None else wire.fields_of(str(word))
