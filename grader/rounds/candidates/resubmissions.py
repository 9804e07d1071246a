"""One row for each person, however often they handed in."""

from dataclasses import replace
from datetime import timedelta

from .candidate import Candidate
from .likeness import alike

Attempts = dict[int, Candidate]  # one person's rows, by line


def one_each(rows: dict[int, Candidate], time_limit: timedelta | None) -> list[Candidate]:
    """`rows` are by line."""
    groups: dict[tuple[str, str], list[Attempts]] = {}
    people: list[Attempts] = []
    for line, row in rows.items():
        group = groups.setdefault((row.id, "" if row.id else row.name), [])
        # Two people can share an address, such as a recruiter's, so their names must agree too.
        own = next((own for own in group if alike(own[min(own)].name, row.name)), None)
        if own is None:
            own = {}
            group.append(own)
            people.append(own)
        own[line] = row
    return [counting(own, time_limit) for own in people]


def counting(attempts: Attempts, time_limit: timedelta | None) -> Candidate:
    """The last attempt within the limit, or else the last one."""
    first = attempts[min(attempts)]
    if len(attempts) == 1:
        return first
    attempts = {line: completed(row, attempts) for line, row in attempts.items()}
    handed_in = {line: row for line, row in attempts.items() if row.source} or attempts
    within, untimed = {}, {}
    for line, row in handed_in.items():
        limit = row.limit or time_limit
        if limit and row.took is None:
            untimed[line] = row
        elif limit and row.took is not None and row.took <= limit:
            within[line] = row
    choices = within or untimed or handed_in
    line, which = last(choices)
    if within:
        which += " within the limit"
    elif len(choices) < len(handed_in):
        which += " that is not known to be late"
    elif len(choices) < len(attempts):
        which += " with a source"
    lines = ", ".join(map(str, attempts))
    remark = f"Listed {len(attempts)} times (lines {lines}). Line {line} counts: {which}."
    if not first.id:
        remark += " If these are different people, add a column id or email."
    chosen = replace(choices[line], name=first.name).with_remark(remark)
    for other, row in attempts.items():
        for text in row.remarks:
            if other != line:
                chosen = chosen.with_remark(f"Line {other}: {text}")
    return chosen


def completed(row: Candidate, attempts: Attempts) -> Candidate:
    """The row with the person's limit, rules and time sent, if only their other rows state them."""
    limits = {other.limit for other in attempts.values() if other.limit}
    times = {other.sent for other in attempts.values() if other.sent}
    if not row.limit and len(limits) == 1:
        row = replace(row, limit=limits.pop())
    rules = {other.rules for other in attempts.values() if other.rules}
    if not row.rules and len(rules) == 1:
        row = replace(row, rules=rules.pop())
    if not row.sent and row.submitted and len(times) == 1:
        sent = times.pop()
        if bool(sent.tzinfo) == bool(row.submitted.tzinfo) and sent <= row.submitted:
            row = replace(row, sent=sent)
    return row


def last(attempts: Attempts) -> tuple[int, str]:
    """A line, and how it was chosen: by time, if the times can be compared."""
    times = {line: row.submitted for line, row in attempts.items() if row.submitted}
    if len(times) == len(attempts) and len({bool(time.tzinfo) for time in times.values()}) == 1:
        return max(times, key=lambda line: (times[line], line)), "the last one"
    return max(attempts), "the last line"
