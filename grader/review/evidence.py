"""All that a candidate's page shows of their work. In a blind review, it is masked here."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from ..common.errors import UserError
from ..kata import interview
from ..model.report import Report
from ..render import bugs, changes, words
from ..rounds.record.folder import Record
from ..rounds.record.stored import copy_of_shown_work, last_call, report_of
from ..rounds.reviews.opinions import Opinions
from ..rounds.standings import same_code
from ..source.history import Commit
from .current import Item, State
from .files import files_of
from .listing import Listing, listings
from .masking import Mask, handles_in

NO_REASON = "The work was not graded. The reason may name the candidate, so it is not shown here."
EARLIER_COPY = "The code here is the last version that could be read."
NO_CALL = "The report of the follow-up call is damaged or missing, so it is not shown."
NO_COPY = "The round has no copy of this work."


class Evidence(NamedTuple):
    remarks: list[str]
    flags: list[str]
    stages: list[list[str]]  # the id, the status, the points, and a few words
    findings: list[Any]  # a stage's id, a sentence, and the rows of each example
    missed: list[str]  # the bugs that their tests would let through
    not_counted: list[str]  # their tests, each with the reason
    readings: list[str]
    measured: list[str]  # for each line of the rubric
    questions: list[str]
    notes: str
    commits: list[list[str]]  # the date, the author and the subject
    changes: list[Any]  # a title, sentences and diffs, for work that follows a change of rules
    files: list[Listing]


class Reader:
    def __init__(self, record: Record, state: State, item: Item, blind: bool) -> None:
        self.state, self.item, self.blind = state, item, blind
        self.report = report_of(record, item.entry)
        try:
            self.call = last_call(record, item.entry)
        except UserError:  # no run can make it again, so the rest must be shown without it
            self.call = None
        self.code: dict[str, str] = {}
        self.commits: list[Commit] = []
        if item.entry.shown_work:
            code = files_of(record, item.entry, item.entry.shown_work)
            self.code = dict(sorted(code.items(), key=lambda file: place_of(file[0])))
            self.commits = copy_of_shown_work(record, item.entry).history()
        self.mask = self.new_mask() if blind else None
        self.hide: Callable[[str], str] = self.mask or str

    def new_mask(self) -> Mask:
        """Code that two people share may name either of them."""
        entries = [self.item.entry, *(self.state.items[id].entry for id in self.item.twins)]
        names = [entry.name for entry in entries] + [commit.author for commit in self.commits]
        addresses = [entry.id for entry in entries] + [commit.address for commit in self.commits]
        handles = [address.partition("@")[0] for address in addresses]
        handles += [handle for entry in entries for handle in handles_in(entry.source)]
        files = list(self.code)
        for report in filter(None, (self.report, self.call)):
            files += [flag.file for flag in report.flags]
            files += [change.file for change in report.since.files] if report.since else []
        return Mask(sorted(set(names)), handles, self.state.words_of_names, dict.fromkeys(files))

    def hidden(self, value: Any) -> Any:
        """A text, or nested lists of texts."""
        return self.hide(value) if isinstance(value, str) else list(map(self.hidden, value))

    def evidence(self) -> Evidence:
        report = self.report or Report("", "", "", 0, False, 1, "", (), (), "", {})
        stages = [
            [stage.id, stage.status, f"{stage.points}/{stage.max_points}", words.summary(stage)]
            for stage in report.stages
        ]
        findings = [
            [stage.id, *self.hidden([sentence, [words.rows(example) for example in examples]])]
            for stage in words.explained(report)
            for sentence, examples in words.sections(stage)
        ]
        missed = [line for s in report.stages if s.tests for line in bugs.lines(s.tests.missed)]
        names = self.mask.files if self.mask else {}
        return Evidence(
            self.remarks(),
            [*self.hidden(map(str, report.flags)), *self.same_code()],
            stages,
            findings,
            missed,
            self.hidden(line for s in report.stages if s.tests for line in s.tests.not_counted()),
            self.hidden(map(": ".join, words.evidence(report.stages))),
            self.hidden(interview.measured(report).values()) if self.report else [],
            self.hidden(interview.questions(report)) if self.report else [],
            self.hide(report.notes),
            [[each.date, self.author(each), self.hide(each.subject)] for each in self.commits],
            self.changes(),
            list(listings(self.code, names, report.language, self.hide)),
        )

    def changes(self) -> list[Any]:
        found: list[Any] = []
        if self.report:
            found.append(("Since the earlier work", changes.sentences(self.report), self.report))
        if self.call:
            found.append(("The follow-up call", changes.of_call(self.call), self.call))
        return [[title, *self.hidden([said, changes.diffs(of)])] for title, said, of in found]

    def remarks(self) -> list[str]:
        """A row's own remark can hold a path or a name, in any form."""
        entry, row = self.item.entry, self.item.row
        found = [row.remark]
        if self.blind:
            found = [entry.lateness(self.state.header.time_limit), "" if row.stages else NO_REASON]
            found.append(entry.result.remark if entry.result else "")
            if row.apart:
                found.append("It has no rank: it was graded in another way than the others.")
        if entry.calls and not self.call:
            found.append(NO_CALL)
        if not (entry.result or entry.work) and entry.shown_work:
            found.append(EARLIER_COPY)
        return [text for text in (*found, "" if entry.shown_work else NO_COPY) if text]

    def same_code(self) -> list[str]:
        twins = self.item.twins.items()
        others = [(self.state.items[id].name, self.hidden(files)) for id, files in twins]
        return same_code.sentences(others) if self.blind else []  # else the remark says it

    def author(self, commit: Commit) -> str:
        if not self.blind:
            return commit.author
        authors = list(dict.fromkeys(each.address for each in reversed(self.commits)))
        return f"author {authors.index(commit.address) + 1}"

    def opinions(self, opinions: Opinions) -> Opinions:
        """A colleague who did not review blind may have written the name."""
        return opinions._replace(
            each=tuple(
                each._replace(marks=replace(each.marks, notes=self.hide(each.marks.notes)))
                for each in opinions.each
            )
        )


def place_of(file: str) -> tuple[bool, bool, bool, str]:
    """The two parts come first, and the tests and the provided examples last."""
    name = file.rpartition("/")[2].lower()
    return "example" in name, "test" in name, not name.startswith("part"), name
