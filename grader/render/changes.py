"""The wording of what changed since a candidate's earlier work."""

from ..kata.differences import differences
from ..kata.spec import read_spec
from ..model.report import Report
from . import words


def sentences(report: Report) -> list[str]:
    """None, unless the report has `since`."""
    if not (since := report.since):
        return []
    changed = differences(read_spec(since.rules), read_spec(report.rules))
    found = [f"New rules: {' '.join(changed)}" if changed else "The rules are the same."]
    added, removed = (sum(getattr(each, n) for each in since.files) for n in ("added", "removed"))
    files = "1 file" if len(since.files) == 1 else f"{len(since.files)} files"
    counts = f"{files} changed: {added} lines added, {removed} removed."
    found.append(counts if since.files else "No code was changed.")
    if since.followed:
        found.append(f"Passed without an edit to their own code: {', '.join(since.followed)}.")
    return found


def diffs(report: Report) -> list[tuple[str, str]]:
    """A heading and the diff, for each file."""
    files = report.since.files if report.since else ()
    return [(f"{f.file} (+{f.added} -{f.removed})", f.diff.expandtabs(4)) for f in files]


def of_call(report: Report) -> list[str]:
    """With the verdict, for a page that shows the earlier work's results."""
    failures = [f"{s.id}: {words.sentence(s)}" for s in words.explained(report) if not s.passed]
    return [f"{words.verdict(report)}.", *failures, *sentences(report)]
