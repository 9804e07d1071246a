"""The level for macOS: a Seatbelt profile that denies all that it does not name.

It has not been run on a Mac. Of two rules for one operation, the later one wins.
"""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from .basic import Sandbox
from .command import Command, packages_above_mounts, view_of

PROGRAM = Path("/usr/bin/sandbox-exec")
SYSTEM = (  # not all of /System: /System/Volumes/Data is another way to the user's files
    *("/System/Library", "/Library/Apple", "/private/var/db/timezone"),
    *("/usr/share/icu", "/usr/share/locale", "/usr/share/zoneinfo.default"),
    # The cache of the system's libraries, on new and on old versions.
    *("/System/Cryptexes/OS", "/System/Volumes/Preboot/Cryptexes/OS", "/private/var/db/dyld"),
    # The programs behind /usr/bin/cc and its like.
    *("/Library/Developer/CommandLineTools", "/Applications/Xcode.app"),
    # Libraries of Homebrew and MacPorts, which a Python from pyenv needs too.
    *("/opt/homebrew/Cellar", "/opt/homebrew/lib", "/usr/local/Cellar", "/opt/local/lib"),
)
START = """\
(version 1)
(deny default)
(allow process-fork)
(allow signal (target same-sandbox))

; The default does not cover these. The first would show other processes' arguments and
; environment. The others, F_MAKECOMPRESSED and F_TRANSFEREXTENTS, change a file that is only read.
(deny process-info*)
(allow process-info* (target self))
(deny system-fcntl (fcntl-command 80 110))

; Facts about the machine. kern.proc and kern.procargs2 are about other processes.
(allow sysctl-read
  (sysctl-name-prefix "hw.") (sysctl-name-prefix "machdep.cpu.") (sysctl-name-prefix "kern.os")
  (sysctl-name-prefix "kern.max") (sysctl-name-prefix "sysctl.proc_")
  (sysctl-name "kern.argmax") (sysctl-name "kern.boottime") (sysctl-name "kern.hostname")
  (sysctl-name "kern.hv_vmm_present") (sysctl-name "kern.ngroups") (sysctl-name "kern.version")
  (sysctl-name "kern.secure_kernel") (sysctl-name "kern.sysv.semmns")
  (sysctl-name "kern.usrstack64") (sysctl-name "vm.loadavg"))
; A question of the JVM, which counts as a write.
(allow sysctl-write (sysctl-name "kern.grade_cputype"))

; Python's multiprocessing.
(allow ipc-posix-sem (ipc-posix-name-prefix "/mp-"))
(allow ipc-posix-shm (ipc-posix-name-prefix "/psm_"))
(allow system-socket (socket-domain AF_UNIX))

; No program starts unless it can list the root folder.
(allow file-read* (literal "/") (literal "/dev/random") (literal "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null") (literal "/dev/zero") (subpath "/dev/fd"))
"""
END = "(allow file-read-metadata)  ; to follow links, and to find the real path of a file\n"
USE = "file-read* file-map-executable process-exec"
OWN = f"{USE} file-write* network-bind network-inbound network-outbound"  # sockets that are files


@dataclass(frozen=True)
class Seatbelt(Sandbox):
    level = "seatbelt"

    @classmethod
    def on_this_machine(cls) -> list[Sandbox]:
        return [cls()] if PROGRAM.exists() else []

    def words(self, command: Command, scratch: Path) -> list[str]:
        """Paths are parameters, so no character in one can change the profile."""
        words, profile = [str(PROGRAM)], START
        for number, (rule, kind, path) in enumerate(file_rules(command, scratch)):
            words += ["-D", f"PATH_{number}={path}"]
            profile += f'({rule} ({kind} (param "PATH_{number}")))\n'
        return [*words, "-p", profile + END, "--", *super().words(command, scratch)]

    def environment(self, command: Command, scratch: Path) -> dict[str, str]:
        # Node does not start if this file exists and it may not read it, as with Homebrew's.
        return {"OPENSSL_CONF": os.devnull, **super().environment(command, scratch)}


def file_rules(command: Command, scratch: Path) -> list[tuple[str, str, Path]]:
    tools = real([*map(Path, SYSTEM), *command.tools])
    shown, hidden = view_of(command._replace(tools=[*tools, *frameworks(tools)]))
    return [
        *((f"allow {USE}", "subpath", path) for path in real(shown)),
        *((f"deny {USE}", "subpath", path) for path in real(hidden)),
        *((f"allow {USE}", "subpath", path) for path in real(command.mounts.values())),
        *(("allow file-read*", "literal", path) for path in real(packages_above_mounts(command))),
        (f"allow {OWN}", "subpath", scratch.resolve()),
    ]


def real(paths: Iterable[Path]) -> list[Path]:
    """Seatbelt sees a path after its links are followed: /tmp is /private/tmp."""
    return list(dict.fromkeys(Path(os.path.realpath(path)) for path in paths))


def frameworks(tools: list[Path]) -> list[Path]:
    """Python.framework/Versions/3.14/bin/python3 only starts a program in that version's folder."""
    return [folder for tool in tools for folder in tool.parents if folder.match("*.framework/*/*")]
