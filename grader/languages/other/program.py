"""Run the stages of a submission that is one program. Each stage gets a new process of it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from ...model.answers import Stopped
from ...model.stage import Stage
from ...runner import process
from ...runner.limits import Timer
from ...runner.sandbox import Sandbox
from ..interface import Program, Session
from ..layout import Layout
from . import toolchain
from .build import build, require_working
from .complaints import MAX_READ, complaint, require_access
from .conversation import OwnConversation
from .layout import SETTINGS, commands_of

# Only the end of standard error is kept, so the program may write any amount there.
# 3 is the way to standard output, and 4 carries the exit code around the pipe.
RUN = f"""\
exec 3>&1
run() {{ (eval "$1") 2>&1 >&3 3>&- 4>&-; echo $? >&4; }}
exit $({{ run "$1" | tail -c {MAX_READ} >&2; }} 4>&1)"""


class OtherProgram(Program):
    def __init__(self, layout: Layout, sandbox: Sandbox, time_scale: float) -> None:
        super().__init__(layout, sandbox, time_scale)
        self.commands = commands_of(self.submission)
        self.error: Stopped | None = None
        if not self.commands.run:
            return
        self.tools = toolchain.find("\n".join(self.commands), sandbox)
        try:
            line, files = self.commands.build, self.submission.files
            self.files = build(line, files, self.tools, sandbox, time_scale)
        except Stopped as stopped:
            self.error = stopped

    @contextmanager
    def start(self, stage: Stage) -> Iterator[Session]:
        if stopped := self.error or self.hung.get(SETTINGS):
            raise stopped
        command = self.tools.command(RUN, self.commands.run)
        names = {name: name for name in self.submission.code}
        check = partial(require_working, self.tools, self.sandbox, self.time_scale)
        with process.start(command, self.sandbox, self.files, {}) as child:
            conversation = OwnConversation(child, Timer(self.time_scale), names, check)
            try:
                yield conversation
            except Stopped as stopped:
                if self.sandbox.refuses and stopped.cause == "exit":
                    require_access(complaint(child))
                if stopped.status == "timeout" and conversation.index < 0:
                    self.hung[SETTINGS] = stopped
                raise
