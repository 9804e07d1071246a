"""Look at a candidate's code without running it. A broken file is not an error here."""

import re
from functools import lru_cache

from .. import braces

NOT_CODE = braces.not_code(r"`(?:\\.|[^`\\])*`")
DEFINITION = re.compile(
    r"""\b(?:function|class|enum)[ \t]+(\w+)
    | (?:^|\bexport[ \t]+)(?:const|let|var)[ \t]+(\w+)\b(?!\s*=\s*require\b)
    | \bexports\.(\w+)\s*=
    | \b(\w+)\([^(){};]*\)[ \t]*(?::[^(){};=\n]*)?\{       # a method
    | \b(\w+)[ \t]*[:=][ \t]*(?:function\b|\([^(){};]*\)[^(){};=\n]*=>)
    """,
    re.MULTILINE | re.VERBOSE,
)
NOT_WRITTEN = "not written yet"
STUB = re.compile(r"[^{};]*\{\s*throw\s+new\s+Error\(\s*." + NOT_WRITTEN)
IMPORT = re.compile(r"""\b(?:from|import|require)[\s(]*["'`]([^"'`\n]+)["'`]""")
TEST_CALL = re.compile(r"(?<![\w.])(describe|suite|it|test)(\.\w+)*[(`]")
ASSERTION = re.compile(r"\bassert[.(]")


def only_code(text: str) -> str:
    return braces.blanked(NOT_CODE, text)


def without_comments(text: str) -> str:
    return braces.without_comments(NOT_CODE, text)


def declares_tests(text: str) -> bool:
    return bool(TEST_CALL.search(only_code(text)))


def has_checks(text: str) -> bool:
    """A script with assertions is a test too."""
    return declares_tests(text) or bool(ASSERTION.search(only_code(text)))


def fingerprint(text: str) -> str:
    """Equal for code that differs only in comments and in what a formatter changes."""
    squeezed = braces.squeezed(NOT_CODE, text).replace("'", '"').replace(";", "")
    return re.sub(r",(?=[)\]}])", "", squeezed)


def body_of(text: str) -> str:
    """Without the lines at the top, which may differ in a copy."""
    return re.sub(r"(?m)^import [^;]*;", "", text)


@lru_cache(maxsize=200)
def definitions(text: str) -> dict[str, bool]:
    """The names that the file defines, and whether each has more code than a skeleton's."""
    text, found = without_comments(text), dict[str, bool]()
    for match in DEFINITION.finditer(only_code(text)):
        name = "".join(match.groups(""))
        found[name] = found.get(name, False) or not STUB.match(text, match.start())
    return found


@lru_cache(maxsize=200)
def imports_in(text: str) -> list[str]:
    return IMPORT.findall(without_comments(text))
