"""Look at code with braces, `//` and `/* */` without compiling it. It may be broken."""

import re
from functools import lru_cache

COMMENT = r"//[^\n]*|/\*.*?(?:\*/|\Z)"
QUOTED = r""""(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?"""


def not_code(long_string: str) -> re.Pattern[str]:
    """Finds comments and strings, given the pattern of a string of several lines."""
    return re.compile(f"{COMMENT}|{long_string}|{QUOTED}", re.DOTALL)


@lru_cache(maxsize=200)
def blanked(pattern: re.Pattern[str], text: str) -> str:
    """The text with spaces in place of comments and strings. Every place stays the same."""
    return pattern.sub(lambda found: re.sub(r"[^\n]", " ", found[0]), text)


def without_comments(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: "" if found[0].startswith(("//", "/*")) else found[0], text)


def squeezed(pattern: re.Pattern[str], text: str) -> str:
    """Equal for code that differs only in layout and comments."""
    return "".join(without_comments(pattern, text).split())


def block_end(code: str, start: int) -> int:
    """The place of the brace that closes the block in which `start` is."""
    depth = 1
    for brace in re.compile("[{}]").finditer(code, start):
        depth += 1 if brace[0] == "{" else -1
        if depth == 0:
            return brace.start()
    return len(code)
