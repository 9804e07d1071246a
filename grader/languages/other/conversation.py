"""Talk to a program whose end of the protocol the candidate wrote, and explain what it breaks."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import Empty
from subprocess import TimeoutExpired
from typing import Any

from ...model.answers import Raised, Stopped
from ...runner import limits, wire
from ...runner.process import Child
from ...runner.protocol import MAX_PRINTED, Conversation
from .complaints import complaint, first_error, require_tools
from .notation import REJECTION

MAX_SHOWN = 120
LAST_WORDS = 5.0  # seconds that a waiting program gets to write, once its input is closed
LAST_COMPLAINT = 1.0  # seconds that a program gets to end, after a wrong first line
FORMS = {
    "ok": "ok→VALUE, with exactly one value; a list is [, its items and ], each in its own field",
    **{word: f"{word}→NAME→MESSAGE" for word in ("invalid", "error", "missing", "fatal")},
}
ANY_FORM = "ok→VALUE, or invalid, error or missing with →NAME→MESSAGE"
OWN_OUTPUT = "Write anything else to standard error"
FLUSH = (
    "Its next output came only when the grader closed its input. Flush after each line, and "
    "do not wait for the end of the input"
)
MEMORY = f"The limit on memory is {limits.MEMORY // 2**30} GiB: look for data that keeps growing"


def shown(line: str) -> str:
    text = line.removesuffix("\n").replace("\t", "→")
    return f"`{text[:MAX_SHOWN]}{'...' if len(text) > MAX_SHOWN else ''}`"


class OwnConversation(Conversation):
    def __init__(
        self, child: Child, timer: limits.Timer, files: Mapping[str, str], check: Callable[[], None]
    ) -> None:
        """`check` raises UserError if the toolchain may be why the program did not start."""
        super().__init__(child, timer, files, {})
        self.check = check
        self.last: list[str] | None = None  # the fields of the line that was just read

    def wait_until_loaded(self) -> list[str]:
        try:
            return super().wait_until_loaded()
        except Stopped as stopped:
            if stopped.cause == "exit":
                require_tools(stopped.detail, complaint(self.child))
                self.check()
                stopped.advice = "It must write `ready`, and then answer requests"
            stopped.during = "the program, before it said `ready`,"
            self.explain(stopped)
            raise

    def receive(self) -> list[Any]:
        try:
            return super().receive()
        except Stopped as stopped:
            self.explain(stopped)
            raise

    def next_reply(self) -> list[str]:
        self.last = None
        fields = super().next_reply()
        if fields == ["started"] and self.index < 0:  # the shell has said it already
            fields = super().next_reply()
        self.last = fields
        return fields

    def answer(self, fields: list[str]) -> object:
        """The name of an error is the program's own, and may say nothing to a reader."""
        answer = super().answer(fields)
        if isinstance(answer, Raised) and answer.kind == "rejected":
            return answer._replace(name=REJECTION, message=f"it rejects the input ({answer!r})")
        if isinstance(answer, Raised) and answer.kind == "other":
            return answer._replace(name=f"the error {answer.name}")
        return answer

    def explain(self, stopped: Stopped) -> None:
        if stopped.cause == "bad_reply" and self.last is not None:
            self.broken_protocol(stopped, self.last)
        elif stopped.cause == "exit":
            said = complaint(self.child, from_end=True)
            stopped.printed = stopped.printed or said[-MAX_PRINTED:]
            error, frames = first_error(said[-MAX_PRINTED:], self.files)
            stopped.frames = stopped.frames or frames
            if error and self.index < 0:  # later, it may be the output of any earlier call
                stopped.detail += f": {error}"
            if any(words in said.lower() for words in ("out of memory", "bad_alloc")):
                stopped.advice = MEMORY
        elif stopped.advice == limits.WAITED:
            stopped.advice = self.why_waiting()

    def broken_protocol(self, stopped: Stopped, fields: list[str]) -> None:
        line = shown("\t".join(fields)) if any(fields) else "an empty line"
        stopped.cause = "protocol"
        if self.index < 0:
            stopped.detail = f"it wrote {line}"
            stopped.advice = f"Expected `ready`. {OWN_OUTPUT}"
            stopped.printed = self.last_complaint()  # the line may be part of a tool's error
            return
        request = shown(wire.request(self.function, self.calls[self.index]))
        stopped.detail = f"to {request} it replied {line}"
        stopped.advice = f"Expected {FORMS.get(fields[0], ANY_FORM)} (→ is a tab)"
        if fields[0].partition(" ")[0] not in FORMS:
            stopped.advice += f". {OWN_OUTPUT}"

    def last_complaint(self) -> str:
        """The program's standard error arrives only when it ends."""
        self.child.close_input()
        with suppress(TimeoutExpired):
            self.child.process.wait(LAST_COMPLAINT * self.timer.time_scale)
        return complaint(self.child, from_end=True)[-MAX_PRINTED:]

    def why_waiting(self) -> str:
        self.child.close_input()
        try:
            if self.child.chunks.get(timeout=LAST_WORDS * self.timer.time_scale):
                return FLUSH
            has_ended = True
        except Empty:
            has_ended = False
        if self.child.unfinished_line:
            line = shown(self.child.unfinished_line.decode(errors="replace"))
            return f"It wrote {line} without a line end. End each line with \\n, and flush"
        if has_ended:
            return "It was waiting for input. Write `ready` first, and one reply for each request"
        return limits.WAITED
