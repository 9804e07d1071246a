"""Grade a submission: run each stage's checks in a child, and ask the judge what they mean."""

import time
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial

from .answers import Stopped
from .judge import blame, verdict
from .judge.checks import Batch, Failure, Progress, Result, judge, preparing, run_checks
from .kata.model import Args, Check, Function, Stage
from .kata.stages import CODING, STAGES, TESTS
from .probing import probe
from .report import DEFAULT_SEED, Report, StageReport
from .runner.remote import Runner
from .runner.sandbox import Sandbox
from .source.flags import flags
from .source.submission import Submission
from .source.syntax import text_of

MAX_NOTES = 20_000


@dataclass(frozen=True)
class Options:
    sandbox: Sandbox
    seed: int = DEFAULT_SEED
    exhaustive: bool = False
    time_scale: float = 1.0


class Grader:
    """Grades stages of one submission, each at most once."""

    def __init__(
        self, submission: Submission, options: Options, progress: Progress = lambda *_: None
    ) -> None:
        self.submission, self.options, self.progress = submission, options, progress
        self.runner = Runner(submission, options.sandbox, options.time_scale)
        self.done: dict[str, StageReport] = {}

    def report(self, stages: Sequence[Stage], jobs: int = 1) -> Report:
        """With several jobs, the coding stages are graded side by side."""
        coding = CODING if TESTS in stages else stages  # which needs all their verdicts
        if min(jobs, len(coding)) > 1:
            self.side_by_side([stage.id for stage in coding], jobs)
        for stage in coding:
            self.stage(stage, stages)
        submission, options = self.submission, self.options
        return Report(
            submission.source,
            submission.folder,
            options.seed,
            options.exhaustive,
            options.time_scale,
            options.sandbox.level,
            tuple(self.stage(stage, stages) for stage in stages),
            flags(submission),
            text_of(submission.files.get("NOTES.md", b""))[:MAX_NOTES],
            submission.code,
        )

    def side_by_side(self, ids: list[str], jobs: int) -> None:
        from .workers import in_parallel

        found = {}
        stuck = self.runner.stuck
        work = partial(grade_apart, self.submission, self.options, stuck)
        with closing(in_parallel(work, ids, jobs)) as results:
            for id, result in results:
                if result:
                    found[id] = result[0]
                    stuck.update(result[1])
        for id in ids:
            died = Stopped("death", "the grader's own")
            self.record(found.get(id) or verdict.not_loaded(STAGES[id], id, died, self.submission))

    def stage(self, stage: Stage, selection: Sequence[Stage]) -> StageReport:
        if stage.id not in self.done:
            start = time.monotonic()
            report = self.tests(selection) if stage is TESTS else self.coding(stage)
            self.record(replace(report, seconds=round(time.monotonic() - start, 2)))
        return self.done[stage.id]

    def record(self, report: StageReport) -> None:
        """Keep the report. If an earlier stage stopped alike at the same line, point to that."""
        for earlier in self.done.values():
            if report.stopped_at and (earlier.status, earlier.stopped_at) == (
                report.status,
                report.stopped_at,
            ):
                report = because(report, earlier.id)
                break
        self.done[report.id] = report

    def coding(self, stage: Stage) -> StageReport:
        submission, options = self.submission, self.options
        if not (file := submission.file_of(stage)):
            return verdict.not_started(stage)
        checks = stage.checks_to_run(options.exhaustive)
        try:
            with self.runner.module(file, preparing(checks, options.seed)) as remote:
                results, stop = run_checks(checks, remote, options.seed, self.progress)
                report = verdict.tally(stage, results)
                if not stop and report.status != "not_started":
                    reuse, cost = probe(remote, stage, results, submission)
                    report = replace(report, reuse=reuse, cost=cost)
        except Stopped as stopped:
            return verdict.not_loaded(stage, f"importing {file}", stopped, submission)
        if stop and stop.check.kind != "stretch":
            return verdict.interrupted(report, stop, submission)
        if report.status == "failed":
            return self.explained(stage, report, results, remote.loaded)
        return report

    def explained(
        self, stage: Stage, report: StageReport, results: list[Result], loaded: list[str]
    ) -> StageReport:
        suspects = [
            earlier
            for earlier in CODING[: CODING.index(stage)]
            if not (earlier.id in self.done and self.done[earlier.id].passed)
            and self.submission.file_of(earlier) in loaded
        ]

        def right_alone(failure: Failure) -> bool:
            return self.replay(stage, failure.check.function, [failure.args]).passed

        report = verdict.diagnosed(report, results, self.submission, right_alone)
        culprit = blame.culprit(verdict.decisive(results), suspects, self.replay)
        return because(report, culprit.id) if culprit else report

    def replay(self, stage: Stage, function: Function, calls: list[Args]) -> Result:
        """What a fresh process makes of the calls."""
        result = Result(Check("", function, lambda _: calls))
        with suppress(Stopped), self.runner.module(self.submission.file_of(stage) or "") as remote:
            judge(result, Batch(function, calls), remote)
            result.finished = True
        return result

    def tests(self, selection: Sequence[Stage]) -> StageReport:
        from .folders import PARTS
        from .judge import trial
        from .source.provided import own_tests

        submission = self.submission
        if not (files := own_tests(submission)):
            return verdict.not_started(TESTS)
        # Whether a test is about an open point depends on the candidate's own verdicts.
        own = {s.id: self.stage(s, selection) for s in CODING}
        scope = [stage.id for stage in selection if stage is not TESTS]
        scope = scope or [id for id, report in own.items() if report.status != "not_started"]
        modules = {
            id: {
                "file": submission.file_of(STAGES[id]) if imported(report) else None,
                "skeleton": (PARTS / f"{STAGES[id].module}.py").read_text(encoding="utf-8"),
                "runs": report.status in ("passed", "failed"),
            }
            for id, report in own.items()
        }
        passing = [id for id, report in own.items() if report.passed]
        try:
            data = self.runner.tests(files=files, modules=modules, scope=scope)
            return trial.score(TESTS, data, scope, passing, submission)
        except Stopped as stopped:
            return verdict.not_loaded(TESTS, "running your tests", stopped, submission)


def grade_apart(
    submission: Submission, options: Options, stuck: dict[str, Stopped], id: str
) -> tuple[StageReport, dict[str, Stopped]]:
    """One stage in a worker process, which is told and tells of the imports that hang."""
    grader = Grader(submission, options)
    grader.runner.stuck = stuck
    return grader.stage(STAGES[id], ()), stuck


def imported(report: StageReport) -> bool:
    return bool(report.checks) or report.status == "not_started"


def because(report: StageReport, earlier: str) -> StageReport:
    sentence = f"it builds on {earlier}, which goes wrong first; mend {earlier}"
    if report.status != "failed":
        sentence = f"the same cause as in {earlier}: {report.diagnosis}"
    return replace(report, because=earlier, diagnosis=sentence, mistakes=())
