"""End a process with its group, and say how a process ended."""

import os
import signal
import subprocess
import sys
from contextlib import suppress


def kill_group(process: "subprocess.Popen[bytes]") -> None:
    """The process must lead a group."""
    signal_group(process, "SIGKILL")
    process.kill()
    process.wait()


def signal_group(process: "subprocess.Popen[bytes]", name: str) -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.Signals[name])


def exit_reason(code: int) -> str:
    if code < 0 or code > 128:  # bubblewrap reports a signal as 128 + its number
        with suppress(ValueError):
            return signal.Signals(-code if code < 0 else code - 128).name
    return f"exit code {code}"
