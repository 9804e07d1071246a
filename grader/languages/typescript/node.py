"""Find Node, and make the commands that run it."""

import os
import re
import subprocess
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ...runner import limits
from ...runner.sandbox import Command
from ..toolchains import Toolchains, Version, installed_by, version_of

DEBIAN_FILES = Path("/usr/share/nodejs")  # Debian keeps parts of Node itself there


class Node(NamedTuple):
    program: Path
    version: Version

    def command(self, *arguments: str) -> Command:
        words = [str(self.program), "--no-warnings", "--v8-pool-size=1", *arguments]
        libraries = self.program.parent.parent / "lib"
        # The sandbox has no /proc, through which the program would find its own libraries.
        folders = filter(None, [os.environ.get("LD_LIBRARY_PATH"), str(libraries)])
        environment = {"LD_LIBRARY_PATH": os.pathsep.join(folders)}
        tools = [self.program, libraries, DEBIAN_FILES]
        return Command(words, environment, tools, file_size=limits.FILE_SIZE)


@cache
def node_of(program: str) -> Node | None:
    """Version managers put a script on PATH, so ask where the real program is."""
    words = [program, "--print", "process.version + ' ' + process.execPath"]
    said = subprocess.run(words, capture_output=True, encoding="utf-8", errors="replace").stdout
    found = re.search(r"^v(\d\S*) (.+)", said, re.MULTILINE)
    return Node(Path(found[2]), version_of(found[1])) if found else None


NODES = Toolchains(
    name="Node",
    program="node",
    oldest=(20,),
    how_to_get="Install a Node that is new enough (from nodejs.org, or with brew or nvm), on PATH.",
    examine=node_of,
    homes=(
        *("~/.nvm/versions/node/*", "~/.volta/tools/image/node/*"),
        "~/.local/share/fnm/node-versions/*/installation",
        *installed_by("node", "nodejs"),
    ),
)
