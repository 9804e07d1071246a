"""What comes back from a candidate's process, and the decoder that trusts none of it."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from .child.plain import MAX_DEPTH, MAX_FRAMES, MAX_MESSAGE, MAX_PRINTED

Frames = tuple[tuple[str, int], ...]  # files and lines of the submission, the innermost last


class Member(NamedTuple):
    """An enum member. Its value is given if it is a string, or if the enum is an IntEnum."""

    enum: str
    name: str
    value: str | int | None

    def __repr__(self) -> str:
        return f"{self.enum}.{self.name}"


class Other(NamedTuple):
    """Any other object, of which only a description is known."""

    description: str

    def __repr__(self) -> str:
        return self.description


class Raised(NamedTuple):
    """An exception, with the names of its class and of that class's bases."""

    classes: tuple[str, ...]
    message: str
    frames: Frames

    def __repr__(self) -> str:
        return f"{self.classes[0]}: {self.message}" if self.message else self.classes[0]


@dataclass
class Stopped(Exception):
    """A request got no result, and the process is of no more use."""

    cause: Raised | Literal["hang", "deadline", "death", "garbled"]
    detail: str = ""
    frames: Frames = ()
    printed: str = ""
    index: int = -1
    """Which of the request's calls was running, if any."""


def decode(data: Any, room: int) -> tuple[object, str]:
    """One call's value or Raised, and what it printed. `room` is as in child.plain.encode."""
    printed = ""
    match data:
        case {"printed": str(text), "answer": data}:
            printed = text[:MAX_PRINTED]
    match data:
        case {"raised": error}:
            return decode_error(error), printed

    def walk(data: Any, depth: int) -> object:
        nonlocal room
        room -= 1 + (len(data) if isinstance(data, str) else 0)
        if room < 0 or depth > MAX_DEPTH:
            raise Stopped("garbled")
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
        raise Stopped("garbled")

    return walk(data, 0), printed


def decode_error(data: Any) -> Raised:
    match data:
        case {"classes": [_, *_] as classes, "message": str(message), "frames": list(frames)}:
            names = tuple(str(name)[:MAX_MESSAGE] for name in classes[:10])
            return Raised(names, message[:MAX_MESSAGE], tuple(map(frame, frames[:MAX_FRAMES])))
    raise Stopped("garbled")


def frame(data: Any) -> tuple[str, int]:
    match data:
        case [str(file), int(line)]:
            return file[:MAX_MESSAGE], line
    raise Stopped("garbled")
