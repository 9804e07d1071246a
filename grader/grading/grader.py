"""Grade a submission: run each stage's checks in a child, and ask the judge what they mean."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ..common.errors import UserError
from ..common.text import decode_code
from ..judge import blame, verdict
from ..judge.checks import Interruption, Progress, Result, kept_batches, run_checks
from ..judge.diagnosis import Diagnoser, with_findings
from ..judge.names import similar_name
from ..judge.questions import Questions
from ..judge.together import run_in_turn
from ..kata.rulebook import rulebook_for
from ..kata.rules import STANDARD, Rules
from ..kata.stages import CODING, FUNCTIONS, STAGE_OF, STAGES, TESTS, select
from ..languages.interface import Program, Session
from ..languages.registry import LANGUAGES, SUFFIXES
from ..languages.unread import why_not_read
from ..model.answers import Stopped
from ..model.report import DEFAULT_SEED, Finding, Report, StageReport
from ..model.stage import Args, Function, Stage
from ..model.submission import Submission
from ..runner.sandbox import Sandbox

MAX_NOTES = 20_000
LEAST_WORK = 50_000  # for further questions, even if the checks ended early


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
        if report.diagnosis and not report.findings:
            example = report.examples[0] if report.examples else None
            report = replace(report, findings=(Finding(report.diagnosis, example),))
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
            mixed_up, stop_in_turn = list[Result](), None
            if report.passed and not stop:
                needed = [each for each in select(stage.needs) if self.program.file_of(each)]
                mixed_up, stop_in_turn = self.in_turn(results, needed, session)
            if not (stop or stop_in_turn) and report.status != "not_started":
                reuse, cost = self.program.measure(session, stage, results)
                report = replace(report, reuse=reuse, cost=cost)
        if mixed_up or stop_in_turn:
            return self.beside_right_stages(stage, report, results)
        if stop and stop.check.kind != "stretch":
            no_questions = Questions(self.rulebook, partial(self.loaded, stage), work=-1)
            report = self.diagnoser.wrong_answers(report, results, no_questions, misnamed)
            return self.diagnoser.interrupted(report, stop)
        if report.status == "failed":
            return self.explained(stage, report, verdict.to_explain(results), loaded, misnamed)
        return report

    def in_turn(
        self, results: list[Result], others: list[Stage], session: Session
    ) -> tuple[list[Result], Interruption | None]:
        functions = [function for stage in others for function in stage.functions]
        return run_in_turn(self.rulebook, results, functions, session)

    def beside_right_stages(
        self, stage: Stage, report: StageReport, results: list[Result]
    ) -> StageReport:
        """The calls in turn went wrong. That counts only beside stages that pass by themselves."""
        right = [each for each in select(stage.needs) if self.stage(each, ()).passed]
        with self.loaded(stage) as session:
            mixed_up, stop = self.in_turn(results, right, session)
        if not (mixed_up or stop):
            return report
        results = [*results, Result(stop.check) if stop else mixed_up[0]]
        failed = replace(verdict.score(stage, results), reuse=report.reuse, cost=report.cost)
        if stop:
            return self.diagnoser.interrupted(failed, stop)
        failure = mixed_up[0].failures[0]
        if not self.replay(failure.check.function, [failure.args]).failed:
            return self.diagnoser.mixed_up(failed, stage, failure)
        if failure.check.function in stage.functions:  # the new cards found an ordinary bug
            return self.explained(stage, failed, verdict.to_explain(results), [], {})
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
        """The further questions may be as much work as the checks were."""
        work = sum(each.check.function.work(*args) for each in results for args, _ in each.calls)
        with Questions(self.rulebook, partial(self.loaded, stage), work + LEAST_WORK) as questions:
            report = self.diagnoser.wrong_answers(report, results, questions, misnamed)
        passed = {id for id, done in self.done.items() if done.passed}
        used = [s for s in CODING[: CODING.index(stage)] if self.program.file_of(s) in loaded]
        earlier = [function for s in used if s.id not in passed for function in s.functions]
        failures = [failure for result in results for failure in result.failures]
        cause = blame.function_to_blame(self.rulebook, failures, earlier, self.replay)
        return because(report, STAGE_OF[cause.name].id) if cause else report

    @contextmanager
    def loaded(self, stage: Stage) -> Iterator[Session]:
        with self.program.start(stage) as session:
            session.wait_until_loaded()
            yield session

    def replay(self, function: Function, calls: list[Args]) -> Result:
        """Make the calls in a new process of the function's own stage."""
        start = partial(self.loaded, STAGE_OF[function.name])
        with Questions(self.rulebook, start, sys.maxsize) as questions:
            return questions.ask(function, calls)


def grade_in_worker(
    program: Program, options: Options, id: str
) -> tuple[StageReport, dict[str, Stopped]]:
    """Grade one stage in a worker. Also return the files that hung while they loaded."""
    return Grader(program, options).stage(STAGES[id], ()), program.hung


def because(report: StageReport, earlier: str) -> StageReport:
    sentence = f"it builds on {earlier}, which goes wrong first; fix {earlier}"
    if report.status != "failed":
        sentence = f"the same cause as in {earlier}: {report.diagnosis}"
    example = report.examples[0 if report.status == "failed" else -1]
    report = replace(report, because=earlier, mistakes=())
    return with_findings(report, [Finding(sentence, example)])
