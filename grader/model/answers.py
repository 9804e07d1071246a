"""What a call to a candidate's code can give, in any language.

An answer is None, a bool, an int, a str, a list of answers, or one of the classes here.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from .stage import Args, Function

MAX_FRAMES = 6
IF_INVALID = ". For invalid input, return an error"  # an end of advice; cut off for valid input
TOO_DEEP = "The calls nest deeper than the stack allows"  # every language's advice on that error
NO_INPUT = "The grader passes everything as arguments"
NO_FILE = f"{NO_INPUT}, so do not open a file that is not part of your work"
BROKE_PROTOCOL = "broke the protocol"
Frames = tuple[tuple[str, int], ...]  # files and lines of the submission, the innermost last


class Member(NamedTuple):
    """An enum member, with its value if that is a string or the member counts as a number."""

    enum: str
    name: str
    value: str | int | None

    def __repr__(self) -> str:
        return f"{self.enum}.{self.name}" if self.enum else self.name


class Other(NamedTuple):
    """Any other object. Only a description of it is known."""

    description: str

    def __repr__(self) -> str:
        return self.description


class Raised(NamedTuple):
    """An exception. The language says which kind it is, and what to do about it."""

    kind: Literal["rejected", "not_written", "other"]
    name: str
    message: str = ""
    frames: Frames = ()
    advice: str = ""

    @property
    def is_deep(self) -> bool:
        return self.advice == TOO_DEEP

    def __repr__(self) -> str:
        return f"{self.name}: {self.message}" if self.message else self.name


class BrokenRule(NamedTuple):
    """The call did something that is wrong for any input."""

    what: str
    rule: str = "the answer has the form that the statement gives"


NEW_LIST = "the result is a new list, and the given one stays as it was"
CHANGED_LIST = BrokenRule("changes the list that it is given", NEW_LIST)
SAME_LIST = BrokenRule("returns the list that it is given, not a new one", NEW_LIST)
REUSED_LIST = BrokenRule("fills the list that an earlier call returned", NEW_LIST)
LIST_FAULTS = {"changed": CHANGED_LIST, "same": SAME_LIST, "reused": REUSED_LIST}  # by reply


@dataclass
class Stopped(Exception):
    """The code gave no answer, and its process cannot be used again."""

    cause: Raised | Literal["hang", "deadline", "limit", "exit", "bad_reply", "protocol", "build"]
    detail: str = ""
    frames: Frames = ()
    printed: str = ""
    index: int = -1  # which of the calls was running, if any
    during: str = ""  # what was running if it was not a call, such as "importing part1.py"
    advice: str = ""  # in place of the usual one for the cause

    @property
    def status(self) -> Literal["timeout", "error"]:
        return "timeout" if self.cause in ("hang", "deadline") else "error"


def build_error(file: str, line: int, message: str, advice: str) -> Stopped:
    during = f"compiling {file.rpartition('/')[2]}"
    return Stopped("build", message[:300], ((file, line),), during=during, advice=advice)


class Caller(Protocol):
    """Makes calls. Between `send` and `receive` the judge works out the expected answers."""

    def send(self, function: Function, calls: Sequence[Args]) -> None: ...

    def receive(self) -> list[Any]:
        """A reply for each call. May raise Stopped."""

    def decode(self, reply: Any, args: Args) -> tuple[object, str]:
        """The answer in a reply, and what the call printed. May raise Stopped.

        A reply that is exactly the expected value is right, and is not decoded.
        """
