"""Read what `child.monitor` recorded: the call and the line at which a child hung or died."""

import ast
import re
import struct
from collections.abc import Mapping
from typing import IO

from ...model.answers import MAX_FRAMES, Frames
from .child.monitor import HEADER, PAGE_SIZE
from .syntax import parse

NOTES = {"progress": bytes(PAGE_SIZE), "trace": b""}
MAX_TRACE = 2**20
FRAME = re.compile(r'File ".*?scratch[/\\]parts[/\\](.+?)", line (\d+)')


class Observer:
    def __init__(self, notes: Mapping[str, IO[bytes]], files: Mapping[str, bytes]) -> None:
        self.progress, self.trace, self.files = notes["progress"], notes["trace"], files
        self.first_call = 0

    def start_request(self) -> None:
        self.first_call = self.page()[0]

    def running(self) -> int:
        return max(self.page()[0] - self.first_call - 1, -1)

    def printed(self) -> str:
        return self.page()[1]

    def stuck_at(self) -> Frames:
        return stuck_at(self.dumps(), self.files)

    def ended_at(self) -> tuple[str, Frames]:
        _, fatal, last = self.dumps().rpartition("Fatal")
        found = stacks(last, self.files) if fatal else []
        how = re.match(r": (os\._exit|os\.kill)", last) if fatal else None
        return how[1] if how else "", found[-1][-MAX_FRAMES:] if found else ()

    def page(self) -> tuple[int, str]:
        """The number of calls started so far, and what the last has printed."""
        self.progress.seek(0)
        page = self.progress.read(PAGE_SIZE).ljust(PAGE_SIZE)
        calls, length = struct.unpack_from("qq", page)
        return calls, page[HEADER:][:length].decode(errors="replace")

    def dumps(self) -> str:
        self.trace.seek(max(self.trace.seek(0, 2) - MAX_TRACE, 0))
        return self.trace.read(MAX_TRACE).decode(errors="replace")


def stacks(dumps: str, files: Mapping[str, bytes]) -> list[Frames]:
    """Each dumped stack that passes through the submission, with only those frames."""
    names = {ascii(file)[1:-1].replace("\\", "/"): file for file in files}
    found = []
    for dump in dumps.split("most recent call first"):
        frames = [(name.replace("\\", "/"), int(line)) for name, line in FRAME.findall(dump)]
        if own := [(names[name], line) for name, line in frames if name in names]:
            found.append(tuple(reversed(own)))
    return found


def stuck_at(dumps: str, files: Mapping[str, bytes]) -> Frames:
    """The `while` loop that no sample leaves, or else the place that the samples share.

    One sample alone would name a different line of the loop in every run.
    """
    shared: Frames = ()
    loop: Frames = ()
    for frames in zip(*stacks(dumps, files), strict=False):
        file, first = min(frames)
        last = max(line for name, line in frames if name == file)
        loops = [node for node in ast.walk(parse(files[file])) if isinstance(node, ast.While)]
        headers = [n.lineno for n in loops if n.lineno <= first <= last <= (n.end_lineno or 0)]
        if headers:
            loop = (*shared, (file, max(headers)))
        shared = (*shared, (file, first))
        if len(set(frames)) > 1:
            break
    return (loop or shared)[-MAX_FRAMES:]
