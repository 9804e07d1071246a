"""Write a command so that the user can paste it into their shell."""

import os
import re
import shlex
import sys
from collections.abc import Iterable


def command_line(words: Iterable[str]) -> str:
    if sys.platform != "win32":
        return shlex.join(words)
    in_cmd = "PROMPT" in os.environ  # cmd sets this variable, and PowerShell does not
    return " ".join(quoted_for_windows(word, in_cmd) for word in words)


def quoted_for_windows(word: str, in_cmd: bool) -> str:
    """cmd, PowerShell and Git Bash all know double quotes, but each expands something in them."""
    if re.fullmatch(r"[\w./:-]+", word):
        return word
    if not in_cmd and re.search('[$`"\u201c-\u201e]', word):  # PowerShell knows curly quotes too
        return "'" + re.sub("(['\u2018-\u201b])", r"\1\1", word) + "'"
    word = re.sub(r'(\\*)("|\Z)', r"\1\1\2\2", word)  # else a backslash would escape the quote
    if in_cmd and word.count("%") > 1:
        word = re.sub(r"(\\*)%", r'\1\1"^%"', word)
    return f'"{word}"'
