"""Decode a value that the child sent. Nothing in it is trusted."""

from typing import Any

from ...model.answers import Member, Other, Stopped
from .child.plain import MAX_DEPTH, MAX_MESSAGE


def decode_value(data: Any, room: int) -> object:
    """The reverse of `child.plain.encode`, with the same `room`."""
    return Decoder(room).value(data, 0)


class Decoder:
    def __init__(self, room: int) -> None:
        self.room = room

    def value(self, data: Any, depth: int) -> object:
        self.room -= 1 + len(data) if isinstance(data, str) else 1
        if self.room < 0 or depth > MAX_DEPTH:
            raise Stopped("bad_reply")
        if data is None or isinstance(data, (str, int)):
            return data
        match data:
            case [*items]:
                return [self.value(item, depth + 1) for item in items]
            case {"enum": str(enum), "name": str(name), "value": None | int() | str() as value}:
                self.value(f"{name}{value}", depth)
                return Member(enum[:MAX_MESSAGE], name, value)
            case {"other": str(description)}:
                return Other(description[:MAX_MESSAGE])
        raise Stopped("bad_reply")
