"""Find Node, and make the commands that run it."""

import os
import re
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...common.errors import UserError
from ...runner import limits
from ...runner.sandbox import Command

OLDEST = 20
HOW_TO_GET = "Install it (from nodejs.org, or `brew install node`), and put node and npm on PATH."
DEBIAN_FILES = Path("/usr/share/nodejs")  # Debian keeps parts of Node itself there


class Node(NamedTuple):
    program: Path
    version: int

    def command(self, *arguments: str) -> Command:
        words = [str(self.program), "--no-warnings", "--v8-pool-size=1", *arguments]
        libraries = self.program.parent.parent / "lib"
        # The sandbox has no /proc, through which the program would find its own libraries.
        folders = filter(None, [os.environ.get("LD_LIBRARY_PATH"), str(libraries)])
        environment = {"LD_LIBRARY_PATH": os.pathsep.join(folders)}
        tools = [self.program, libraries, DEBIAN_FILES]
        return Command(words, environment, tools, file_size=limits.FILE_SIZE)


def find() -> Node:
    program = shutil.which("node")
    node = node_of(program) if program else None
    if node and node.version >= OLDEST:
        return node
    problem = f"{node.program} is version {node.version}" if node else "none was found"
    raise UserError(
        f"TypeScript and JavaScript need Node {OLDEST} or newer, but {problem}. {HOW_TO_GET}"
    )


@cache
def node_of(program: str) -> Node | None:
    """Version managers put a script on PATH, so ask where the real program is."""
    words = [program, "--print", "process.version + ' ' + process.execPath"]
    said = subprocess.run(words, capture_output=True, encoding="utf-8", errors="replace").stdout
    found = re.search(r"^v(\d+)\S* (.+)", said, re.MULTILINE)
    return Node(Path(found[2]), int(found[1])) if found else None


def describe() -> str:
    node = find()
    return f"Node {node.version} at {node.program}"
