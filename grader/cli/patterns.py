"""The shells of Windows leave `*.zip` and `~` to the program."""

import os
from glob import glob
from itertools import pairwise

BEFORE_A_NEW_NAME = ("start", "--out", "--output", "--also")


def expanded(words: list[str]) -> list[str]:
    """Unlike click, this keeps a hand such as `2345?`, and a real name such as `kata [1]`."""
    if words[:1] == ["explain"]:
        return words
    found = []
    for before, word in pairwise(["", *words]):
        path = word if os.path.lexists(word) else os.path.expandvars(os.path.expanduser(word))
        if os.path.lexists(path) or before in BEFORE_A_NEW_NAME:
            found.append(path)
        else:
            found += sorted(glob(path, recursive=True)) or [path]
    return found
