"""What an invited candidate's row is made of: an upload, a file in the inbox, or nothing yet."""

import os
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from ...common.errors import UserError
from ..candidates.candidate import Candidate
from ..candidates.times import show_duration
from ..record.entry import IN_TIME, INVITED, NO_LIMIT, STARTED
from ..record.work import Copied
from .invitations import Invitation, Invitations, counting

INBOX = "inbox"
NO_CLOCK = (
    "Without a portal, no time is measured. Work in the inbox is never late and is not ranked by "
    "time, whatever the kit says. If time counts, add a portal with `plan --portal URL`, or give "
    "`batch` a roster with the columns sent and submitted. If it does not, plan with "
    "`--time-limit none --rank-by score`."
)
MINUTE = timedelta(minutes=1)


def as_invited(work: Candidate, invitation: Invitation) -> Candidate:
    """The invitation says who it is, and what they were asked."""
    if work.rules not in ("", invitation.rules):
        work = work.with_remark(f"The rules {work.rules} are not used: the invitation's count.")
    if work.limit not in (None, NO_LIMIT, invitation.limit):
        work = work.with_remark("The listed time limit is not used: the invitation's counts.")
    name, email, limit = invitation.name, invitation.email, invitation.limit or NO_LIMIT
    return replace(work, name=name, id=email, limit=limit, rules=invitation.rules)


def awaited(invitations: Invitations, invitation: Invitation) -> Copied:
    if start := invitations.start_of(invitation):
        remark = f"They pressed Start at {start.at.astimezone(UTC):%Y-%m-%d %H:%M} UTC."
        return Copied("", "", sent=start.at, remarks=(remark,), problem=STARTED)
    return Copied("", "", problem=INVITED)


def uploaded(invitations: Invitations, invitation: Invitation) -> Candidate | None:
    uploads, start = invitations.uploads_of(invitation), invitations.start_of(invitation)
    if not (uploads and start):
        return None
    upload = counting(uploads, start, invitation.limit)
    work = Candidate("", str(invitations.zip_of(invitation, upload)), start.at, upload.at)
    if len(uploads) > 1:
        work = work.with_remark(f"Upload {upload.number} of {len(uploads)} counts.")
    if (last := uploads[-1]) != upload:
        work = work.with_remark(
            f"Upload {last.number} came late, after {show_duration(last.at - start.at)}. "
            f"It is kept as {invitations.zip_of(invitation, last)}."
        )
    return work


def running_clock(invitations: Invitations, email: str) -> str:
    """A sentence, if they can still upload work that would count."""
    try:
        invitation = invitations.of(email)
        start = invitations.start_of(invitation) if invitation else None
    except UserError:  # a damaged file must not stop a review
        return "Their invitation cannot be read, so their clock may still be running."
    if not (invitation and start):
        return ""
    if not invitation.limit:
        return "They have no time limit, so they may still upload other work."
    left = start.at + invitation.limit - datetime.now(UTC)
    if left <= timedelta(0):
        return ""
    most = show_duration((left // MINUTE + 1) * MINUTE)
    return f"Their clock is still running: for up to {most}, they may upload other work."


def from_inbox(work: Candidate, invitations: Invitations, invitation: Invitation) -> Candidate:
    """Nobody knows when the mails went, so the row has no time. It says what is known."""
    start = invitations.start_of(invitation)
    since, event = (start.at, "Start") if start else (invitation.invited, "the invitation's draft")
    came = max(max(stat.st_mtime, stat.st_ctime) for stat in stats_of(work))
    passed = datetime.fromtimestamp(came, UTC) - since
    if passed < timedelta(0):
        return work.with_remark("It was in the inbox before the clock could start. Is it theirs?")
    most = (passed // MINUTE + 1) * MINUTE
    remark = f"It was in the inbox {show_duration(most)} after {event}, so it took at most that."
    if invitation.limit and most <= invitation.limit:
        return work.with_remark(remark).with_remark(IN_TIME)
    return work.with_remark(remark)


def stats_of(work: Candidate) -> list[os.stat_result]:
    """Of each of its files. A sender can choose the time of the last edit, but not st_ctime."""
    tops = [Path(work.bulk, piece.path) for piece in work.pieces] or [Path(work.source)]
    return [path.lstat() for top in tops for path in (top, *top.rglob("*"))]


def came_by_itself(source: str) -> bool:
    """Through the portal or the inbox, and not from a roster or another folder."""
    path = Path(source)
    return path.parent.name == INBOX or path.parent.parent.name == "invitations"
