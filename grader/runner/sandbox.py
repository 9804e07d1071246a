"""The command and the environment of a child, at each level of containment."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from ..errors import UserError
from ..folders import GRADER, SOLUTIONS

# No site-packages, no bytecode files, and no working folder on the path.
PYTHON = [os.path.realpath(getattr(sys, "_base_executable", sys.executable)), "-S", "-B", "-P"]
BOOT = (
    "import sys;"
    "package = sys.modules['_handkata'] = type(sys)('_handkata');"
    "package.__path__ = [sys.argv[1]];"
    "from _handkata.child.serve import main;"
    "main()"
)
NEEDED_TO_START = ("LD_LIBRARY_PATH", "SYSTEMROOT")


@dataclass(frozen=True)
class Sandbox:
    bubblewrap: str | None = None
    """The program's path, where it is used."""

    @property
    def level(self) -> str:
        return "bubblewrap" if self.bubblewrap else "basic"

    def folders(self, libraries: Mapping[str, Path]) -> dict[str, str]:
        """The folder in which the child finds each library."""
        return {
            name: "/libraries" if self.bubblewrap else str(path.parent)
            for name, path in libraries.items()
        }

    def command(self, scratch: Path, libraries: Mapping[str, Path]) -> list[str]:
        """With libraries, the child runs a candidate's tests and sees the stand-ins too."""
        if not self.bubblewrap:
            return [*PYTHON, "-c", BOOT, str(GRADER)]
        visible = ["child", "kata", "answers.py", "errors.py"] if libraries else ["child"]
        binds = [(GRADER / name, f"/grader/{name}") for name in visible]
        binds += [(path, f"/libraries/{path.name}") for path in libraries.values()]
        return [
            self.bubblewrap,
            *system_view(),
            *(word for path, place in binds for word in ("--ro-bind", str(path), place)),
            *("--bind", str(scratch), "/scratch", "--bind", str(scratch / "tmp"), "/tmp"),
            *("--remount-ro", "/", "--chdir", "/scratch/parts"),
            *(*PYTHON, "-c", BOOT, "/grader"),
        ]

    def environment(self, scratch: Path) -> dict[str, str]:
        home = "/tmp" if self.bubblewrap else str(scratch / "tmp")
        return {
            **{name: os.environ[name] for name in NEEDED_TO_START if name in os.environ},
            **dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP"), home),
            "PYTHONHASHSEED": "0",
            "PYTHONUTF8": "1",
            "MALLOC_ARENA_MAX": "2",  # each thread's arena counts against the memory limit
        }


@cache
def system_view() -> tuple[str, ...]:
    """Bubblewrap's arguments for a world of shared libraries and the standard library."""
    tops = ["/usr", "/usr/local", "/", sys.base_prefix]
    libraries = list(dict.fromkeys(Path(top, lib) for top in tops for lib in ("lib", "lib64")))

    def words() -> Iterator[str]:
        yield from ("--unshare-all", "--die-with-parent", "--cap-drop", "ALL")
        for path in [*map(str, libraries), "/etc/ld.so.cache", PYTHON[0]]:
            yield from ("--ro-bind-try", path, path)
        for library in libraries:
            hidden = list(library.glob("python*/*-packages"))
            for private in (GRADER, SOLUTIONS, Path(tempfile.gettempdir())):
                if private.is_relative_to(library) and not any(map(private.is_relative_to, hidden)):
                    hidden.append(private)
            for path in (str(path) for path in hidden if not path.is_symlink()):
                yield from ("--tmpfs", path, "--remount-ro", path)
        yield from ("--dev", "/dev")

    return tuple(words())


def choose(mode: str) -> Sandbox:
    """The sandbox for `--sandbox auto`, `require` or `off`."""
    if mode == "off":
        return Sandbox()
    program = shutil.which("bwrap")
    problem = "it is not installed"
    if program:
        probe = subprocess.run([program, *system_view(), PYTHON[0], "-V"], capture_output=True)
        if probe.returncode == 0:
            return Sandbox(program)
        problem = f"it does not work here ({probe.stderr.decode(errors='replace').strip()})"
    if mode == "require":
        raise UserError(
            f"--sandbox require needs bubblewrap, but {problem}. Grade on a Linux machine with "
            "the package 'bubblewrap', or accept less containment with --sandbox auto."
        )
    return Sandbox()
