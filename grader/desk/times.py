"""Dates and durations, as people and spreadsheets write them."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from itertools import product

UNITS = {"d": 86400, "h": 3600, "m": 60, "s": 1}
DURATION = re.compile(r"(\d{1,6}(?:\.\d+)?)\s*(d(?:ays?)?|h(?:ours?)?|m(?:in(?:utes?)?)?|s)\s*")
NUMERIC = re.compile(r"(\d\d?)([/-])(\d\d?)\2(\d{4}|\d\d)\b")
DAYS = ["%Y-%m-%d", "%Y/%m/%d", "%d.%m.%Y", "%d.%m.%y", "%d-%b-%Y", "%d-%b-%y"]
DAYS += ["%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y"]
CLOCKS = ["", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p"]
HOW = "Write it as 2026-03-04 14:30"


def read_duration(text: str) -> timedelta:
    parts = DURATION.findall(text.lower())
    seconds = sum(float(number) * UNITS[unit[0]] for number, unit in parts)
    if not seconds or DURATION.sub("", text.lower()).strip():
        raise ValueError(f"{text!r} is no duration. Write one such as 3h, 90m, 1h30m or 2d")
    return timedelta(seconds=seconds)


def show_duration(duration: timedelta) -> str:
    minutes, seconds = divmod(round(duration.total_seconds()), 60)
    return f"{minutes // 60}h{minutes % 60:02}m" + f"{seconds:02}s" * bool(seconds)


def day_first(texts: Iterable[str]) -> bool | None:
    """Whether these dates put the day before the month, if those that show it agree."""
    pairs = [(int(found[1]), int(found[3])) for found in map(NUMERIC.match, texts) if found]
    orders = {a > 12 for a, b in pairs if max(a, b) > 12}
    return orders.pop() if len(orders) == 1 else None


def read_time(text: str, days_first: bool | None) -> datetime:
    plain = " ".join(text.replace(",", " ").split())
    if found := NUMERIC.match(plain):
        a, b = int(found[1]), int(found[3])
        if days_first is None and a != b and max(a, b) <= 12:
            raise ValueError(f"{text!r} is ambiguous: the day or the month may come first. {HOW}")
        day, month = (a, b) if days_first or a > 12 else (b, a)
        plain = f"{found[4].rjust(4, '_').replace('__', '20')}-{month}-{day}{plain[found.end() :]}"
    with suppress(ValueError):
        return datetime.fromisoformat(re.sub(r" ?(UTC|GMT)$", "Z", plain))
    for day_format, clock_format in product(DAYS, CLOCKS):
        with suppress(ValueError):
            return datetime.strptime(plain, day_format + clock_format)
    raise ValueError(f"{text!r} is not a date and time. {HOW}")
