"""Grade a submission: run each stage's checks in a child, and ask the judge what they mean."""

import time
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..common.errors import UserError
from ..common.text import decode_code
from ..judge import blame, verdict
from ..judge.checks import Batch, Failure, Progress, Result, judge, kept_batches, run_checks
from ..judge.diagnosis import Diagnoser
from ..judge.names import similar_name
from ..kata.rulebook import rulebook_for
from ..kata.rules import STANDARD, Rules
from ..kata.stages import CODING, FUNCTIONS, STAGES, TESTS
from ..languages.interface import Program
from ..languages.registry import LANGUAGES, SUFFIXES
from ..languages.unread import why_not_read
from ..model.answers import Stopped
from ..model.report import DEFAULT_SEED, Report, StageReport
from ..model.stage import Args, Check, Function, Stage
from ..model.submission import Submission
from ..runner.sandbox import Sandbox

MAX_NOTES = 20_000


class Options(NamedTuple):
    sandbox: Sandbox
    seed: int = DEFAULT_SEED
    exhaustive: bool = False
    time_scale: float = 1.0
    rules: Rules = STANDARD
    language: str | None = None  # None: detect it for each submission


def build(submission: Submission, options: Options) -> Program:
    return LANGUAGES[submission.language].build(submission, options.sandbox, options.time_scale)


class Grader:
    """Grades stages of one submission, each at most once."""

    def __init__(
        self, program: Program, options: Options, progress: Progress = lambda *_: None
    ) -> None:
        self.program, self.options, self.progress = program, options, progress
        self.language = LANGUAGES[program.submission.language]
        self.rulebook = rulebook_for(options.rules, self.language.integers_of_any_size)
        self.diagnoser = Diagnoser(self.rulebook, self.language.notation, program.submission)
        self.needed_by_tests = CODING if self.language.grades_tests else ()
        self.done: dict[str, StageReport] = {}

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
        )

    def grade_in_parallel(self, ids: list[str], jobs: int) -> None:
        from ..common.workers import in_parallel  # slow to import

        reports = {}
        work = partial(grade_in_worker, self.program, self.options)
        with closing(in_parallel(work, ids, jobs)) as results:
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
                    report = self.program.grade_tests(self.rulebook, coding, selection)
                else:
                    report = self.coding(stage)
            except Stopped as stopped:
                report = self.diagnoser.not_loaded(stage, stopped)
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
            same_stop = (earlier.status, earlier.stopped_at) == (report.status, report.stopped_at)
            if report.stopped_at and same_stop:
                report = because(report, earlier.id)
                break
        self.done[report.id] = report

    def coding(self, stage: Stage) -> StageReport:
        if not (file := self.program.file_of(stage)):
            return verdict.not_started(stage)
        checks, seed = stage.checks_to_run(self.options.exhaustive), self.options.seed
        with self.program.start(stage) as session:
            for check in stage.checks_to_run():  # make the cases while the child starts
                kept_batches(self.rulebook, check, seed)
            loaded = session.wait_until_loaded()
            results, stop = run_checks(self.rulebook, checks, session, seed, self.progress)
            misnamed = self.misnamed(results, file)
            report = verdict.score(stage, results, has_code=bool(misnamed))
            if not stop and report.status != "not_started":
                reuse, cost = self.program.measure(session, stage, results, self.rulebook)
                report = replace(report, reuse=reuse, cost=cost)
        if stop and stop.check.kind != "stretch":
            return self.diagnoser.interrupted(report, stop)
        if report.status == "failed":
            return self.explained(stage, report, results, loaded, misnamed)
        return report

    def misnamed(self, results: list[Result], file: str) -> dict[Function, str]:
        """The functions without code for which the file has one with a similar name."""
        name, found = self.language.notation.name, {}
        for function in (result.check.function for result in results if result.not_written):
            others = self.program.names_in(file) - {*map(name, FUNCTIONS), function.error}
            if similar := similar_name(name(function.name), others):
                found[function] = similar
        return found

    def explained(
        self,
        stage: Stage,
        report: StageReport,
        results: list[Result],
        loaded: list[str],
        misnamed: dict[Function, str],
    ) -> StageReport:
        def right_alone(failure: Failure) -> bool:
            return self.replay(stage, failure.check.function, [failure.args]).status == "passed"

        results = verdict.to_explain(results)
        report = self.diagnoser.wrong_answers(report, results, right_alone, misnamed)
        passed = {id for id, done in self.done.items() if done.passed}
        used = [s for s in CODING[: CODING.index(stage)] if self.program.file_of(s) in loaded]
        earlier = [other for other in used if other.id not in passed]
        cause = blame.stage_to_blame(self.rulebook, results, earlier, self.replay)
        return because(report, cause.id) if cause else report

    def replay(self, stage: Stage, function: Function, calls: list[Args]) -> Result:
        """Make the calls again, in a new process."""
        result = Result(Check("", function, lambda _: calls))
        with suppress(Stopped), self.program.start(stage) as session:
            session.wait_until_loaded()
            judge(result, Batch(self.rulebook, function, calls), session)
            result.finished = True
        return result


def grade_in_worker(
    program: Program, options: Options, id: str
) -> tuple[StageReport, dict[str, Stopped]]:
    """Grade one stage in a worker. Also return the files that hung while they loaded."""
    return Grader(program, options).stage(STAGES[id], ()), program.hung


def because(report: StageReport, earlier: str) -> StageReport:
    sentence = f"it builds on {earlier}, which goes wrong first; fix {earlier}"
    if report.status != "failed":
        sentence = f"the same cause as in {earlier}: {report.diagnosis}"
    return replace(report, because=earlier, diagnosis=sentence, mistakes=())
