"""The grader's end of a Python child. Each request and each reply is one line of JSON."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import IO, Any, Protocol

from ...model.answers import CHANGED_LIST, LIST_FAULTS, Stopped
from ...model.stage import Args, Function
from ...model.submission import Submission
from ...runner.limits import Timer
from .answers import decode_value
from .child.plain import MAX_PRINTED, room_for
from .exceptions import decode_error
from .notation import PythonNotation
from .plans import plan_for
from .trace import Observer


class Child(Protocol):
    """Where the code runs: a process or, on the practice page, a part of this interpreter."""

    notes: Mapping[str, IO[bytes]]

    def send(self, request: bytes) -> None: ...

    def next_line(self, timer: Timer, observer: Observer) -> bytes: ...


StartChild = Callable[[str, list[str], list[Path]], AbstractContextManager[Child]]


class Connection:
    """Makes requests under the time limits. After a Stopped, it must not be used again."""

    def __init__(self, child: Child, submission: Submission, timer: Timer) -> None:
        self.child, self.timer = child, timer
        self.observer = Observer(child.notes, submission.files)
        self.rejection = ""

    def request(self, method: str, **arguments: object) -> None:
        self.observer.start_request()
        self.child.send(json.dumps([method, arguments], check_circular=False).encode() + b"\n")

    def result(self, importing: bool = False) -> Any:
        line = self.child.next_line(self.timer, self.observer)
        try:
            reply = json.loads(line)
        except (ValueError, RecursionError):
            reply = None
        match reply:
            case {"result": result}:
                return result
            case {"raised": data}:
                error, observer = decode_error(data, importing=importing), self.observer
                raise Stopped(error, "", error.frames, observer.printed(), observer.running())
        raise Stopped("bad_reply")

    def ask(self, method: str, seconds: float, **arguments: object) -> Any:
        self.request(method, **arguments)
        self.timer.start_task(seconds)
        return self.result()

    def send(self, function: Function, calls: Sequence[Args]) -> None:
        self.request("call", plan=plan_for(function), calls=calls, file=self.file_of(function))
        self.rejection = PythonNotation().error(function)
        self.timer.start_calls([function.work(*args) for args in calls])

    def file_of(self, function: Function) -> str:
        """Empty for the file that was loaded first."""
        return ""

    def receive(self) -> list[Any]:
        replies = self.result()
        if not isinstance(replies, list) or len(replies) != len(self.timer.steps):
            raise Stopped("bad_reply")
        return replies

    def decode(self, reply: Any, args: Args) -> tuple[object, str]:
        return decode_reply(reply, args, self.rejection)


def decode_reply(reply: Any, args: Args, rejection: str) -> tuple[object, str]:
    printed = ""
    match reply:
        case {"printed": str(text), "answer": reply}:
            printed = text[:MAX_PRINTED]
    match reply:
        case {"raised": error}:
            return decode_error(error, rejection), printed
        case {"broken": rule}:
            return LIST_FAULTS.get(str(rule), CHANGED_LIST), printed
    return decode_value(reply, room_for(args)), printed
