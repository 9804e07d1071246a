"""Check each value of a round.toml, and give it in one spelling. A bad one raises ValueError."""

import re
from collections.abc import Callable, Collection
from email.utils import getaddresses
from functools import partial
from urllib.parse import urlsplit

from ...grading.options import MAX_TIME_SCALE
from ...kata.spec import read_spec
from ...kata.stages import select
from ...languages.registry import LANGUAGES
from ..candidates.times import read_duration

RANDOM = "random"  # rules: each candidate gets their own
RANKINGS = ("time", "score", "marks")
SANDBOXES = ("auto", "require", "off")
NONE = "none"


def text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{value!r} must be a text in quotes")
    return value.strip()


def optional_text(value: object) -> str:
    return "" if text(value).lower() == NONE else text(value)


def one_of(choices: Collection[str], value: object) -> str:
    if (word := str(value).strip().lower()) not in choices:
        raise ValueError(f"{value!r} is not one of {', '.join(choices)}")
    return word


def words(value: object) -> list[str]:
    """A list, or one text with commas or spaces."""
    joined = " ".join(map(text, value if isinstance(value, list | tuple) else [value]))
    if not (found := joined.lower().replace(",", " ").split()):
        raise ValueError("the list is empty")
    return found


def stages(value: object) -> list[str]:
    return [stage.id for stage in select(words(value))]


def languages(value: object) -> list[str]:
    chosen = {one_of(LANGUAGES, word) for word in words(value)}
    return [name for name in LANGUAGES if name in chosen]


def grade_as(value: object) -> str:
    return optional_text(value) and one_of(LANGUAGES, value)


def time_limit(value: object) -> str:
    if limit := optional_text(str(value)):
        read_duration(limit)
    return limit


def rules(value: object) -> str:
    return RANDOM if text(value).lower() == RANDOM else read_spec(text(value)).spec


def exhaustive(value: object) -> bool | str:
    word = one_of(("true", "false", "always"), value)
    return word if word == "always" else word == "true"


def time_scale(value: object) -> float:
    if not isinstance(value, int | float) or not 0 < value <= MAX_TIME_SCALE:
        raise ValueError(f"{value!r} is not a number above 0 and at most {MAX_TIME_SCALE}")
    return value


def portal(value: object) -> str:
    if not (address := optional_text(value)):
        return ""
    parts = urlsplit(address)
    is_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    if not is_web or re.search(r"[\s?#@]", address):
        raise ValueError(f"{address!r} is not an address such as https://kata.example.com")
    return parts.geturl().rstrip("/")


def sender(value: object) -> str:
    if not (written := optional_text(value)):
        return ""
    addresses = [address for _, address in getaddresses([written])]
    is_one = len(addresses) == 1 and re.fullmatch(r"[^@\s]+@[^@\s]+", addresses[0])
    if not is_one or not written.isprintable():
        raise ValueError(
            f"{written!r} is not one address, such as Hiring team <jobs@example.com>. "
            "A name with a comma needs double quotes around it"
        )
    return written


READERS: dict[str, Callable[[object], object]] = {
    "stages": stages,
    "time_limit": time_limit,
    "rules": rules,
    "rank_by": partial(one_of, RANKINGS),
    "languages": languages,
    "grade_as": grade_as,
    "exhaustive": exhaustive,
    "time_scale": time_scale,
    "sandbox": partial(one_of, SANDBOXES),
    "portal": portal,
    "sender": sender,
}
