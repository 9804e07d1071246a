"""Decode a value that the child sent. Nothing in it is trusted."""

from typing import Any

from ...model.answers import Member, Other, Stopped
from .child.plain import MAX_DEPTH, MAX_MESSAGE


def decode_value(data: Any, room: int) -> object:
    """The reverse of `child.plain.encode`, with the same `room`."""

    def walk(data: Any, depth: int) -> object:
        nonlocal room
        room -= 1 + (len(data) if isinstance(data, str) else 0)
        if room < 0 or depth > MAX_DEPTH:
            raise Stopped("bad_reply")
        match data:
            case None | int() | str():
                return data
            case list():
                return [walk(item, depth + 1) for item in data]
            case {"enum": str(enum), "name": str(name), "value": None | int() | str() as value}:
                walk(f"{name}{value}", depth)
                return Member(enum[:MAX_MESSAGE], name, value)
            case {"other": str(description)}:
                return Other(description[:MAX_MESSAGE])
        raise Stopped("bad_reply")

    return walk(data, 0)
