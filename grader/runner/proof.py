"""A level must show that it works on this machine before it is used."""

import os
import platform
import socket
import sys
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path
from subprocess import STDOUT

import psutil

from ..common.cache import keep, kept
from ..common.errors import UserError
from .basic import Sandbox
from .command import Command
from .launch import launch, output_within
from .scratch import WORK, scratch_folder

SECONDS = 20.0
# Its arguments are a file, a port, a local socket and a process, all of them the grader's own.
PROBE = """\
import _socket, os, sys
file, port, local, process = sys.argv[1:]
def denied(what, attempt):
    try:
        attempt()
    except OSError:
        return
    sys.exit(f"it let a test program {what}")
def connect(family, address):
    client = _socket.socket(family)
    client.settimeout(5)
    client.connect(address)
denied("read a file outside", lambda: open(file).close())
if port:
    denied("reach a server", lambda: connect(_socket.AF_INET, ("127.0.0.1", int(port))))
denied("reach a local socket", lambda: connect(_socket.AF_UNIX, local))
if process:
    denied("signal another process", lambda: os.kill(int(process), 0))
open("own", "w").close()
os.chmod("own", 0o700)
"""


def refusal(sandbox: Sandbox, trial: Command) -> str:
    """What goes wrong with the command in this sandbox. Empty if it runs."""
    try:
        with scratch_folder({}, {}) as scratch, launch(trial, sandbox, scratch, STDOUT) as process:
            output = output_within(process, SECONDS)
    except (OSError, UserError) as error:
        return str(error)
    if output is None:
        return "no answer in time"
    if process.returncode == 0:
        return ""
    said = " ".join(output.decode(errors="replace").split())
    return said[-300:] or f"exit code {process.returncode}"


def flaw(sandbox: Sandbox, python: Command) -> str:
    """Why the level cannot be used, or nothing. If it was proved before, Python need only start."""
    name, key = f"{sandbox.level}-proof", circumstances(sandbox, python).encode(errors="replace")
    if kept(name) == key:
        return refusal(sandbox, python._replace(words=[*python.words, "-V"]))
    with scratch_folder({"file": b""}, {}) as outside, ExitStack() as stack:
        port, local = "", str(outside / "socket")
        with suppress(OSError):  # a machine may have no network at all
            port = str(stack.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1])
        if sys.platform != "win32":
            with suppress(OSError):  # the path may be too long for a socket
                stack.enter_context(socket.create_server(local, family=socket.AF_UNIX))
        process = "" if sandbox.has_namespaces else str(os.getpid())  # there it means another
        words = [*python.words, "-c", PROBE, str(outside / WORK / "file"), port, local, process]
        said = refusal(sandbox, python._replace(words=words))
    if not said:
        keep(name, key)
    return said


def circumstances(sandbox: Sandbox, python: Command) -> str:
    """All that could change the proof. A host and its containers may share one cache."""
    launcher = sandbox.words(python._replace(trusted=True), Path())[0]
    files = [Path("/"), Path(launcher), *sorted(Path(__file__).parent.glob("*.py"))]
    found = [file.stat() for file in files if file.exists()]
    versions = [(each.st_dev, each.st_ino, each.st_ctime_ns) for each in found]
    namespaces = [link.resolve().name for link in sorted(Path("/proc/self/ns").glob("*"))]
    machine = platform.node(), platform.release(), psutil.boot_time(), psutil.Process().username()
    return repr([sandbox, python, tempfile.gettempdir(), machine, namespaces, versions])
