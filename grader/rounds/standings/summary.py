"""The plots at the top of `index.html`. Each bar counts some candidates out of a group."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import timedelta
from statistics import median
from typing import NamedTuple

from ...model.report import Report
from ..candidates.times import show_duration
from ..reviews.opinions import FAR_APART, Opinions
from .ranking import Row

ENOUGH = 10  # candidates; with fewer, one person moves a share by more than a tenth
MAX_BARS = 5
SMALLEST_STEP = timedelta(minutes=15)
CHANGES = {"swap": "swapped types", "ranks": "reordered ranks", "ties": "ties from the right"}


class Bar(NamedTuple):
    label: str
    some: int
    of: int

    @property
    def percent(self) -> int:
        return round(100 * self.some / self.of)


class Plot(NamedTuple):
    title: str
    note: str
    bars: Sequence[Bar] = ()

    @property
    def warning(self) -> str:
        small = [bar.label for bar in self.bars if bar.of < ENOUGH]
        if not small:
            return ""
        where = f" for {'; '.join(small)}" if len(small) < len(self.bars) else ""
        return f"Too few candidates to tell{where}: fewer than {ENOUGH}."


class Line(NamedTuple):
    """All that the index shows of one candidate."""

    rank: int | None
    row: Row
    opinions: Opinions = Opinions()
    call: str = ""  # the score of the last follow-up call
    mistakes: frozenset[str] = frozenset()


def mistakes_in(report: Report, left_out: frozenset[str]) -> frozenset[str]:
    """The first sentence of each finding, except where an earlier stage is the cause."""
    found = set()
    for stage in report.stages:
        if stage.passed or stage.status == "not_started" or stage.because or stage.id in left_out:
            continue
        said = [finding.sentence for finding in stage.findings] or [stage.diagnosis or stage.status]
        found |= {f"{stage.id}: {text.partition('. ')[0]}" for text in said}
    return frozenset(found)


def plots(lines: Sequence[Line]) -> list[Plot]:
    """Of those who are graded and ranked: the others cannot be compared."""
    lines = [line for line in lines if line.rank and line.row.counted]
    rows = [line.row for line in lines]
    if not rows:
        return []
    return [
        by_stage(rows),
        times(rows),
        common_mistakes(lines),
        by_group("language", rows, lambda row: row.language),
        by_group("kind of rules", rows, kind_of_rules),
        agreement([line.opinions for line in lines]),
    ]


def by_stage(rows: Sequence[Row]) -> Plot:
    passes: dict[str, list[bool]] = {}
    for row in rows:
        for id, result in row.stages.items():
            if result.status != "not_measured":
                passes.setdefault(id, []).append(result.status == "passed")
    bars = [Bar(id, sum(each), len(each)) for id, each in passes.items()]
    return Plot("Pass rate per stage", "A stage that was not started did not pass.", bars)


def times(rows: Sequence[Row]) -> Plot:
    title = "Time taken"
    known = sorted(took for row in rows if (took := row.candidate.took) is not None)
    if not known:
        return Plot(title, "No times are known. A roster can give them.")
    step, usual = SMALLEST_STEP, known[(len(known) - 1) * 9 // 10]
    while usual >= step * MAX_BARS:  # so that a few very late ones do not squeeze the rest
        step *= 2
    counts = Counter(min(took // step, MAX_BARS) for took in known)
    bars = []
    for at in range(min(counts), max(counts) + 1):
        end = f"to under {show_duration(step * (at + 1))}" if at < MAX_BARS else "or more"
        bars.append(Bar(f"{show_duration(step * at)} {end}", counts[at], len(known)))
    middle = timedelta(minutes=round(median(took.total_seconds() for took in known) / 60))
    note = "From Start in the portal, or else from when the kit was sent."
    return Plot(title, f"{note} The median is {show_duration(middle)}.", bars)


def common_mistakes(lines: Sequence[Line]) -> Plot:
    counts = Counter(mistake for line in lines for mistake in sorted(line.mistakes))
    bars = [Bar(text, n, len(lines)) for text, n in counts.most_common(MAX_BARS) if n > 1]
    note = "Those that two or more share." if bars else "No two candidates have the same finding."
    return Plot("Most common mistakes", note, bars)


def by_group(what: str, rows: Sequence[Row], group_of: Callable[[Row], str]) -> Plot:
    sizes = Counter(map(group_of, rows))
    passes = Counter(group_of(row) for row in rows if row.verdict != "failed")
    bars = [Bar(group, passes[group], size) for group, size in sizes.most_common()]
    if len(bars) > MAX_BARS + 1:
        rest = bars[MAX_BARS:]
        together = Bar(f"{len(rest)} others", sum(b.some for b in rest), sum(b.of for b in rest))
        bars = [*bars[:MAX_BARS], together]
    return Plot(f"Results by {what}", "Passed every stage that counts, in time or late.", bars)


def kind_of_rules(row: Row) -> str:
    """Each candidate may have rules of their own, and a group of one tells nothing."""
    kinds = {change.partition("=")[0] for change in row.rules.split(",")}
    return ", ".join(sorted(CHANGES.get(kind, kind) for kind in kinds))


def agreement(opinions: Sequence[Opinions]) -> Plot:
    title = "How far reviewers agree"
    several = [each for each in opinions if len(each.each) > 1]
    if not several:
        return Plot(title, "No candidate has two finished reviews yet.")
    on_hiring = sum(not each.disagree_on_hiring for each in several)
    on_all = sum(not each.disagree for each in several)
    bars = [
        Bar("all say yes, or all say no", on_hiring, len(several)),
        Bar(f"that, and no marks are {FAR_APART} or more apart", on_all, len(several)),
    ]
    return Plot(title, "Candidates with two or more finished reviews.", bars)
