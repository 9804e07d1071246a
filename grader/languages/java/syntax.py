"""Look at a candidate's Java without compiling it. A broken file is not an error here."""

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache

from .. import braces

NOT_CODE = braces.not_code(r'""".*?(?:"""|\Z)')
TYPE = re.compile(r"\b(?:class|enum|interface|record)\s+(\w+)")
METHOD = re.compile(r"[\w>\]]\s+(\w+)\s*\(([^(){};]*)\)\s*(?:throws[\w\s,.]*)?\{")
STUB = re.compile(r"\s*throw\s+new\s+UnsupportedOperationException\b")


def only_code(text: str) -> str:
    return braces.blanked(NOT_CODE, text)


def fingerprint(text: str) -> str:
    return braces.squeezed(NOT_CODE, text)


def body_of(text: str) -> str:
    """Without the lines at the top, which may differ in a copy."""
    return text[max(only_code(text).find("{"), 0) :]


@lru_cache(maxsize=200)
def package_of(text: str) -> str:
    found = re.search(r"\bpackage\s+([\w.]+)\s*;", only_code(text))
    return found[1] if found else ""


@lru_cache(maxsize=200)
def types_in(text: str) -> list[str]:
    """The names of the classes, enums, interfaces and records, the inner ones too."""
    return TYPE.findall(only_code(text))


def words_in(text: str) -> set[str]:
    return set(re.findall(r"\w+", only_code(text)))


def methods_in(text: str) -> list[tuple[str, str, bool]]:
    """Each method's name, its parameters, and whether it has more code than a skeleton's."""
    code = only_code(text)
    return [(m[1], m[2], not STUB.match(code, m.end())) for m in METHOD.finditer(code)]


def outer_headings(text: str) -> Iterator[str]:
    """What stands before each block that is not inside another."""
    code, start = only_code(text), 0
    while (brace := code.find("{", start)) >= 0:
        yield code[start:brace].rpartition(";")[2]
        start = braces.block_end(code, brace + 1) + 1


@lru_cache(maxsize=200)
def is_compact(text: str) -> bool:
    """A compact source file has a `main` outside any class. All of it becomes one class."""
    has_main = any(re.search(r"\bvoid\s+main\s*\(", each) for each in outer_headings(text))
    return has_main and not package_of(text)


@lru_cache(maxsize=200)
def outer_types(file: str, text: str) -> dict[str, bool]:
    """The types that are not inside another, and whether each is public."""
    if is_compact(text):
        return {plain_stem(file): True}
    headings = [each for each in outer_headings(text) if TYPE.search(each)]
    return {TYPE.findall(each)[-1]: "public" in each.split() for each in headings}


def full_names(file: str, text: str) -> list[str]:
    """Those of the types that are not inside another."""
    return [f"{package_of(text)}.{name}".lstrip(".") for name in outer_types(file, text)]


def plain_stem(file: str) -> str:
    return re.sub(r"[^A-Za-z0-9]|^(?=\d)", "_", posixpath.basename(file).removesuffix(".java"))


def file_name(file: str, text: str) -> str:
    """The name that javac wants for the file, whatever it is called in the submission."""
    public = [name for name, is_public in outer_types(file, text).items() if is_public]
    return (public[0] if public else plain_stem(file)) + ".java"


def frame_name(file: str, text: str) -> str:
    """What the driver calls the file in a stack trace."""
    folder = package_of(text).replace(".", "/")
    return f"{folder}/{file_name(file, text)}".lstrip("/")
