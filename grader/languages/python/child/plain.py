"""Turn what a candidate's code returns or raises into plain, JSON data of limited size."""

import builtins
import os
import re
import reprlib
from collections.abc import Iterable
from enum import Enum
from typing import Any

MAX_DEPTH = 6
MAX_FRAMES = 6
MAX_MESSAGE = 300
MAX_PRINTED = 1000
MAX_INT = 10**100
ADDRESS = re.compile(r" at 0x[0-9a-fA-F]+")
TOO_LARGE = "a value that is far too large, or contains itself"


def room_for(args: Iterable[Any]) -> int:
    """About how many characters an answer may have. Each argument is a text or a list."""
    return 1000 + 20 * sum(map(len, args))


def encode(value: object, room: int) -> Any:
    """The value as JSON data. Subclasses give their contents, whatever their methods say."""
    try:
        return Encoder(room).data(value, 0)
    except OverflowError:
        return {"other": TOO_LARGE}


class Encoder:
    def __init__(self, room: int) -> None:
        self.room = room

    def data(self, value: Any, depth: int) -> Any:
        kind = type(value)
        self.room -= 4 + len(value) if kind is str else 4
        if self.room < 0 or depth > MAX_DEPTH:
            raise OverflowError
        if kind is str or kind is bool or value is None:
            return value
        if issubclass(kind, Enum):
            inner = value.value if isinstance(value, int) or type(value.value) is str else None
            name = self.data(str(value.name), depth)
            return {"enum": kind.__name__[:60], "name": name, "value": self.data(inner, depth)}
        if issubclass(kind, str):
            return self.data(str.__str__(value), depth)
        if issubclass(kind, int):
            if not -MAX_INT < (number := int.__int__(value)) < MAX_INT:
                raise OverflowError
            return number
        if kind is list and depth < MAX_DEPTH and set(map(type, value)) == {str}:  # much faster
            self.room -= 4 * len(value) + sum(map(len, value))
            if self.room < 0:
                raise OverflowError
            return value[:]
        for sequence in (list, tuple):
            if issubclass(kind, sequence):
                return [self.data(item, depth + 1) for item in sequence.__iter__(value)]
        return {"other": self.data(describe(value), depth)}


def describe(value: object) -> str:
    """A few words on a value that is not plain data."""
    name = type(value).__name__[:60]
    if type(value) in (float, dict, set, bytes):
        return f"the {name} {without_addresses(reprlib.repr(value))}"
    try:
        if value == object():
            return f"an object of class {name} that equals everything"
    except Exception:  # its __eq__ expects one of its own kind
        pass
    return f"an object of class {name}"


def without_addresses(text: str) -> str:
    """The text, cut short, and without the addresses that differ from run to run."""
    return ADDRESS.sub("", text[:MAX_MESSAGE])


def encode_error(error: BaseException, folder: str) -> dict[str, Any]:
    """An exception's classes and message, and its last frames in the given folder."""
    prefix = folder + os.sep
    places, step = [], error.__traceback__
    while step:  # not walk_tb: importing traceback slows the start of every child
        places.append((step.tb_frame.f_code.co_filename, step.tb_lineno))
        step = step.tb_next
    try:
        message = str(error)
    except Exception:
        message = ""
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno or 1))
        message = str(error.msg)
    frames = [
        [file.removeprefix(prefix).replace(os.sep, "/"), line or 1]
        for file, line in dict.fromkeys(reversed(places))
        if file.startswith(prefix)
    ]
    return {
        "classes": [class_name(cls) for cls in type(error).__mro__[:10]],
        "message": without_addresses(message.replace(prefix, "")),
        "frames": frames[:MAX_FRAMES][::-1],
    }


def class_name(cls: type) -> str:
    """The class's name, marked if it only shares that name with a built-in one."""
    name = cls.__name__[:60]
    return name if getattr(builtins, name, cls) is cls else f"your own {name}"
