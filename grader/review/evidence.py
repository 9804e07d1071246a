"""All that a candidate's page shows of their work. In a blind review, it is masked here."""

from collections.abc import Callable
from dataclasses import replace
from html import unescape
from typing import Any, NamedTuple

from ..common.errors import UserError
from ..grading.notes import joined_notes, notes_in
from ..kata import interview
from ..languages.registry import OTHER
from ..languages.roots import is_notes
from ..model.report import Report
from ..model.submission import Submission
from ..render import bugs, changes, words
from ..render.outline import Outline
from ..rounds.record.folder import Record
from ..rounds.record.stored import copy_of_shown_work, last_call, report_of
from ..rounds.reviews.marks import Marks
from ..rounds.reviews.opinions import Opinions, has_changed
from ..rounds.standings import same_code
from ..source.history import Commit
from .current import Item, State
from .files import work_of
from .findings import Linked, Linker, ShownFinding
from .listing import Listing, listings
from .masking import Mask, handles_in
from .resubmission import marked_texts, since_marks, texts_of

NO_REASON = "The work was not graded. The reason may name the candidate, so it is not shown here."
EARLIER_COPY = "The code here is the last version that could be read."
NO_CALL = "The report of the follow-up call is damaged or missing, so it is not shown."
NO_COPY = "The round has no copy of this work."


class Evidence(NamedTuple):
    flags: list[Linked]  # with the round's remarks
    stages: list[list[str]]  # the id, the status, the points, and a few words
    findings: list[ShownFinding]
    missed: list[str]  # the bugs that their tests would let through
    not_counted: list[str]  # their tests, each with the reason
    readings: list[str]
    measured: dict[str, str]  # by the id of the rubric's line
    questions: list[str]
    notes: list[tuple[str, str]]  # a file's name, and its Markdown
    commits: list[list[str]]  # the date, the author and the subject
    changes: list[Any]  # a title, sentences and diffs, for each earlier version
    files: list[Listing]


class Reader:
    def __init__(
        self, record: Record, state: State, item: Item, blind: bool, marks: Marks | None = None
    ) -> None:
        """`marks` are those of the reviewer who reads."""
        self.state, self.item, self.blind = state, item, blind
        self.report = report_of(record, item.entry)
        try:
            self.call = last_call(record, item.entry)
        except UserError:  # no run can make it again, so the rest must be shown without it
            self.call = None
        self.work = Submission("", {}, OTHER, ())
        self.commits: list[Commit] = []
        if item.entry.shown_work:
            self.work = work_of(record, item.entry, item.entry.shown_work)
            self.commits = copy_of_shown_work(record, item.entry).history()
        self.code = self.work.code
        if self.report and item.entry.shown_work:  # an earlier release read only NOTES.md
            self.report = replace(self.report, notes=joined_notes(self.work))
        self.is_resubmitted = bool(marks and has_changed(record, item.entry, marks.work))
        self.marked = None
        if marks and self.is_resubmitted:
            self.marked = marked_texts(record, item.entry, marks.work)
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
        files += [path for path in self.marked or [] if not is_notes(path)]
        return Mask(sorted(set(names)), handles, self.state.words_of_names, dict.fromkeys(files))

    def name_of(self, path: str) -> str:
        return self.mask.files[path] if self.mask and not is_notes(path) else path

    def hidden(self, value: Any) -> Any:
        """A text, or nested lists of texts."""
        return self.hide(value) if isinstance(value, str) else list(map(self.hidden, value))

    def evidence(self) -> Evidence:
        report = self.report or Report("", "", "", 0, False, 1, "", (), (), "", {})
        stages = [
            [stage.id, stage.status, f"{stage.points}/{stage.max_points}", words.summary(stage)]
            for stage in report.stages
        ]
        outline = Outline(self.work, [stage.id for stage in report.stages], report.rules)
        files = list(listings(outline, self.name_of, self.hide))
        linker = Linker(files, self.hide)
        missed = [line for s in report.stages if s.tests for line in bugs.lines(s.tests.missed)]
        measured = interview.measured(report) if self.report else {}
        return Evidence(
            [*map(Linked, self.remarks() + self.same_code()), *map(linker.flag, report.flags)],
            stages,
            list(linker.findings(report, outline)),
            missed,
            self.hidden(line for s in report.stages if s.tests for line in s.tests.not_counted()),
            self.hidden(map(": ".join, words.evidence(report.stages))),
            {id: self.hide(text) for id, text in measured.items()},
            self.hidden(interview.questions(report)) if self.report else [],
            self.notes(report),
            [[each.date, self.author(each), self.hide(each.subject)] for each in self.commits],
            self.changes(),
            files,
        )

    def notes(self, report: Report) -> list[tuple[str, str]]:
        """Markdown may write a letter of a name as an entity, such as &eacute;."""
        found = notes_in(self.work) or ({"NOTES.md": report.notes} if report.notes else {})
        return [(n, self.hide(unescape(t)) if self.blind else t) for n, t in found.items()]

    def changes(self) -> list[Any]:
        found: list[Any] = []
        if self.report:
            found.append(("Since the earlier work", changes.sentences(self.report), self.report))
        if self.call:
            found.append(("The follow-up call", changes.of_call(self.call), self.call))
        shown = [[title, *self.hidden([said, changes.diffs(of)])] for title, said, of in found]
        if self.is_resubmitted:
            return [since_marks(self.marked, texts_of(self.work), self.name_of, self.hide), *shown]
        return shown

    def remarks(self) -> list[str]:
        """A row's own remark can hold a path or a name, in any form."""
        entry, row = self.item.entry, self.item.row
        if row.awaited:
            return [entry.problem]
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
