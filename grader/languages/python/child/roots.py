"""The folders of a project, besides its top, from which its own tests can import."""

import posixpath
import re
from collections.abc import Callable, Collection

SETTINGS = ("pytest.toml", "pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")
CONFTESTS = ("conftest.py", "tests/conftest.py", "test/conftest.py")
# A list in TOML, or a line of an INI file with the indented lines that continue it.
PYTHONPATH = re.compile(r"\bpythonpath *[=:] *(\[[^\]]*|.*(?:\n[ \t].*)*)")


def import_roots(files: Collection[str], read: Callable[[str], bytes]) -> list[str]:
    """The folders that pytest's `pythonpath` or a conftest.py names, in that order; then src.

    A conftest.py needs pytest to run, so only the names in its strings are read.
    """
    texts = []
    for name in (name for name in (*SETTINGS, *CONFTESTS) if name in files):
        text = re.sub("#.*", "", read(name).decode(errors="replace"))
        if name in SETTINGS:
            texts += PYTHONPATH.findall(text)
        elif re.search(r"\b(sys|site)\b", text):
            texts += re.findall(r"""["'].*["']""", text)
    words = [*re.findall(r"[\w-]+", " ".join(texts)), "src"]
    places = {word: place for place, word in enumerate(dict.fromkeys(words))}
    folders = {folder for name in files if name.endswith(".py") for folder in parents(name)}
    named = [folder for folder in folders if all(step in places for step in folder.split("/"))]
    return sorted(named, key=lambda folder: [places[step] for step in folder.split("/")])


def parents(path: str) -> list[str]:
    """For a/b/c: a/b and a."""
    found = []
    while path := posixpath.dirname(path):
        found.append(path)
    return found
