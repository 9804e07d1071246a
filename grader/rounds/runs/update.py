"""Bring one candidate's entry up to date: read the work, and grade it if it is new."""

import shutil
import tempfile
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...common.errors import message_for
from ...grading.grader import Grader, build
from ...grading.kit_settings import claimed_rules
from ...grading.options import Options
from ...grading.since import with_changes
from ...grading.twist import REQUEST
from ...kata.rules import Rules
from ...kata.spec import read_fixed_spec
from ...kata.stages import STAGES, WITH_SUITS, select
from ...languages.interface import Program
from ...languages.registry import find_submission
from ...model.report import Report
from ...model.submission import Submission
from ...render import feedback, html, json, words
from ...source.git import is_url, without_secrets
from ..candidates.candidate import Candidate
from ..record.entry import FETCHED, Entry, Header, Result, StageResult
from ..record.folder import FEEDBACK, SUFFIXES, Record, as_json, new_id
from ..record.work import digest, history_file, packed
from ..standings.same_code import fingerprints

MIN_FREE_BYTES = 10**7  # with less, a stage may fail because it cannot write its scratch files
CHECK_THE_RULES = (
    "It does not pass under those. Check which kit was sent, and give its rules with --rules or "
    "in the roster's column rules."
)


class Job(NamedTuple):
    entry: Entry
    candidate: Candidate  # opens the work
    keep_result: bool = False  # even if the work cannot be read


@dataclass(frozen=True)
class Updater:
    record: Record
    header: Header
    options: Options
    regrade: bool = False
    fetch_only: bool = False

    def unchanged(self, job: Job) -> bool:
        """A quick look, without a worker. A repository is left to the workers: it is slow."""
        result = job.entry.result
        if not result or not self.fits(result, job.entry) or is_url(job.candidate.source):
            return False
        try:
            return digest(packed(job.candidate.open())) == result.work
        except Exception:
            return False  # the worker will meet it too, and report it

    def fits(self, result: Result, entry: Entry) -> bool:
        """Whether grading the entry's work now would only repeat this result."""
        wanted = self.header.settings_for(entry), entry.work, self.heading(entry)
        if self.regrade or (result.settings, result.work, result.heading) != wanted:
            return False
        return all(self.record.result_file(entry, result.id, s).exists() for s in SUFFIXES)

    def heading(self, entry: Entry) -> tuple[str, str]:
        return entry.name, entry.lateness(self.header.time_limit)

    def update(self, job: Job) -> Entry:
        """Runs in a worker. It adds files to the record, which count once the entry is saved."""
        entry = job.entry
        try:
            source = job.candidate.open()
        except Exception as error:
            problem = without_secrets(message_for(error))
            if job.keep_result:
                return replace(entry, problem=problem)
            return replace(entry, work="").not_graded(problem)
        work = packed(source)
        entry = replace(entry, work=digest(work))
        copy = self.record.work_file(entry, entry.work)
        self.record.write(copy, work)
        if not history_file(copy).exists() and (commits := job.candidate.history()):
            self.record.write(history_file(copy), as_json(commits))
        for result in reversed(entry.results):
            if self.fits(result, entry):
                return entry.graded(result)
        if self.fetch_only:
            return entry.not_graded(FETCHED)
        try:
            options = self.options._replace(
                rules=read_fixed_spec(self.header.settings_for(entry).rules)
            )
            program = build(find_submission(source, options.language), options)
            report = Grader(program, options).report(select(self.header.settings.stages))
            report = self.with_earlier_work(report, program, entry)
        except Exception as error:
            return entry.not_graded(message_for(error))
        mix_up = other_rules(program.submission, options.rules)
        if mix_up and not all(s.passed or STAGES[s.id] in WITH_SUITS for s in report.stages):
            return entry.not_graded(f"{mix_up} {CHECK_THE_RULES}")
        scratch = tempfile.gettempdir()
        if not report.passed and shutil.disk_usage(scratch).free < MIN_FREE_BYTES:
            return entry.not_graded(
                f"The disk that holds {scratch} is almost full, so a failure may not be the "
                "candidate's. Make room, and run the same command again."
            )
        return entry.graded(replace(self.store(entry, report, program), remark=mix_up))

    def with_earlier_work(self, report: Report, program: Program, entry: Entry) -> Report:
        """If a folder that `twist` wrote is listed in place of the candidate's earlier work."""
        earlier = [r for r in entry.results if r.work and r.settings.rules != report.rules]
        if REQUEST not in program.submission.files or not earlier or earlier[-1].work == entry.work:
            return report
        copy = self.record.copy_of(replace(entry, work=earlier[-1].work, source=earlier[-1].source))
        work = find_submission(copy.open(), earlier[-1].language)
        return with_changes(report, program, work, read_fixed_spec(earlier[-1].settings.rules))

    def store(self, entry: Entry, report: Report, program: Program) -> Result:
        id, (name, late) = new_id(), self.heading(entry)
        scorecard = html.render(report, name, (late,) if late else ())
        texts = {".json": json.render(report), ".html": scorecard}
        for suffix, text in (texts | {FEEDBACK: feedback.render(report, name)}).items():
            self.record.write(self.record.result_file(entry, id, suffix), text.encode())
        stages = {}
        for stage in report.stages:
            problem = "" if stage.passed else words.sentence(stage)
            stages[stage.id] = StageResult(stage.status, stage.points, stage.max_points, problem)
        flags = tuple(dict.fromkeys(flag.kind for flag in report.flags))
        graded = self.header.settings_for(entry), entry.source, entry.work
        return Result(
            id, *graded, (name, late), stages, flags, report.language, fingerprints(program.layout)
        )


def other_rules(work: Submission, rules: Rules) -> str:
    """A sentence, if the kit has other rules. A candidate can edit those, so they never count."""
    kit = claimed_rules(work.files)
    if kit is None or kit == rules:
        return ""
    return f"Its kata.toml has the rules {kit.spec}, but this row has the rules {rules.spec}."
