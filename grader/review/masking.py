"""Hide who a candidate is, in any text that comes from them. docs/review.md has the limits."""

import posixpath
import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import permutations
from pathlib import Path

from ..common.folders import PARTS, SOLUTIONS
from ..languages.registry import SUFFIXES
from ..rounds.candidates.likeness import SPELLED_OUT, folded
from ..source.git import is_url, split
from ..source.names import stem

HIDDEN = "[hidden]"
LONG = 4  # letters; such a part of a name is also found in a handle, as in "alexdev"
VERY_LONG = 7  # letters; hardly any ordinary word starts with such a part
IN_HANDLES = "by cards code codes dev git kata poker solution test tests the"
MAX_PARTS = 6
LETTERS = re.compile(r"[^\W\d_]+")
CAMEL_CASE = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
ADDRESS = re.compile(
    r"""(?<![\w.+-])[\w.+-]+@[\w-]+(\.[\w-]+)*(:[\w./-]+)?  # e-mail, a login, or git over ssh
    | \b([a-z]{2,10}://|www\.|(github|gitlab|linkedin)\.com[/:])[^\s"'`<>)\]]+
    | ((\b[A-Z]:)?[/\\](home|Users)[/\\]+([\w.\ -]{1,40}(?=[/\\]))? | ~(?=/))[^\s"'`<>)\]]*
    | (?<![\w)])\+\d{1,3}([\ ().-]{1,2}\d{2,10}){2,6}  # a phone number with its country
    """,
    re.VERBOSE | re.IGNORECASE,
)
SIGNATURE = re.compile(
    r"(?im)(@author\b|\bauthors?:|__author__ *=|\bcopyright\b|\b(?:created|written) by\b).*?"
    r"""(?= ?(?:\*/|\"\"\"|$))"""
)


def words_in(text: str) -> list[str]:
    return [folded(word) for word in LETTERS.findall(CAMEL_CASE.sub(" ", text))]


def name_words(name: str) -> list[str]:
    """The parts of a name, also as they are typed without their accents."""
    name = unicodedata.normalize("NFC", name)
    spellings = [
        *words_in(name),
        *words_in(name.lower()),
        *words_in(name.lower().translate(SPELLED_OUT)),
    ]
    return [word for word in dict.fromkeys(spellings) if len(word) > 1]


def handles_in(source: str) -> list[str]:
    """What a path or a URL calls its owner. A source may list several files."""
    if is_url(source):
        return re.split("[/:]", split(source)[0])[-2:]
    return [stem(Path(path).name) for path in source.split(", ")]


@cache
def kit_files() -> list[Path]:
    paths = [*PARTS.rglob("*"), *SOLUTIONS.rglob("*")]
    return [path for path in paths if path.suffix in SUFFIXES and path.is_file()]


@cache
def usual_words() -> set[str]:
    """The words of the kata's own code. To hide each `max` would give a Max away."""
    return {word for path in kit_files() for word in words_in(path.read_text(encoding="utf-8"))}


class Mask:
    def __init__(
        self,
        names: Sequence[str],
        handles: Sequence[str],
        others: Collection[str],
        files: Iterable[str],
    ) -> None:
        """`others` are the words of everyone's names. `files` are the paths in the work."""
        self.others = others
        self.name_parts = {word for name in names for word in name_words(name)}
        known = self.name_parts | {w for text in handles for w in name_words(text) if len(w) > 2}
        self.words = (known | {w for name in names for w in joined_forms(name)}) - usual_words()
        self.handles = handles_of(self.words, self.name_parts)
        self.whole_names = whole_names(names)
        self.files = self.file_names(files)
        paths = sorted(self.files, key=len, reverse=True)
        self.paths = re.compile(rf"(?<![\w/])({'|'.join(map(re.escape, paths)) or '(?!)'})\b")

    def file_names(self, paths: Iterable[str]) -> dict[str, str]:
        """No folder is shown, and no name that may be a nickname."""
        found: dict[str, str] = {}
        given = {path.name for path in kit_files()} | {"NOTES.md", "kata.toml"}
        for number, path in enumerate(paths, 1):
            name = posixpath.basename(path)
            start, suffix = posixpath.splitext(name)
            words = set(words_in(start))
            is_usual = words <= usual_words() and words.isdisjoint(self.name_parts)
            masked = self.without_names(start)
            if HIDDEN in masked and name not in given:
                start = masked  # as an import of it reads
            elif not (name in given or is_usual):
                start = f"{'test_' if 'test' in words else ''}file_{number}"
            name = start + self.without_names(suffix)
            found[path] = f"{number}_{name}" if name in found.values() else name
        return found

    def __call__(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text)
        text = self.paths.sub(lambda found: self.files[found[0]], text)
        text = SIGNATURE.sub(rf"\1 {HIDDEN}", ADDRESS.sub(HIDDEN, text))
        return self.without_names(text)

    def without_names(self, text: str) -> str:
        return LETTERS.sub(self.letters, self.whole_names.sub(HIDDEN, text))

    def letters(self, found: re.Match[str]) -> str:
        whole = found[0]
        if folded(whole) in self.words:
            return HIDDEN
        parts = CAMEL_CASE.split(whole)
        hidden = [HIDDEN if self.gives_away(part) else part for part in parts]
        return "".join(hidden)

    def gives_away(self, word: str) -> bool:
        plain = folded(word)
        if plain in usual_words():
            return plain in self.name_parts and word.istitle()
        if plain in self.words or (plain in self.others and word.istitle()):
            return True
        return word != HIDDEN[1:-1] and bool(self.handles.fullmatch(plain))


def handles_of(words: Collection[str], name_parts: Collection[str]) -> re.Pattern[str]:
    """Matches a word that is made of a name and what people add to one, so not "routines"."""
    long = "|".join(re.escape(word) for word in words if len(word) >= LONG) or "(?!)"
    added = "|".join(map(re.escape, [*words, *name_parts, *IN_HANDLES.split()]))
    starts = [f"{re.escape(w)}.*" for w in words if w in name_parts and len(w) >= VERY_LONG]
    return re.compile("|".join([f"({added}){{0,2}}({long})({added}){{0,2}}", *starts]))


def joined_forms(name: str) -> set[str]:
    """Such as "jokim", "jkim" and "kimj", for Jo Kim."""
    pairs = list(permutations(name_words(name)[:MAX_PARTS], 2))
    forms = {form for a, b in pairs for form in (a + b, a[0] + b, a + b[0])}
    return {form for form in forms if len(form) >= LONG}


def whole_names(names: Iterable[str]) -> re.Pattern[str]:
    """Finds two parts of a name together, and any part in a script without capital letters."""
    patterns = []
    for name in names:
        parts = [part for part in re.split(r"[\s,._-]+", name) if part][:MAX_PARTS]
        for first, second in permutations([part for part in parts if part.isalpha()], 2):
            patterns.append(rf"(?<![a-z]){first}[ ,._-]{{0,2}}{second}(?![a-z])")
        for part in (part for part in parts if not part.isascii() and part.lower() == part.upper()):
            patterns.append(re.escape(part))
            if len(parts) == 1 and len(part) in (3, 4):  # a family name and a given name in one
                patterns += [re.escape(part[:2]), re.escape(part[-2:])]
    return re.compile("|".join(sorted(patterns, key=len, reverse=True)) or "(?!)", re.IGNORECASE)
