"""The command that starts a Python child."""

import os
import sys
from functools import cache
from pathlib import Path

from ...common.folders import GRADER
from ...runner import limits
from ...runner.basic import Sandbox
from ...runner.command import LIBRARIES, Command

# No site-packages, no bytecode files, and no working folder on the path.
PYTHON = [os.path.realpath(getattr(sys, "_base_executable", sys.executable)), "-S", "-B", "-P"]
BOOT = (
    "import sys;"
    "package = sys.modules['_handkata'] = type(sys)('_handkata');"
    "package.__path__ = [sys.argv[1]];"
    "from _handkata.languages.python.{}.serve import main;"
    "main(*map(int, sys.argv[2:]))"
)


def python(*arguments: str) -> Command:
    """The interpreter, which sees its standard library and no installed packages."""
    prefixes = dict.fromkeys([sys.base_prefix, os.path.realpath(sys.base_prefix)])
    own = [Path(prefix, name) for prefix in prefixes for name in ("lib", "lib64")]
    return Command(
        [*PYTHON, *arguments],
        {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
        tools=[*own, Path(PYTHON[0])],
        hidden=installed_packages(*dict.fromkeys([*LIBRARIES, *own])),
    )


@cache
def installed_packages(*folders: Path) -> list[Path]:
    return [path for folder in folders for path in folder.glob("python*/*-packages")]


def server(sandbox: Sandbox, package: str, needs: list[str], libraries: list[Path]) -> Command:
    """Runs `serve.main` of a package here. Of the grader, it sees only `child` and `needs`."""
    top = sandbox.place(GRADER, "/grader")
    command = python("-c", BOOT.format(package), top, str(limits.MEMORY), str(limits.FILE_SIZE))
    mounts = {f"/grader/{name}": GRADER / name for name in ["languages/python/child", *needs]}
    mounts |= {f"/libraries/{path.name}": path for path in libraries}
    return command._replace(mounts=mounts)


def describe() -> str:
    return f"Python {sys.version.split()[0]} at {PYTHON[0]}"
