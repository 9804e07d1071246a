"""Bring one candidate's entry up to date: read the work, and grade it if it is new."""

import shutil
import tempfile
from dataclasses import dataclass, replace
from typing import NamedTuple

from ..common.errors import message_for
from ..grading.grader import Grader, build
from ..grading.options import Options
from ..kata.stages import select
from ..languages.interface import Program
from ..languages.registry import find_submission
from ..model.report import Report
from ..render import feedback, html, json, words
from ..source.git import is_url, without_secrets
from .candidate import Candidate
from .entry import FETCHED, Entry, Header, Result
from .ranking import StageResult
from .record import FEEDBACK, SUFFIXES, Record, as_json, new_id
from .same_code import fingerprints
from .work import digest, history_file, packed

MIN_FREE_BYTES = 10**7  # with less, a stage may fail because it cannot write its scratch files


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
        wanted = self.header.settings, entry.work, self.heading(entry)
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
            program = build(find_submission(source, self.options.language), self.options)
            report = Grader(program, self.options).report(select(self.header.settings.stages))
        except Exception as error:
            return entry.not_graded(message_for(error))
        scratch = tempfile.gettempdir()
        if not report.passed and shutil.disk_usage(scratch).free < MIN_FREE_BYTES:
            return entry.not_graded(
                f"The disk that holds {scratch} is almost full, so a failure may not be the "
                "candidate's. Make room, and run the same command again."
            )
        return entry.graded(self.store(entry, report, program))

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
        graded = self.header.settings, entry.source, entry.work
        return Result(
            id, *graded, (name, late), stages, flags, report.language, fingerprints(program)
        )
