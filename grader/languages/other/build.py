"""Run a submission's build command. It is the candidate's code, and is contained like a stage."""

import re
import tarfile
from collections.abc import Mapping
from typing import IO

from ...common.errors import UserError
from ...model.answers import Frames, Stopped
from ...runner import limits, process
from ...runner.sandbox import Sandbox
from .complaints import complaint, first_error, require_access, require_tools
from .toolchain import MORE_FOLDERS, Toolchain

RESULT = "built.tar"
BUILD = f"""\
(eval "$1") </dev/null >&2 || exit
tar -chf ../{RESULT} . && echo built || echo full"""
ASK_VERSION = 'for ask in --version version -version -v; do "$1" $ask </dev/null >&2 && exit; done'
TOO_LARGE = f"left more than {limits.FILE_SIZE // 2**20} MiB of files, or ones that cannot be read"
FIX_THE_BUILD = (
    "Fix that first. If it builds elsewhere: the grader leaves out binary files and empty folders, "
    f"and its tools may have another version, or need a folder that {MORE_FOLDERS} does not name"
)


class Silent:
    """A `process.Observer` for a command that says nothing about itself."""

    def running(self) -> int:
        return -1

    def printed(self) -> str:
        return ""

    def stuck_at(self) -> Frames:
        return ()

    def ended_at(self) -> tuple[str, Frames]:
        return "", ()


def next_line(child: process.Child, time_scale: float) -> bytes:
    timer = limits.Timer(time_scale)
    timer.start_task(limits.PER_BUILD)
    return child.next_line(timer, Silent())


def build(
    line: str, files: Mapping[str, bytes], tools: Toolchain, sandbox: Sandbox, time_scale: float
) -> Mapping[str, bytes]:
    """The files of the working folder afterwards. Raises Stopped if the build fails."""
    if not line:
        return files
    with process.start(tools.command(BUILD, line), sandbox, files, {RESULT: b""}) as child:
        try:
            if next_line(child, time_scale) != b"built":
                raise too_large()
            return unpack(child.notes[RESULT])
        except Stopped as stopped:
            if stopped.status == "timeout":
                seconds = limits.PER_BUILD * time_scale
                message = f"`{line}` did not finish in {seconds:g} s. Try a higher --time-scale."
                raise UserError(message) from stopped
            stopped.during = f"building with `{line}`"
            if stopped.cause == "exit":
                said = complaint(child)
                require_tools(stopped.detail, said)
                require_working(tools, sandbox, time_scale)
                if sandbox.refuses:
                    require_access(said)
                error, stopped.frames = first_error(said, files)
                stopped.cause, stopped.detail = "build", error or stopped.detail
                start = said.find(error)  # a greeting or warnings may come before it
                stopped.printed, stopped.advice = said[start : start + 1000], FIX_THE_BUILD
            raise


def too_large() -> Stopped:
    return Stopped("limit", TOO_LARGE, advice="Build without debugging information")


def unpack(stream: IO[bytes]) -> dict[str, bytes]:
    """The build could write anything here. So only plain files are read, and only into memory."""
    files: dict[str, bytes] = {}
    room = limits.FILE_SIZE
    try:
        with tarfile.open(fileobj=stream, mode="r:") as archive:
            for number, member in enumerate(archive):
                if member.islnk():
                    files[member.name] = files[member.linkname]
                elif member.isreg() and (data := archive.extractfile(member)):
                    files[member.name] = data.read(room + 1)
                room -= len(files.get(member.name, b""))
                if room < 0 or number > limits.FILES:
                    raise too_large()
    except (tarfile.TarError, KeyError, ValueError, OverflowError, MemoryError) as error:
        raise too_large() from error
    return {name[2:]: data for name, data in files.items() if is_inside(name)}


def is_inside(name: str) -> bool:
    """On any system. tar writes a name as ./folder/file."""
    start, *parts = name.split("/")
    is_plain = all(part.strip(". ") and not re.search(r"[\\:\0]", part) for part in parts)
    return start == "." and bool(parts) and is_plain


def require_working(tools: Toolchain, sandbox: Sandbox, time_scale: float) -> None:
    """After a failure. A toolchain in an unusual place may lack files that were not shown."""
    for name, program in tools.own.items():
        command = tools.command(f"({ASK_VERSION}) && echo works || echo fails", name)
        with process.start(command, sandbox, {}, {}) as child:
            try:
                works = next_line(child, time_scale) == b"works"
            except Stopped:
                works = False
            if not works:
                said = " ".join(dict.fromkeys(complaint(child).splitlines()))  # each line once
                raise UserError(
                    f"{program} does not tell its version where the submission runs, so it may "
                    f"not work there: {said[:200]}. Name the folders that it needs in "
                    f"{MORE_FOLDERS}, or try --sandbox off."
                )
