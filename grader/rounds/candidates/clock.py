"""Read the times of a roster, so that they can be compared. None is guessed."""

import re
from datetime import datetime
from typing import NamedTuple

from ...source.names import words
from .table import Row, Table
from .times import day_first, read_time

TIMES = ("sent", "submitted")
# Other short names, such as IST, CST and ET, stand for more than one offset.
CLEAR_ZONES = words(
    "UTC UT GMT Z EST EDT CDT MST MDT PST PDT AKST AKDT HST BRT ART WET WEST CET CEST MEZ MESZ EET "
    "EEST MSK TRT WAT CAT EAT SAST PKT NPT ICT WIB SGT MYT HKT PHT JST KST AWST ACST ACDT AEST "
    "AEDT NZST NZDT"
)
WINTER_AND_SUMMER = [{"CST", "CDT"}, {"GMT", "BST"}]
ZONE_IN_HEADING = re.compile(r"\(([A-Z]{2,5}([+-][\d:]+)?)\)")


class Times(NamedTuple):
    known: dict[str, datetime]  # by field
    remarks: list[str]

    def drop(self, field: str, cause: str) -> None:
        self.known.pop(field, None)
        self.remarks.append(f"The time {field} is not used: {cause}.")


def read_times(table: Table) -> list[Times]:
    """One for each row."""
    texts = {field: [row.cells.get(field, "") for row in table.rows] for field in TIMES}
    overall = day_first(texts["sent"] + texts["submitted"])
    orders = {field: day_first(texts[field]) for field in TIMES}
    orders = {field: overall if order is None else order for field, order in orders.items()}
    found = [read_row(row, orders, table.headings) for row in table.rows]
    zones = {zone(time) for times in found for time in times.known.values()}
    for times in found:
        settle_zones(times, zones)
        check_pair(times)
    # A time without a partner is compared with those of other rows.
    alone = [times for times in found if list(times.known) == ["submitted"]]
    if any(times.known["submitted"].tzinfo for times in alone):
        for times in alone:
            if not times.known["submitted"].tzinfo:
                times.drop("submitted", "it has no time zone, and other rows have one")
    return found


def read_row(row: Row, orders: dict[str, bool | None], headings: dict[str, str]) -> Times:
    times = Times({}, [])
    for field in TIMES:
        if text := row.cells.get(field):
            try:
                time = read_time(text, orders[field])
                if not time.tzinfo and (named := ZONE_IN_HEADING.search(headings[field])):
                    time = read_time(f"{time} {named[1]}", None)
                times.known[field] = time
            except ValueError as error:
                times.drop(field, str(error))
    return times


def zone(time: datetime) -> str:
    return (time.tzname() or "").upper()


def settle_zones(times: Times, in_roster: set[str]) -> None:
    """An unclear zone does no harm if every time that it is compared with has it too."""
    if in_roster in WINTER_AND_SUMMER:
        return
    in_row = [zone(time) for time in times.known.values()]
    for field, time in list(times.known.items()):
        if zone(time).isalpha() and zone(time) not in CLEAR_ZONES:
            if len(in_roster) == 1 or in_row.count(zone(time)) == 2:
                times.known[field] = time.replace(tzinfo=None)
            else:
                how = "Write the offset, such as +05:30"
                times.drop(field, f"the time zone {zone(time)} is ambiguous. {how}")


def check_pair(times: Times) -> None:
    sent, submitted = times.known.get("sent"), times.known.get("submitted")
    if not (sent and submitted):
        return
    if bool(sent.tzinfo) != bool(submitted.tzinfo):
        field = "submitted" if sent.tzinfo else "sent"
        times.drop(field, "it has no time zone, and the other time has one")
    elif submitted < sent:
        times.known.clear()
        times.remarks.append(
            f"The times are not used: it was submitted ({submitted}) before it was sent ({sent})."
        )
