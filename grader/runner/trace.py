"""Find the candidate's line in the stack dumps of a child that hung or died."""

import ast
import re
from collections.abc import Mapping

from ..answers import Frames
from ..child.plain import MAX_FRAMES
from ..source.syntax import parse

FRAME = re.compile(r'File ".*?scratch[/\\]parts[/\\](.+?)", line (\d+)')


def stacks(dumps: str, files: Mapping[str, bytes]) -> list[Frames]:
    """Each dumped stack that passes through the submission, with only those frames."""
    names = {ascii(file)[1:-1].replace("\\", "/"): file for file in files}
    found = []
    for dump in dumps.split("most recent call first"):
        frames = [(name.replace("\\", "/"), int(line)) for name, line in FRAME.findall(dump)]
        if own := [(names[name], line) for name, line in frames if name in names]:
            found.append(tuple(reversed(own)))
    return found


def died_at(dumps: str, files: Mapping[str, bytes]) -> Frames:
    _, fatal, last = dumps.rpartition("Fatal")
    found = stacks(last, files) if fatal else []
    return found[-1][-MAX_FRAMES:] if found else ()


def stuck_at(dumps: str, files: Mapping[str, bytes]) -> Frames:
    """The `while` loop that no sample leaves, or else the place that the samples share.

    One sample alone would name a different line of the loop in every run.
    """
    shared: Frames = ()
    loop: Frames = ()
    for frames in zip(*stacks(dumps, files), strict=False):
        file, first = min(frames)
        last = max(line for name, line in frames if name == file)
        headers = [
            node.lineno
            for node in ast.walk(parse(files[file]))
            if isinstance(node, ast.While)
            and node.lineno <= first <= last <= (node.end_lineno or 0)
        ]
        if headers:
            loop = (*shared, (file, max(headers)))
        shared = (*shared, (file, first))
        if len(set(frames)) > 1:
            break
    return (loop or shared)[-MAX_FRAMES:]
