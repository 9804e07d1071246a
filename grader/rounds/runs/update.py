"""Bring one candidate's entry up to date: read the work, and grade it if it is new."""

import shutil
import tempfile
from dataclasses import dataclass, replace
from typing import NamedTuple

from ...common.errors import UserError, message_for
from ...grading.grader import Grader, build
from ...grading.kit_settings import claimed_rules, stated_rules
from ...grading.options import Options
from ...grading.since import with_changes
from ...grading.twist import REQUEST
from ...kata.rules import Rules
from ...kata.spec import read_fixed_spec
from ...kata.stages import STAGES, WITH_SUITS, select
from ...languages.interface import Program
from ...languages.registry import find_submission
from ...model.report import Report, StageReport
from ...model.submission import Submission
from ...render import feedback, html, json, words
from ...source.git import is_url, without_secrets
from ...source.reading import Source
from ..candidates.candidate import Candidate
from ..planning.plan import PLAN, RANDOM
from ..record.damage import damaged, read_whole, result_files, store, work_files
from ..record.entry import FETCHED, KIT_RULES, Entry, Header, Result, StageResult
from ..record.folder import FEEDBACK, Record, as_json, new_id
from ..record.work import digest, history_file, packed
from ..standings.graded import coding_stages, flags_about
from ..standings.same_code import fingerprints

MIN_FREE_BYTES = 10**7  # with less, a stage may fail because it cannot write its scratch files
CHECK_THE_RULES = (
    "It does not pass under those. Check which kit was sent, and give its rules with --rules or "
    "in the roster's column rules."
)
CHECK_THE_SENDER = (
    "It does not pass under those. Check whose work it is, and which kit they got. A file in the "
    "inbox needs the name of the person who sent it."
)
RULES_UNKNOWN = (
    "In this round each candidate has their own rules, and this row has no invitation. "
    "Give the address that was invited, or the rules of their kit in the roster's column rules."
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
        if damaged(job.entry, work_files(self.record, job.entry)):
            return False
        try:
            return digest(packed(job.candidate.open())) == result.work
        except Exception:
            return False  # the worker will meet it too, and report it

    def fits(self, result: Result, entry: Entry) -> bool:
        """Whether grading the entry's work now would only repeat this result."""
        is_same = (result.work, result.heading) == (entry.work, self.heading(entry))
        if self.regrade or not is_same or self.header.differences(result, entry):
            return False
        return not damaged(entry, result_files(self.record, entry, result))

    def heading(self, entry: Entry) -> tuple[str, str]:
        return entry.name, entry.lateness(self.header.time_limit)

    def update(self, job: Job) -> Entry:
        """Runs in a worker. It adds files to the record, which count once the entry is saved."""
        entry = job.entry
        try:
            source = job.candidate.open()
            work = packed(source)
        except Exception as error:
            problem = without_secrets(message_for(error))
            if job.keep_result:
                return replace(entry, problem=problem)
            return replace(entry, work="").not_graded(problem)
        entry = replace(entry, work=digest(work))
        copy = self.record.work_file(entry, entry.work)
        self.record.write(copy, work)
        if not read_whole(entry, history_file(copy)) and (commits := job.candidate.history()):
            entry = store(self.record, entry, history_file(copy), as_json(commits))
        for result in reversed(entry.results):
            if self.fits(result, entry):
                return entry.graded(result)
        if self.fetch_only:
            return entry.not_graded(FETCHED)
        try:
            result, pages = self.grade(source, entry)
        except Exception as error:  # whatever it is, it is the problem of this row alone
            return entry.not_graded(message_for(error))
        for suffix, page in pages.items():
            path = self.record.result_file(entry, result.id, suffix)
            entry = store(self.record, entry, path, page)
        return entry.graded(result)

    def grade(self, source: Source, entry: Entry) -> tuple[Result, dict[str, bytes]]:
        """The result, and its files by their suffixes."""
        settings = self.header.settings_for(entry)
        if settings.rules == RANDOM:
            raise UserError(RULES_UNKNOWN)
        options = self.options._replace(rules=read_fixed_spec(settings.rules))
        program = build(find_submission(source, options.language), options)
        report = Grader(program, options).report(select(settings.stages))
        report = self.with_earlier_work(report, program, entry)
        mix_up = other_rules(program.submission, options.rules)
        passes = all(s.passed or STAGES[s.id] in WITH_SUITS for s in report.stages)
        if mix_up and not passes:
            is_planned = (self.record.out / PLAN).exists()
            raise UserError(f"{mix_up} {CHECK_THE_SENDER if is_planned else CHECK_THE_RULES}")
        require_room(report)
        graded = coding_stages(settings.stages)
        flags = flags_about(program.layout, graded, report.flags)
        result = Result(
            id=new_id(),
            settings=settings,
            source=entry.source,
            work=entry.work,
            heading=self.heading(entry),
            stages={stage.id: result_of(stage) for stage in report.stages},
            flags=tuple(dict.fromkeys(flag.kind for flag in flags)),
            language=report.language,
            fingerprints=fingerprints(program.layout, graded),
            remark=" ".join(filter(None, [mix_up, *not_confirmed(report)])),
            grader_id=self.header.grader_ids.get(report.language, ""),
        )
        return result, pages_of(report, *result.heading)

    def with_earlier_work(self, report: Report, program: Program, entry: Entry) -> Report:
        """If a folder that `twist` wrote is listed in place of the candidate's earlier work."""
        earlier = [r for r in entry.results if r.work and r.settings.rules != report.rules]
        if REQUEST not in program.submission.files or not earlier or earlier[-1].work == entry.work:
            return report
        copy = self.record.copy_of(replace(entry, work=earlier[-1].work, source=earlier[-1].source))
        work = find_submission(copy.open(), earlier[-1].language)
        return with_changes(report, program, work, read_fixed_spec(earlier[-1].settings.rules))


def require_room(report: Report) -> None:
    scratch = tempfile.gettempdir()
    if not report.passed and shutil.disk_usage(scratch).free < MIN_FREE_BYTES:
        raise UserError(
            f"The disk that holds {scratch} is almost full, so a failure may not be the "
            "candidate's. Make room, and run the same command again."
        )


def not_confirmed(report: Report) -> list[str]:
    return [
        f"{stage.id} passes, but its exhaustive checks did not finish."
        for stage in report.stages
        if stage.passed
        and any(c.kind == "exhaustive" and c.status != "passed" for c in stage.checks)
    ]


def result_of(stage: StageReport) -> StageResult:
    problem = "" if stage.passed else words.sentence(stage)
    return StageResult(stage.status, stage.points, stage.max_points, problem)


def pages_of(report: Report, name: str, late: str) -> dict[str, bytes]:
    return {
        ".json": json.render(report).encode(),
        ".html": html.render(report, name, (late,) if late else ()).encode(),
        FEEDBACK: feedback.render(report, name).encode(),
    }


def other_rules(work: Submission, rules: Rules) -> str:
    """A sentence, if the kit has other rules. A candidate can edit those, so they never count."""
    kit = claimed_rules(work.files)
    if kit is None or kit == rules:
        return ""
    said = f"{KIT_RULES} {kit.spec}, but this row has the rules {rules.spec}."
    if stated_rules(work.files) == rules:
        return (
            f"{said} Its statements have this row's rules, so its settings differ from those sent."
        )
    return said
