"""What `grade --since` adds. All that it needs is checked before the grade begins."""

from pathlib import Path

from ..grading.since import require_same_language, with_changes
from ..kata.rules import STANDARD
from ..languages.interface import Program
from ..model.report import Report
from ..model.submission import Submission
from ..rounds.record.folder import Record
from ..rounds.runs.calls import add_call, who_handed_in
from ..rounds.runs.opening import require_record
from .output import complain
from .work import Work


class Comparison:
    def __init__(self, earlier: Work, now: Submission, round_folder: Path | None) -> None:
        require_same_language(earlier.submission, now)
        self.earlier, self.rules = earlier.submission, earlier.kit_rules or STANDARD
        self.row = None
        if round_folder:
            require_record(record := Record(round_folder), complain)
            self.row = record, who_handed_in(record, earlier.source)

    def added_to(self, report: Report, program: Program) -> Report:
        return with_changes(report, program, self.earlier, self.rules)

    def add_to_round(self, report: Report) -> None:
        if self.row:
            add_call(*self.row, report, complain)
