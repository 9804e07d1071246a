"""Read what a compiler or a program wrote to standard error."""

import re
from collections.abc import Collection

from ...common.errors import UserError
from ...model.answers import Frames
from ...runner.process import Child
from ...runner.refused import REFUSED
from .toolchain import JVM_HEAP, MORE_FOLDERS

MAX_READ = 2**16
MAX_LINE = 300
PLACE = re.compile(r"([\w./+-]{1,200})(?::|:line |\(|\", line | line )(\d{1,7})")
ERROR = re.compile(r"(?i)\b(error|panicked|exception)\b(?![_.-])")
NOT_FOUND = re.compile(r"(?m)([^\s:]+): (?:command )?(?:not found|No such file or directory)$")


def complaint(child: Child, from_end: bool = False) -> str:
    size = child.errors.seek(0, 2)
    child.errors.seek(max(size - MAX_READ, 0) if from_end else 0)
    said = (child.errors.read(MAX_READ) or b"").decode(errors="replace")
    return re.sub(f"Picked up JAVA_TOOL_OPTIONS: {JVM_HEAP}.*", "", said).strip()


def first_error(said: str, files: Collection[str]) -> tuple[str, Frames]:
    """The first line that says "error", or else the first of all, and the place that it names."""
    lines = [line[: 2 * MAX_LINE] for line in said.splitlines()] or [""]
    start = next((number for number, line in enumerate(lines) if ERROR.search(line)), 0)
    places = PLACE.findall("\n".join([*lines[start:], *reversed(lines[:start])]))
    frames = [(f, int(n)) for path, n in places for f in files if f"/{path}".endswith(f"/{f}")]
    return lines[start].strip()[:MAX_LINE], tuple(frames[:1])


def require_access(said: str) -> None:
    """After a failure in a sandbox that refuses. With a /tmp of its own, it might have worked."""
    if found := REFUSED.search(said):
        raise UserError(
            f"The sandbox may have been in the submission's way ({found[0][-MAX_LINE:]}). It can "
            f"write only to its own folder and to $TMPDIR. Name a folder that a tool must read in "
            f"{MORE_FOLDERS}, install bubblewrap, or read the work and then use --sandbox off."
        )


def require_tools(how_it_ended: str, said: str) -> None:
    """A shell ends with 127 if it finds no such program, and make passes that on."""
    if how_it_ended != "exit code 127" and "] Error 127" not in said:
        return
    names = NOT_FOUND.findall(said)
    if names and "/" in names[-1] and not names[-1].startswith("/"):
        return  # a file that the submission should have had, such as ./main
    if names or "shared libraries" in said:
        raise UserError(
            f"The submission needs a tool that was not found here ({said[-MAX_LINE:]}). Install "
            "it, and put it on PATH. In the sandbox, a tool outside /usr is seen only if kata.toml "
            f"names it, or {MORE_FOLDERS} names its folder."
        )
