"""Talk to a driver, as other/templates/PROTOCOL.md describes. Nothing that it says is trusted."""

from collections.abc import Mapping, Sequence
from typing import Any

from ..model.answers import LIST_FAULTS, MAX_FRAMES, Frames, Other, Raised, Stopped
from ..model.stage import Args, Function
from . import limits, wire
from .process import Child

MAX_MESSAGE = 300
MAX_PRINTED = 1000
MAX_SAMPLES = 100


class Conversation:
    """Makes calls under the time limits, and is its own `process.Observer`."""

    def __init__(
        self, child: Child, timer: limits.Timer, files: Mapping[str, str], advice: Mapping[str, str]
    ) -> None:
        """`files` has the submission's path for each name that the driver gives a file.

        `advice` is for the exceptions whose name and message start with its keys.
        """
        self.child, self.timer, self.files, self.advice = child, timer, files, advice
        self.index, self.output = -1, ""
        self.samples: list[Frames] = []

    def wait_until_loaded(self) -> list[str]:
        self.timer.start_task(limits.PER_LOAD)
        try:
            if self.next_reply() != ["ready"]:
                raise Stopped("bad_reply")
        except Stopped as stopped:
            stopped.during = f"loading {next(iter(self.files.values()))}"
            raise
        return list(self.files.values())

    def send(self, function: Function, calls: Sequence[Args]) -> None:
        self.function, self.calls = function, calls
        self.child.send("".join([wire.request(function, args) for args in calls]).encode())
        self.timer.start_calls([function.work(*args) for args in calls])

    def receive(self) -> list[Any]:
        replies = []
        for index in range(len(self.calls)):
            self.index = index
            answer = self.answer(self.next_reply())
            replies.append({"answer": answer, "printed": self.output} if self.output else answer)
        return replies

    def decode(self, reply: Any, args: Args) -> tuple[object, str]:
        return (reply["answer"], reply["printed"]) if isinstance(reply, dict) else (reply, "")

    def next_reply(self) -> list[str]:
        """The fields of the next line that is not a note."""
        self.output, self.samples = "", []
        while True:
            line = self.child.next_line(self.timer, self).decode(errors="replace")
            match fields := line.removesuffix("\r").split("\t"):
                case ["printed", text]:
                    self.output = wire.unescaped(text)[:MAX_PRINTED]
                case ["at", *places]:
                    self.samples = [*self.samples[-MAX_SAMPLES:], self.frames(places)]
                case ["fatal", name, message, *places]:
                    error = self.raised(name, message, places)
                    raise Stopped(error, "", error.frames, self.output, self.index)
                case _:
                    return fields

    def answer(self, fields: list[str]) -> object:
        match fields:
            case ["ok", *value]:
                try:
                    return wire.result_of(self.function, value)
                except ValueError:
                    pass
            case ["invalid", name, message, *places]:
                return self.raised(name, message, places)._replace(kind="rejected")
            case ["error", name, message, *places]:
                return self.raised(name, message, places)
            case ["missing", name, message, *places]:
                return self.raised(name, message, places)._replace(kind="not_written", advice="")
            case ["other", description]:
                return Other(wire.unescaped(description)[:MAX_MESSAGE])
            case [word] if word in LIST_FAULTS:
                return LIST_FAULTS[word]
        raise Stopped("bad_reply", index=self.index)

    def raised(self, name: str, message: str, places: list[str]) -> Raised:
        message = wire.unescaped(message)[:MAX_MESSAGE]
        error = Raised("other", name[:MAX_MESSAGE], message, self.frames(places))
        advice = [text for start, text in self.advice.items() if repr(error).startswith(start)]
        return error._replace(advice=advice[0]) if advice else error

    def frames(self, places: list[str]) -> Frames:
        found = []
        for place in places[-MAX_FRAMES:]:
            name, _, line = place.rpartition(":")
            if name in self.files and wire.INTEGER.fullmatch(line):
                found.append((self.files[name], int(line)))
        return tuple(found)

    def running(self) -> int:
        return self.index

    def printed(self) -> str:
        return self.output

    def stuck_at(self) -> Frames:
        """The frames that all samples share, and the first line of the one in which they differ."""
        shared = []
        for frames in zip(*filter(None, self.samples), strict=False):
            shared.append(min(frames))
            if len(set(frames)) > 1:
                break
        return tuple(shared)

    def ended_at(self) -> tuple[str, Frames]:
        return "", self.samples[-1] if self.samples else ()
