"""Which column of a roster holds what."""

import re
from collections.abc import Mapping

from ...common.errors import UserError

Columns = dict[str, list[int]]  # a field, and the columns that make it up

OWN = ("name", "source", "sent", "submitted")
OWN_FILLERS = {"time", "date", "at", "on", "candidate"}
FILLERS = {"a", "at", "enter", "is", "of", "on", "please", "s", "the", "what", "your"}
WHO = "((candidate|student|applicant|participant|user) )?"
WHERE = "(url|link|file|files|path|folder|zip|upload)"
WHEN = "(date time|date and time|date|time|timestamp)"
# The usual headings of each field, the best first.
HEADINGS = {
    "name": [
        f"{WHO}(full ?)?name",
        "candidate|student|applicant|participant",
        f"{WHO}(first ?name|given name|forename)",
        "roster identifier",
    ],
    "source": [
        f"({WHERE} (to )?)?{WHO}(submission|solution|work|source|source code)( {WHERE})*",
        f"({WHERE} (to )?)?{WHO}((git|git ?hub|git ?lab) )?(repo|repository)( {WHERE})?",
        f"{WHERE}( {WHERE})*|file ?name|attachment|(git|git ?hub|git ?lab) {WHERE}",
    ],
    "sent": [
        f"({WHEN} )?((kata|task|test|invite|invitation) )?(sent|invited|assigned|issued)( {WHEN})?",
        f"({WHEN} )?started( {WHEN})?|start time",
    ],
    "submitted": [
        f"({WHEN} )?(submitted|handed in|turned in)( {WHEN})?",
        f"submission {WHEN}|{WHEN} submission|last modified submission",
        f"({WHEN} )?(completion|completed|finished|received|returned)( {WHEN})?|end time",
        "time ?stamp",
    ],
    "limit": ["(time )?limit( in)?( hours| minutes)?|time allowed|allowed time"],
    "rules": ["(house )?rules( spec)?"],
    "email": [f"{WHO}e ?mail( address)?"],
    "id": [f"{WHO}(id|id number|identifier)|(candidate|student) number", "(git ?hub )?user ?name"],
}
LAST_NAME = f"{WHO}(last ?name|surname|family name)"


def choose(header: list[str], given: Mapping[str, str]) -> Columns:
    """The columns that `given` names, and then those with a usual heading."""
    columns: Columns = {}
    for field, heading in given.items():
        if found := called(header, heading):
            columns[field] = found
    taken = {at for found in columns.values() for at in found}
    free = {at: heading for at, heading in enumerate(header) if at not in taken}
    for field in OWN:
        found = [at for at in free if own_words(free[at]) == field]
        if found and field not in given:
            columns[field] = found
            free = {at: free[at] for at in free if at not in found}
    words = {at: plain_words(heading) for at, heading in free.items()}
    if "completion time" in words.values():  # Microsoft Forms: the start is that of the form
        words = {at: text for at, text in words.items() if text != "start time"}
    for field, patterns in HEADINGS.items():
        if field not in columns and field not in given and not (field == "email" and "id" in given):
            for pattern in patterns:
                if found := [at for at in words if re.fullmatch(pattern, words[at])]:
                    columns[field] = found if is_date_and_time(header, found) else found[:1]
                    words = {at: words[at] for at in words if at not in found}
                    break
    if last := [at for at in words if re.fullmatch(LAST_NAME, words[at])]:
        columns["last name"] = last[:1]
    return columns


def called(header: list[str], heading: str) -> list[int]:
    exact = [at for at, cell in enumerate(header) if cell == heading]
    wanted = heading.casefold().split()
    return exact or [at for at, cell in enumerate(header) if cell.casefold().split() == wanted]


def own_words(heading: str) -> str:
    """Such as "sent", for "Time sent", "sent_at" or "SENT"."""
    words = re.findall("[a-z]+", heading.lower())
    return " ".join(word for word in words if word not in OWN_FILLERS)


def plain_words(heading: str) -> str:
    """Such as "full name", for "fullName" or "What is your full name? (required)"."""
    heading = re.sub(r"\((?!submission\)|feedback\)|grade\)).*?\)", " ", heading)
    heading = re.sub("(?<=[a-z])(?=[A-Z])", " ", heading)
    return " ".join(word for word in re.findall("[a-z]+", heading.lower()) if word not in FILLERS)


def is_date_and_time(header: list[str], found: list[int]) -> bool:
    """Whether these are two columns such as "Date sent" and "Time sent"."""
    kinds = [sorted({"date", "time"} & set(plain_words(header[at]).split())) for at in found]
    return sorted(kinds) == [["date"], ["time"]]


def is_enough(columns: Columns) -> bool:
    return "source" in columns and any(field in columns for field in ("name", "email", "id"))


def check_fields(given: Mapping[str, str]) -> None:
    for field in given:
        if field not in HEADINGS:
            raise UserError(f"--column has no field {field!r}. Use one of: {', '.join(HEADINGS)}.")


def describe(header: list[str], columns: Columns) -> list[str]:
    fields = [field for field in (*HEADINGS, "last name") if field in columns]
    used = [f"{f} = {' + '.join(repr(header[at]) for at in columns[f])}" for f in fields]
    notes = [f"Columns used: {', '.join(used)}."]
    taken = {at for found in columns.values() for at in found}
    if others := [repr(cell) for at, cell in enumerate(header) if cell and at not in taken]:
        notes.append(f"Columns not used: {', '.join(others)}. --column FIELD=HEADING uses one.")
    return notes
