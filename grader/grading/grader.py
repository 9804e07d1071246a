"""Grade a submission: each stage once, in turn or in parallel."""

import posixpath
import time
from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from functools import partial

from ..common.errors import UserError
from ..common.workers import in_parallel
from ..judge.checks import Progress
from ..kata.rules import Rules
from ..kata.stages import CODING, STAGES, TESTS, WITHOUT_SUITS
from ..languages.evidence import is_example
from ..languages.interface import Program
from ..languages.registry import DEFAULT, LANGUAGES, SUFFIXES
from ..languages.unread import why_not_read
from ..model.answers import Stopped
from ..model.report import Finding, Report, StageReport
from ..model.stage import Stage
from ..model.submission import Submission
from ..runner.refused import require_no_use_of_tmp
from .coding import CodingGrader
from .kit_settings import claimed_rules, stated_rules
from .notes import joined_notes
from .options import Options


def build(submission: Submission, options: Options) -> Program:
    language = LANGUAGES[submission.language]
    layout = language.layout(with_examples_as_sent(submission, options.rules))
    return language.build(layout, options.sandbox, options.time_scale)


def with_examples_as_sent(work: Submission, graded_rules: Rules) -> Submission:
    """Its kata.toml may have been edited, so take the rules whose examples fit the work best."""
    language = LANGUAGES[work.language]

    def under(rules: Rules) -> Submission:
        kit = {} if rules.is_standard else language.kit(WITHOUT_SUITS, rules)
        return replace(work, provided={posixpath.basename(n): kit[n] for n in kit if is_example(n)})

    if not any(map(is_example, work.files)):
        return work
    said = [claimed_rules(work.files), stated_rules(work.files), graded_rules]
    choices = [under(rules) for rules in dict.fromkeys(said) if rules]
    return min(choices, key=lambda each: len(language.flags(each))) if choices[1:] else choices[0]


class Grader:
    """Grades stages of one submission, each at most once."""

    def __init__(
        self, program: Program, options: Options, progress: Progress = lambda *_: None
    ) -> None:
        self.program, self.options, self.progress = program, options, progress
        self.language = LANGUAGES[program.submission.language]
        is_excused = options.tests_only_in_python and self.language.name != DEFAULT
        self.grades_tests = self.language.grades_tests and not is_excused
        self.needed_by_tests = program.needed_by_tests
        self.done: dict[str, StageReport] = {}
        self.coding = CodingGrader(program, options, self.done, lambda stage: self.stage(stage, ()))

    def report(self, stages: Sequence[Stage], jobs: int = 1) -> Report:
        """With several jobs, the coding stages are graded in parallel."""
        needed = self.needed_by_tests if TESTS in stages else ()
        coding = [stage for stage in CODING if stage in stages or stage in needed]
        if min(jobs, len(coding)) > 1:
            self.grade_in_parallel([stage.id for stage in coding], jobs)
        submission, options = self.program.submission, self.options
        reports = tuple(self.stage(stage, stages) for stage in stages)
        kinds = {check.kind for report in reports for check in report.checks}
        return Report(
            submission.source,
            submission.folder,
            submission.language,
            options.seed,
            options.exhaustive or "exhaustive" in kinds,
            options.time_scale,
            options.sandbox.level,
            reports,
            () if submission.is_model_answer else tuple(self.language.flags(submission)),
            joined_notes(submission),
            submission.code,
            sandbox_problem=options.sandbox.problem,
            rules=options.rules.spec,
        )

    def grade_in_parallel(self, ids: list[str], jobs: int) -> None:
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
            for other in needed:  # first, so that their time is not counted here
                self.stage(other, selection)
            start = time.monotonic()
            try:
                if stage is TESTS and not self.grades_tests:
                    report = StageReport(TESTS.id, "not_measured", 0, 0)
                elif stage is TESTS:
                    report = self.program.grade_tests(
                        self.coding.rulebook, self.coding.report_on, selection
                    )
                else:
                    report = self.coding.grade(stage, self.progress)
            except Stopped as stopped:
                report = self.coding.diagnoser.not_loaded(stage, stopped)
            self.record(replace(report, seconds=round(time.monotonic() - start, 2)))
        if stage in selection:
            self.require_verdict(stage)
        return self.done[stage.id]

    def require_verdict(self, stage: Stage) -> None:
        """Raise UserError if the stage's result may not be the candidate's doing."""
        report, program = self.done[stage.id], self.program
        said = "" if report.passed else f"{report.diagnosis} {report.examples}"
        if program.sandbox.refuses:
            require_no_use_of_tmp(said)
        for path in program.submission.data_outside:
            if "FileNotFoundError" in said and posixpath.basename(path) in said:
                raise UserError(
                    f"The code reads {path}, but gets only the files in the folder with its "
                    f"stages, {program.submission.folder}/. Move the file there to grade the work."
                )
        if report.status == "not_started":
            if reason := program.layout.why_not_graded(stage):
                raise UserError(reason)
            if reasons := why_not_read(program.submission, stage, SUFFIXES):
                found = " ".join(reasons[:3])
                raise UserError(
                    f"No code was found for {stage.id}, but not all files were read. {found}"
                )
        elif program.too_old and not report.passed:
            raise UserError(
                f"{program.submission.source} cannot be graded here: {stage.id} does not pass, "
                f"but {program.too_old}"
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
