"""Keep a candidate's letter in the outbox in step with the decision."""

from ..letters.decisions import gaps_in, letter_for
from ..letters.drafts import OUTBOX
from ..planning.plan import Plan
from ..record.entry import Entry
from ..record.stored import report_of
from ..record.work import digest
from ..reviews.marks import DECISIONS
from ..reviews.opinions import Opinions, has_changed
from .outputs import Outputs


def show_letter(
    outputs: Outputs, plan: Plan, entry: Entry, opinions: Opinions, closing: str, is_late: bool
) -> list[str]:
    """Gives a sentence on each thing that the letter lacks."""
    for other in DECISIONS:  # first, so that no error can leave one of these
        if other != opinions.decision:
            for suffix in (".eml", ".txt"):
                outputs.show(f"{OUTBOX}/{entry.file}-{other}{suffix}", None)
    if not opinions.decision or entry.is_damaged:
        return []
    record = outputs.record
    report = report_of(record, entry)
    works = {remark.work for _, remark in opinions.remarks}
    earlier = {work for work in works if has_changed(record, entry, work)}
    letter = letter_for(plan, entry, opinions, report, closing, is_late, earlier)
    # An edited draft stays in the outbox for as long as we have nothing new to say.
    last, version = record.folder / entry.file / "letter.digest", digest(letter.as_mail()).encode()
    is_new = not last.exists() or last.read_bytes() != version
    for name, data in letter.files(entry.file, opinions.decision).items():
        if is_new or not outputs.is_edited(name):
            outputs.show(name, data)
    if is_new:
        record.write(last, version)
    return gaps_in(letter, report)
