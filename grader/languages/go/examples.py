"""Read the tests in a file, to compare them with a kit's examples."""

import re

from .. import braces
from .constraints import needs_other_tags
from .syntax import NOT_CODE, fingerprint, only_code

TEST = r"\bfunc\s+(Test\w*)\s*\(\s*\w+\s+\*\s*testing\.T\s*\)\s*\{"


def tests_in(text: str) -> dict[str, str]:
    """The statements of each test that runs, by its name."""
    code, found = only_code(text), {}
    if needs_other_tags(text):
        return {}
    for test in re.finditer(TEST, code):
        end = braces.block_end(code, test.end())
        if not re.search(r"\breturn\b|\.Skip", code[test.end() : end]):
            lines = braces.without_comments(NOT_CODE, text[test.end() : end]).splitlines()
            found[test[1]] = re.sub(r"([,({]);+", r"\1", ";".join(map(fingerprint, lines)))
            found[test[1]] = re.sub(r",(?=[)}])", "", found[test[1]])  # after a broken line
    return found
