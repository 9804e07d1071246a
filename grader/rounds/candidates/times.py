"""Dates and durations, as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

DAY_AND_MONTH = re.compile(r"(?<![\d/-])(\d\d?)([/-])(\d\d?)\2")  # in either order
SHORT_ISO = ["%Y%m%d", "%Y%m%dT%H%M%S", "%Y%m%dT%H%M%S%z", "%Y-%m-%d %H", "%Y-%m-%dT%H"]
NAME_AFTER_OFFSET = re.compile(r"(?:(?<=[+-]\d{4})|(?<=[+-]\d\d:\d\d)) \(?(?![AP]M)[A-Z]{3,5}\)?$")
LONGEST = 100  # characters; the parser is slow on a long text
HOW = "Write it as 2026-03-04 14:30"


def read_duration(text: str) -> timedelta:
    import dateparser

    now = datetime(2000, 1, 1)
    settings: Any = {"PARSERS": ["relative-time"], "RELATIVE_BASE": now}
    start = dateparser.parse(text, languages=["en"], settings=settings)
    if not (start and text.strip()[0].isdigit() and not start.tzinfo and start < now):
        raise ValueError(f"{text!r} is not a duration. Write one such as 3h, 90m, 1h30m or 2d")
    return now - start


def read_limit(text: str, unit: str) -> timedelta:
    """A duration in a roster. `unit` is what the heading says, for a bare number."""
    if clock := re.fullmatch(r"(\d+):([0-5]\d)(?::([0-5]\d))?", text):
        return read_duration(f"{clock[1]}h {clock[2]}m {clock[3] or 0}s")
    if re.fullmatch(r"\d+([.,]\d\d?)?", text):
        return read_duration(f"{text.replace(',', '.')} {unit}".strip())
    return read_duration(text)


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
