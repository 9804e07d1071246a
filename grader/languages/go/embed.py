"""Find the files that `//go:embed` lines name, as the `go` command does for the compiler."""

import posixpath
import re
from collections.abc import Collection
from fnmatch import fnmatchcase

from .syntax import NOT_CODE, line_at

WORD = re.compile(r'"([^"]*)"|`([^`]*)`|(\S+)')


def patterns_in(text: str) -> dict[str, int]:
    """The line of each pattern."""
    found = {}
    for comment in NOT_CODE.finditer(text):
        if re.match(r"//go:embed\s", comment[0]):
            for word in WORD.findall(comment[0])[1:]:
                found["".join(word)] = line_at(text, comment.start())
    return found


def matching(pattern: str, files: Collection[str]) -> list[str]:
    """The files are named from the package's folder. A folder gives all below it, but not _x."""
    steps, found = posixpath.normpath(pattern.removeprefix("all:")).split("/"), []
    for file in sorted(files):
        names = file.split("/")
        if len(names) >= len(steps) and all(map(fnmatchcase, names, steps)):
            is_hidden = any(name.startswith("_") for name in names[len(steps) :])
            if pattern.startswith("all:") or not is_hidden:
                found.append(file)
    return found
