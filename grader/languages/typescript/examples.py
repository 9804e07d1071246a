"""Read the tests in a file, to compare them with a kit's examples."""

import re

from ..braces import block_end
from .syntax import fingerprint, only_code, without_comments

TEST = re.compile(
    r"""(?<![\w.])(?:test|it)(?:\.only)?\(\s*["'`](.*?)["'`]\s*,"""
    r"\s*(?:async\s*)?(?:function\s*)?\(\w*\)\s*(?:=>\s*)?\{"
)
STOPS_EARLY = re.compile(r"\breturn\b|\.(skip|todo)\(")


def tests_in(text: str) -> dict[str, str]:
    """The statements of each test that runs, by its name."""
    text, found = without_comments(text), {}
    code = only_code(text)
    for test in TEST.finditer(text):
        end = block_end(code, test.end())
        if not STOPS_EARLY.search(code, test.end(), end):
            statements = re.split(r"(?=\bassert\.)", text[test.end() : end])
            found[test[1]] = ";".join(map(fingerprint, statements))
    return found
