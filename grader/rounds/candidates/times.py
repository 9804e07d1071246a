"""Dates and durations, as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

DAY_AND_MONTH = re.compile(r"(?<![\d/-])(\d\d?)([/-])(\d\d?)\2")  # in either order
SHORT_ISO = ["%Y%m%d", "%Y%m%dT%H%M%S", "%Y%m%dT%H%M%S%z", "%Y-%m-%d %H", "%Y-%m-%dT%H"]
NAME_AFTER_OFFSET = re.compile(r"(?:(?<=[+-]\d{4})|(?<=[+-]\d\d:\d\d)) \(?(?![AP]M)[A-Z]{3,5}\)?$")
LONGEST = 100  # characters; the parser is slow on a long text
HOW = "Write it as 2026-03-04 14:30"
UNITS = {  # by their seconds
    31 * 86_400: "months?",
    604_800: "w|wk|wks|weeks?",
    86_400: "d|days?|tage?|jours?|d[ií]as?",
    3600: "h|hrs?|hours?|std|stunden?|heures?|horas?",
    60: "m|mn|mins?|minute[ns]?|minutos?",
    1: "s|secs?|seconds?",
}
FRACTIONS = {"¼": ".25", "1/4": ".25", "½": ".5", "1/2": ".5", "¾": ".75", "3/4": ".75"}
# Three digits after the sign may be thousands, as in 1,440.
PART = re.compile(r"(\d*[.,](?:\d\d?|\d{4,})|\d+)[ -]?([^\W\d]+)\.?(?:,? and |, | ?\+ ?| ?)")
MAX_DURATION = timedelta(days=3650)


def read_duration(text: str) -> timedelta:
    """Every word must be understood, so that none is misread."""
    with suppress(ValueError, OverflowError):
        duration = timedelta(seconds=seconds_in(with_units(text)))
        if timedelta(seconds=1) <= duration <= MAX_DURATION:
            return duration
    raise ValueError(f"{text!r} is not a duration. Write one such as 3h, 90m, 1h30m or 2d")


def read_limit(text: str, unit: str) -> timedelta:
    """A duration in a roster. `unit` is what the heading says, for a bare number."""
    return read_duration(f"{text} {unit}".strip() if re.fullmatch(r"[\d.,]+", text) else text)


def with_units(text: str) -> str:
    """Such as "1h30m", for 1:30, 1h30 or PT1H30M."""
    text = " ".join(text.lower().split()).removeprefix("pt")
    for fraction, decimal in FRACTIONS.items():
        text = re.sub(rf" ?{'(?<![0-9])' if '/' in fraction else ''}{fraction}", decimal, text)
    if clock := re.fullmatch(rf"(\d+):([0-5]\d)(?::([0-5]\d))?(?: ?(?:{UNITS[3600]})\.?)?", text):
        return f"{clock[1]}h{clock[2]}m{clock[3] or 0}s"
    return f"{text}m" if re.fullmatch(r"\d+ ?h ?[0-5]\d", text) else text


def seconds_in(text: str) -> float:
    seconds, at = 0.0, 0
    while at < len(text):
        part = PART.match(text, at)
        sizes = [size for size, names in UNITS.items() if part and re.fullmatch(names, part[2])]
        if not part or not sizes:
            raise ValueError(text)
        seconds += float(part[1].replace(",", ".")) * sizes[0]
        at = part.end()
    return seconds


def show_duration(duration: timedelta) -> str:
    minutes, seconds = divmod(round(duration.total_seconds()), 60)
    text = f"{minutes // 60}h{minutes % 60:02}m"
    return f"{text}{seconds:02}s" if seconds else text


def duration_in_words(duration: timedelta) -> str:
    """Such as "1 hour 30 minutes"."""
    left, parts = round(duration.total_seconds()), []
    for unit, seconds in {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}.items():
        count, left = divmod(left, seconds)
        if count:
            parts.append(f"{count} {unit}" if count == 1 else f"{count} {unit}s")
    return " ".join(parts)


def day_first(texts: Iterable[str]) -> bool | None:
    """Whether these dates put the day before the month, if those that show it agree."""
    pairs = [(int(found[1]), int(found[3])) for found in map(DAY_AND_MONTH.search, texts) if found]
    orders = {a > 12 for a, b in pairs if max(a, b) > 12}
    return orders.pop() if len(orders) == 1 else None


def read_time(text: str, day_is_first: bool | None) -> datetime:
    """`day_is_first` is what the other dates show. An ambiguous date is never guessed."""
    with_day_first, with_month_first = parse(text, "DMY"), parse(text, "MDY")
    if not (with_day_first and with_month_first) or re.match(r"\d{4}[./-](1[3-9]|[23]\d)", text):
        raise ValueError(f"{text!r} is not a date and time. {HOW}")
    if day_is_first or with_day_first == with_month_first or re.search(r"\d\.\d\d?\.\d", text):
        return with_day_first
    if day_is_first is None:
        raise ValueError(f"{text!r} is ambiguous: the day or the month may come first. {HOW}")
    return with_month_first


def parse(text: str, order: str) -> datetime | None:
    import dateparser

    text = NAME_AFTER_OFFSET.sub("", text)
    parsers = ["custom-formats", "absolute-time"]
    settings: Any = {"PARSERS": parsers, "DATE_ORDER": order, "STRICT_PARSING": True}
    if len(text) > LONGEST:
        return None
    return dateparser.parse(text, SHORT_ISO, languages=["en"], settings=settings)
