"""Talk to the driver. Some crashes cannot be caught in Go: the runtime reports them as it ends."""

import posixpath
import re
from collections.abc import Callable, Mapping

from ...model.answers import IF_INVALID, NO_FILE, NO_INPUT, TOO_DEEP, BrokenRule, Stopped
from ...model.signature import Class
from ...runner import limits, wire
from ...runner.process import Child
from ...runner.protocol import MAX_MESSAGE, Conversation
from .build import SOURCE
from .notation import declaration

MAX_RESTARTS = 5
MAX_REPORT = 2**20
A_CRASH = "A panic is a crash, so find out what leads to it" + IF_INVALID
ADVICE = {  # by how the failure starts
    "a call to os.Exit": "Do not call os.Exit there" + IF_INVALID,
    "a call to log.Fatal": "Do not call log.Fatal there" + IF_INVALID,
    "a stack overflow": TOO_DEEP,
    "too little memory": limits.too_much_memory(),
    "a panic: EOF": f"{NO_INPUT}, so do not read os.Stdin",
    "a panic: open ": NO_FILE,
    "a panic": A_CRASH,
}


class GoConversation(Conversation):
    def __init__(
        self,
        start: Callable[[], Child],
        timer: limits.Timer,
        files: Mapping[str, str],
        used: list[str],
    ) -> None:
        """`used` are those of the files that the stage needs."""
        super().__init__(start(), timer, files, ADVICE)
        self.start, self.used, self.restarts = start, used, 0

    def load(self) -> None:
        try:
            super().wait_until_loaded()
        except Stopped as stopped:
            file = stopped.frames[0][0] if stopped.frames else self.used[0]
            stopped.during = f"loading {posixpath.basename(file)}"
            raise

    def wait_until_loaded(self) -> list[str]:
        return self.used

    def answer(self, fields: list[str]) -> object:
        match fields:
            case ["signature", problem]:
                signature = self.function.signature
                methods = signature.methods if isinstance(signature, Class) else [signature]
                rule = f"it is declared as {' and '.join(map(declaration, methods))}"
                return BrokenRule(wire.unescaped(problem)[:MAX_MESSAGE], rule)
        return super().answer(fields)

    def next_reply(self) -> list[str]:
        try:
            return super().next_reply()
        except Stopped as stopped:
            if stopped.cause != "exit":
                raise
            self.explain(stopped)
            is_deep = getattr(stopped.cause, "is_deep", False)
            if not is_deep or self.index < 0 or self.restarts == MAX_RESTARTS:
                raise
            self.restart()
            names = {file: name for name, file in self.files.items()}
            places = [f"{names[file]}:{line}" for file, line in stopped.frames]
            return ["error", "a stack overflow", "", *places]

    def explain(self, stopped: Stopped) -> None:
        """Add what Go's runtime wrote about the crash."""
        size = self.child.errors.seek(0, 2)
        self.child.errors.seek(max(size - MAX_REPORT, 0))
        report = self.child.errors.read(MAX_REPORT).decode(errors="replace")
        if not (crash := re.search(r"(?m)^(panic|fatal error): (.*)", report)):
            return
        goroutines = report[crash.end() :].split("\ngoroutine ")
        stacks = [re.findall(rf"{SOURCE}:\d+", each)[::-1] for each in goroutines]
        places = next(filter(None, stacks), [])
        stopped.detail, message = crash[0][:MAX_MESSAGE], crash[2]
        if message == "stack overflow":
            stopped.cause = self.raised("a stack overflow", "", [])
            places = [place for place in places if places.count(place) > 2]  # those that nest
        elif re.search("out of memory|cannot allocate memory", message):
            stopped.cause = self.raised("too little memory", "", [])
        elif message.startswith("a call to "):
            stopped.cause = self.raised(message, "", [])
        elif crash[1] == "panic" and self.index < 0:
            panic = self.raised("a panic", message, [])
            stopped.cause = panic._replace(advice="") if panic.advice == A_CRASH else panic
        stopped.frames = self.frames(places)

    def restart(self) -> None:
        """A stack overflow fails only its call. A new process answers the others."""
        self.restarts += 1
        self.child = self.start()
        if super().next_reply() != ["ready"]:
            raise Stopped("bad_reply")
        if rest := self.calls[self.index + 1 :]:
            self.child.send("".join(wire.request(self.function, args) for args in rest).encode())
