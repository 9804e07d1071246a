"""Grade one coding stage: run its checks in a child, and ask the judge what they mean."""

import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial

from ..judge import blame, verdict
from ..judge.checks import Interruption, Progress, Result, kept_batches, run_checks
from ..judge.diagnosis import Diagnoser
from ..judge.history import is_proven
from ..judge.names import similar_name
from ..judge.questions import Questions
from ..judge.together import run_in_turn
from ..kata.rulebook import rulebook_for
from ..kata.stages import CODING, FUNCTIONS, STAGE_OF, select
from ..languages.interface import Program, Session
from ..languages.registry import LANGUAGES
from ..model.report import StageReport
from ..model.stage import Args, Function, Stage
from .confirming import confirm
from .options import Options

LEAST_WORK = 50_000  # for further questions, even if the checks ended early


class CodingGrader:
    def __init__(
        self,
        program: Program,
        options: Options,
        done: Mapping[str, StageReport],
        report_on: Callable[[Stage], StageReport],
    ) -> None:
        """`done` has the stages that are graded so far. `report_on` grades one if it is not."""
        self.program, self.options, self.done, self.report_on = program, options, done, report_on
        language = LANGUAGES[program.submission.language]
        self.rulebook = rulebook_for(options.rules, language.integers_of_any_size)
        self.notation = language.notation
        self.diagnoser = Diagnoser(self.rulebook, self.notation, program.submission)

    def grade(self, stage: Stage, progress: Progress) -> StageReport:
        """May raise Stopped, if the code does not load."""
        if not (file := self.program.file_of(stage)):
            return verdict.not_started(stage)
        checks, seed = self.rulebook.checks(stage, self.options.exhaustive), self.options.seed
        with self.program.start(stage) as session:
            for check in self.rulebook.checks(stage):  # make the cases while the child starts
                kept_batches(self.rulebook, check, seed)
            loaded = session.wait_until_loaded()
            results, stop = run_checks(self.rulebook, checks, session, seed, progress)
            misnamed = self.misnamed(results, file)
            report, mixed_up = verdict.score(stage, results, has_code=bool(misnamed)), None
            if report.passed and not stop:
                needed = [each for each in select(stage.needs) if self.program.file_of(each)]
                mixed_up, stop = self.in_turn(results, needed, session)
            if not stop and report.status != "not_started":
                reuse, cost = self.program.measure(session, stage, results)
                report = replace(report, reuse=reuse, cost=cost)
        if report.passed and (mixed_up or stop):
            report = self.beside_right_stages(stage, report, results)
            if not report.passed:
                return report
        if report.passed and self.options.confirm:
            more, stop = confirm(self.rulebook, stage, partial(self.loaded, stage), seed)
            results += more
            scored = replace(verdict.score(stage, results), reuse=report.reuse, cost=report.cost)
            is_wrong = stop or any(result.failed for result in more)
            report = (
                scored if is_wrong else replace(report, cases=scored.cases, checks=scored.checks)
            )
        if report.passed:
            return report
        results = verdict.to_explain(results)
        if stop and stop.check.kind != "stretch":
            report = self.explained(stage, report, results, misnamed, work=-1)
            return self.diagnoser.interrupted(report, stop)
        if report.status == "not_started":
            return report
        if cause := self.stage_to_blame(stage, results, loaded):
            return self.diagnoser.blamed(report, results, cause)
        return self.explained(stage, report, results, misnamed, work_of(results))

    def in_turn(
        self, results: list[Result], others: list[Stage], session: Session
    ) -> tuple[Result | None, Interruption | None]:
        functions = [function for stage in others for function in stage.functions]
        return run_in_turn(self.rulebook, results, functions, session)

    def beside_right_stages(
        self, stage: Stage, report: StageReport, results: list[Result]
    ) -> StageReport:
        """The calls in turn, in a new process. They count only beside stages that pass alone."""
        right = [each for each in select(stage.needs) if self.report_on(each).passed]

        def in_new_process() -> tuple[Result | None, Interruption | None]:
            with self.loaded(stage) as session:
                return self.in_turn(results, right, session)

        def failed_by(result: Result) -> StageReport:
            scored = verdict.score(stage, [*results, result])
            return replace(scored, reuse=report.reuse, cost=report.cost)

        mixed_up, stop = in_new_process()
        if not mixed_up:
            return (
                self.diagnoser.interrupted(failed_by(Result(stop.check)), stop) if stop else report
            )
        failed, failure = failed_by(mixed_up), mixed_up.failures[0]

        def is_right_alone() -> bool:
            return self.replay(failure.check.function, [failure.args]).is_all_right

        def is_wrong_in_turn() -> bool:
            again, _ = in_new_process()
            return again is not None and again.failures[0].args == failure.args

        if is_right_alone():
            if is_proven(is_right_alone, is_wrong_in_turn):
                return self.diagnoser.mixed_up(failed, stage, failure)
            return self.diagnoser.varies(failed, failure)
        if failure.check.function in stage.functions:  # the new cards found an ordinary bug
            found = [*results, mixed_up]
            return self.explained(stage, failed, verdict.to_explain(found), {}, work_of(found))
        return report

    def misnamed(self, results: list[Result], file: str) -> dict[Function, str]:
        """The functions without code for which the file has one with a similar name."""
        missing = [result.check.function for result in results if result.not_written]
        name, found = self.notation.name, {}
        for function in missing:
            others = self.program.layout.names_in(file) - {*map(name, FUNCTIONS), function.error}
            if similar := similar_name(name(function.name), others):
                found[function] = similar
        return found

    def stage_to_blame(self, stage: Stage, results: list[Result], files: list[str]) -> Stage | None:
        used = [
            each for each in CODING[: CODING.index(stage)] if self.program.file_of(each) in files
        ]
        passed = {id for id, done in self.done.items() if done.passed}
        earlier = [function for s in used if s.id not in passed for function in s.functions]
        failures = [failure for result in results for failure in result.failures]
        with ExitStack() as stack:
            asking = {each: stack.enter_context(self.questions(each)) for each in used}

            def ask(function: Function, calls: list[Args]) -> Result:
                return asking[STAGE_OF[function.name]].ask(function, calls)

            function = blame.function_to_blame(self.rulebook, failures, earlier, ask)
        return STAGE_OF[function.name] if function else None

    def explained(
        self,
        stage: Stage,
        report: StageReport,
        results: list[Result],
        misnamed: dict[Function, str],
        work: int,
    ) -> StageReport:
        with self.questions(stage, work) as questions:
            return self.diagnoser.wrong_answers(report, results, questions, misnamed)

    def questions(self, stage: Stage, work: int = sys.maxsize) -> Questions:
        """Their process starts with the first one."""
        return Questions(self.rulebook, partial(self.loaded, stage), work)

    @contextmanager
    def loaded(self, stage: Stage) -> Iterator[Session]:
        with self.program.start(stage) as session:
            session.wait_until_loaded()
            yield session

    def replay(self, function: Function, calls: list[Args]) -> Result:
        """Make the calls in a new process of the function's own stage."""
        with self.questions(STAGE_OF[function.name]) as questions:
            return questions.ask(function, calls)


def work_of(results: list[Result]) -> int:
    """The further questions may be as much work as the checks were."""
    calls = ((result.check.function, args) for result in results for args, _ in result.calls)
    return LEAST_WORK + sum(function.work(*args) for function, args in calls)
