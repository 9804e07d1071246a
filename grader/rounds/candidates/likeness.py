"""Whether two names may be one person's."""

import re
from difflib import SequenceMatcher
from unicodedata import combining, normalize

ACCENT = re.compile("[\u0300-\u036f]")
CLOSE = 0.75  # of 1: two letters that changed places in a name of four
SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "æ": "ae"})
STROKES = str.maketrans("øłđ\N{LATIN SMALL LETTER DOTLESS I}", "oldi")


def folded(text: str) -> str:
    """In lower case and without accents."""
    letters = normalize("NFKD", text.casefold().translate(STROKES))
    return "".join(letter for letter in letters if not combining(letter))


def words_of(name: str) -> list[str]:
    return sorted(words_in_order(name))


def words_in_order(text: str) -> list[str]:
    """Without case and accents."""
    return re.findall(r"[^\W_]+", ACCENT.sub("", normalize("NFKD", text).casefold()))


def alike(name: str, other: str) -> bool:
    """Whether one has all the words of the other."""
    first, second = set(words_of(name)), set(words_of(other))
    return first <= second or second <= first


def is_respelled(name: str, other: str) -> bool:
    """Whether they are alike, or differ in a few letters or the end of one word."""
    first, second = set(words_of(name)), set(words_of(other))
    old, new = ("".join(sorted(words)) for words in (first - second, second - first))
    if re.findall(r"\d+", old) != re.findall(r"\d+", new):
        return False
    is_short_form = min(len(old), len(new)) > 2 and (old.startswith(new) or new.startswith(old))
    return alike(name, other) or is_short_form or SequenceMatcher(None, old, new).ratio() >= CLOSE
