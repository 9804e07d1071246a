"""Whose invitation a piece of work belongs to, by the name of its file or its row."""

import re
from collections.abc import Sequence
from functools import lru_cache
from unicodedata import normalize

from ...source.names import words
from ..candidates.likeness import SPELLED_OUT, folded
from .invitations import Invitation

FILLERS = words(
    "card cards kata invitation solution submission work exercise task code coding final fixed "
    "copy of from my main master v python java go typescript racket"
)


def owners(text: str, invitations: Sequence[Invitation]) -> list[Invitation]:
    """Those who fit best: by their address, or else their whole name, or else a part of it."""
    if by_address := [each for each in invitations if has_address(text, each.email)]:
        return by_address
    found = words_in(text)
    if whole := [each for each in invitations if has_name(found, each.name)]:
        names = [set(words_in(each.name)) for each in whole]  # Ann Lee Smith before Ann Lee
        return [each for each in whole if not any(set(words_in(each.name)) < n for n in names)]
    telling = [word for word in found if word not in FILLERS and not word.isdigit()]
    return [each for each in invitations if telling and is_part_of(telling, each)]


def has_address(text: str, address: str) -> bool:
    """As it is, or with other marks in place of @ and the dots."""
    if re.search(rf"(?<![\w.+-]){re.escape(address)}(?![a-z0-9]|\.[a-z])", text.lower()):
        return True
    wanted = words_in(address)
    return [word for word in words_in(text) if word in wanted or word not in FILLERS] == wanted


def has_name(found: list[str], name: str) -> bool:
    """In any order, or written as one word."""
    for parts in spellings(name):
        joined = {"".join(parts[at:] + parts[:at]) for at in range(len(parts))}
        if parts and (set(parts) <= set(found) or joined & set(found)):
            return True
    return False


def is_part_of(telling: list[str], invitation: Invitation) -> bool:
    if telling == words_in(invitation.email.partition("@")[0]):
        return True
    return any(set(telling) <= set(parts) for parts in spellings(invitation.name))


def spellings(name: str) -> list[list[str]]:
    """Müller may be Muller or Mueller, and O'Neil may be ONeil or O-Neil."""
    name = normalize("NFC", name).casefold()
    texts = name, name.translate(SPELLED_OUT), re.sub("['\u2019]", "", name)
    return [words_in(text) for text in texts]


@lru_cache(maxsize=10_000)
def words_in(text: str) -> list[str]:
    """In lower case, and without accents."""
    return re.findall(r"[^\W\d_]+|\d+", folded(text))
