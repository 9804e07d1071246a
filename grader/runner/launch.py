"""Start a command in a scratch folder, and leave no process behind."""

import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, NamedTuple

from ..common.errors import UserError
from ..common.interrupts import interruptible
from . import limits
from .basic import Sandbox
from .command import Command
from .leftovers import kill_tree
from .lifeline import lifeline
from .scratch import WORK, scratch_folder
from .usage import Meter

if sys.platform != "win32":
    import resource

TOOL_LOOK = 5.0  # seconds between two looks at a tool's time; most end before the first


@contextmanager
def launch(
    command: Command, sandbox: Sandbox, scratch: Path, stderr: int | IO[bytes]
) -> Iterator["subprocess.Popen[bytes]"]:
    """A command that starts with ./ runs a program that is in the working folder."""
    words = sandbox.words(command, scratch)
    if command.words[0].startswith("./"):
        (scratch / WORK / command.words[0]).chmod(0o755)
    with interruptible(False), ExitStack() as stack:
        with sandbox.entrance(command, scratch) as enter:
            process = subprocess.Popen(
                words,
                cwd=scratch / WORK,
                env=sandbox.environment(command, scratch),
                bufsize=2**16,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=stderr,
                start_new_session=sys.platform != "win32",
                preexec_fn=first_steps(command.file_size, enter),
            )
        try:
            if not sandbox.has_namespaces:
                stack.enter_context(lifeline(process.pid))
            with interruptible(True):
                yield process
        finally:
            kill_tree(process, None if sandbox.has_namespaces else scratch)


def first_steps(
    file_size: int | None, enter: Callable[[], None] | None
) -> Callable[[], None] | None:
    """What the new process does before it becomes the command."""

    def steps() -> None:
        if file_size and sys.platform != "win32":
            resource.setrlimit(resource.RLIMIT_FSIZE, (file_size, file_size))
        if enter:
            enter()

    return steps if file_size and sys.platform != "win32" else enter


class Finished(NamedTuple):
    code: int
    output: str
    files: dict[str, bytes]


def run_tool(
    name: str,
    command: Command,
    sandbox: Sandbox,
    files: Mapping[str, bytes],
    seconds: float,
    results: str,
) -> Finished:
    """Run a trusted tool, such as a compiler. Keep what it writes to the folder `results`."""
    with scratch_folder(files, {}) as scratch:
        with launch(command._replace(trusted=True), sandbox, scratch, subprocess.STDOUT) as process:
            output = output_within(process, seconds)
        if output is None:
            raise UserError(f"{name} did not finish in {seconds:g} s. Try a higher --time-scale.")
        folder = scratch / WORK / results
        paths = (path for path in folder.rglob("*") if path.is_file())
        written = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
        return Finished(process.returncode, output.decode(errors="replace"), written)


def output_within(process: "subprocess.Popen[bytes]", seconds: float) -> bytes | None:
    """What the process writes until it ends. None if it computes or waits for longer."""
    interval, meter = min(seconds, TOOL_LOOK), Meter(process.pid)
    while True:
        with suppress(subprocess.TimeoutExpired):
            return process.communicate(timeout=interval)[0]
        spent = meter.look(interval)
        if max(spent.computing, spent.waiting, spent.clock / limits.PATIENCE) > seconds:
            return None
