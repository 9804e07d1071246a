"""Read the tests in a file, to compare them with a kit's examples."""

import re

from .. import braces
from .syntax import METHOD, fingerprint, only_code


def tests_in(text: str) -> dict[str, str]:
    """The fingerprint of the body of each test that runs, by its name."""
    code, found = only_code(text), {}
    if "Test" not in code or re.search(r"Disabled\b[^{;]*\bclass\b", code):
        return {}
    for method in METHOD.finditer(code):
        start = max(code.rfind(mark, 0, method.start()) for mark in "{};")
        annotations, end = code[start : method.start()], braces.block_end(code, method.end())
        is_on = re.search(r"\bTest\b", annotations) and "Disabled" not in annotations
        if is_on and not re.search(r"\breturn\b|\bassume[A-Z]", code[method.end() : end]):
            found[method[1]] = fingerprint(text[method.end() : end])
    return found
