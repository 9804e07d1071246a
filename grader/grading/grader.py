"""Grade a submission: each stage once, in turn or in parallel."""

import posixpath
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

from ..common.errors import UserError
from ..common.text import decode_code
from ..judge.checks import Progress
from ..kata.stages import CODING, STAGES, TESTS, WITHOUT_SUITS
from ..languages.evidence import is_example
from ..languages.interface import Program
from ..languages.registry import LANGUAGES, SUFFIXES
from ..languages.unread import why_not_read
from ..model.answers import Stopped
from ..model.report import Finding, Report, StageReport
from ..model.stage import Stage
from ..model.submission import Submission
from .coding import CodingGrader, rulebook_of
from .kit_settings import claimed_rules
from .meanwhile import making_cases
from .options import Options

MAX_NOTES = 20_000


def build(submission: Submission, options: Options) -> Program:
    language, rules = (
        LANGUAGES[submission.language],
        claimed_rules(submission.files) or options.rules,
    )
    if not rules.is_standard and any(map(is_example, submission.files)):
        kit = language.kit(WITHOUT_SUITS, rules)
        provided = {posixpath.basename(name): kit[name] for name in kit if is_example(name)}
        submission = replace(submission, provided=provided)
    return language.build(submission, options.sandbox, options.time_scale)


def build_for(stages: Sequence[Stage], submission: Submission, options: Options) -> Program:
    """Like `build`, and uses the wait for the compiler to make these stages' cases."""
    with making_cases(rulebook_of(submission, options), stages, options.seed):
        return build(submission, options)


class Grader:
    """Grades stages of one submission, each at most once."""

    def __init__(
        self, program: Program, options: Options, progress: Progress = lambda *_: None
    ) -> None:
        self.program, self.options, self.progress = program, options, progress
        self.language = LANGUAGES[program.submission.language]
        self.needed_by_tests = CODING if self.language.grades_tests else ()
        self.done: dict[str, StageReport] = {}
        self.coding = CodingGrader(program, options, self.done, lambda stage: self.stage(stage, ()))

    def report(self, stages: Sequence[Stage], jobs: int = 1) -> Report:
        """With several jobs, the coding stages are graded in parallel."""
        needed = self.needed_by_tests if TESTS in stages else ()
        coding = [stage for stage in CODING if stage in stages or stage in needed]
        if min(jobs, len(coding)) > 1:
            self.grade_in_parallel([stage.id for stage in coding], jobs)
        submission, options = self.program.submission, self.options
        return Report(
            submission.source,
            submission.folder,
            submission.language,
            options.seed,
            options.exhaustive,
            options.time_scale,
            options.sandbox.level,
            tuple(self.stage(stage, stages) for stage in stages),
            () if submission.is_model_answer else tuple(self.language.flags(submission)),
            decode_code(submission.files.get("NOTES.md", b""))[:MAX_NOTES],
            submission.code,
            sandbox_problem=options.sandbox.problem,
            rules=options.rules.spec,
        )

    def grade_in_parallel(self, ids: list[str], jobs: int) -> None:
        from ..common.workers import in_parallel  # slow to import

        reports = {}
        work = partial(grade_in_worker, self.program, self.options)
        quickest_last = ids[::-1]
        with closing(in_parallel(work, quickest_last, jobs, reuse=True)) as results:
            for id, (report, hung) in results:
                reports[id] = report
                self.program.hung.update(hung)
        for id in ids:
            self.record(reports[id])

    def stage(self, stage: Stage, selection: Sequence[Stage]) -> StageReport:
        if stage.id not in self.done:
            needed = self.needed_by_tests if stage is TESTS else ()
            coding = [self.stage(other, selection) for other in needed]
            start = time.monotonic()
            try:
                if stage is TESTS:
                    report = self.program.grade_tests(self.coding.rulebook, coding, selection)
                else:
                    report = self.coding.grade(stage, self.progress)
            except Stopped as stopped:
                report = self.coding.diagnoser.not_loaded(stage, stopped)
            self.record(replace(report, seconds=round(time.monotonic() - start, 2)))
        if self.done[stage.id].status == "not_started" and stage in selection:
            self.require_all_read(stage)
        return self.done[stage.id]

    def require_all_read(self, stage: Stage) -> None:
        if reasons := why_not_read(self.program.submission, stage, SUFFIXES):
            found = " ".join(reasons[:3])
            raise UserError(
                f"No code was found for {stage.id}, but not all files were read. {found}"
            )

    def record(self, report: StageReport) -> None:
        """Keep the report. If an earlier stage stopped in the same way and place, point to it."""
        for earlier in self.done.values():
            if report.stopped_like(earlier):
                report = self.coding.diagnoser.same_stop(report, earlier.id)
                break
        if report.diagnosis and not report.findings:
            example = report.examples[0] if report.examples else None
            report = replace(report, findings=(Finding(report.diagnosis, example),))
        self.done[report.id] = report


def grade_in_worker(
    program: Program, options: Options, id: str
) -> tuple[StageReport, dict[str, Stopped]]:
    """Grade one stage in a worker. Also return the files that hung while they loaded."""
    return Grader(program, options).stage(STAGES[id], ()), program.hung
