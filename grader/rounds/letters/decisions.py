"""The letter that tells a candidate the decision."""

from collections.abc import Set
from textwrap import dedent, indent

from ...model.report import Report
from ...render import feedback
from ..planning.people import ADDRESS
from ..planning.plan import Plan
from ..record.entry import Entry
from ..reviews.marks import Remark
from ..reviews.opinions import Opinions
from .drafts import Draft, draft

LATE = "Your work reached us after the time limit."
NO_ADDRESS = "The letter has no address: add one before you send it."
NO_FEEDBACK = "The letter has no feedback from the checks, since no work was graded."


def letter_for(
    plan: Plan,
    entry: Entry,
    opinions: Opinions,
    report: Report | None,
    closing: str,
    is_late: bool,
    earlier: Set[str],
) -> Draft:
    """`closing` is that of the feedback. `earlier` are the digests of work that was replaced."""
    parts = [feedback.as_text(report, closing)] if report else []
    if is_late:
        parts.append(LATE)
    remarks = [remark for _, remark in opinions.remarks if remark.for_candidate]
    remarks.sort(key=lambda remark: (remark.file, remark.first, remark.last))
    if current := [quoted(remark) for remark in remarks if remark.work not in earlier]:
        parts += ["Remarks from the people who read your code:", *current]
    if older := [quoted(remark) for remark in remarks if remark.work in earlier]:
        parts += [
            "Remarks on an earlier version of your code, which you have changed since:",
            *older,
        ]
    address = entry.id if ADDRESS.fullmatch(entry.id) else ""
    return draft(plan, opinions.decision, entry.name, address, {"feedback": "\n\n".join(parts)})


def quoted(remark: Remark) -> str:
    code = indent(dedent(remark.code.expandtabs(4)), "> ", lambda _: True)
    lines = [f"{remark.file}, {remark.lines}:", code, remark.text.expandtabs(4)]
    return feedback.for_them("\n".join(lines))


def gaps_in(letter: Draft, report: Report | None) -> list[str]:
    """What the sender should know."""
    return [gap for gap, has in ((NO_ADDRESS, letter.address), (NO_FEEDBACK, report)) if not has]
