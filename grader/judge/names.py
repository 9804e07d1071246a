"""Find a function that was written under a slightly wrong name."""

from collections.abc import Collection
from difflib import SequenceMatcher

SIMILAR = 0.85
SENTENCE = "{0} has no code, but {1} has a similar name. If that is the one, rename it to {0}"


def similar_name(wanted: str, written: Collection[str]) -> str | None:
    """The written name that is closest to the wanted one, if any is close."""

    def plain(name: str) -> str:
        return name.lower().replace("_", "")

    def likeness(name: str) -> float:
        return SequenceMatcher(None, plain(name), plain(wanted)).ratio()

    close = [name for name in written if plain(wanted) in plain(name) or likeness(name) >= SIMILAR]
    return max(sorted(close), key=likeness, default=None)
