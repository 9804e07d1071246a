"""Turn a coding stage's results into its report."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from ..answers import Raised, Stopped
from ..kata.model import Stage
from ..report import CheckReport, Example, GridReport, StageReport
from ..source.submission import Submission
from . import diagnosis, problems
from .checks import Failure, Interruption, Result, due_for
from .examples import example, show_call, show_due

STATEFUL = (
    "{} gave a wrong answer to a call that it gets right in a fresh process: "
    "it keeps state between calls, or depends on chance"
)


def not_started(stage: Stage) -> StageReport:
    return StageReport(stage.id, "not_started", 0, stage.points)


def not_loaded(stage: Stage, subject: str, stopped: Stopped, submission: Submission) -> StageReport:
    trace = submission.locate(stopped.frames)
    return StageReport(
        stage.id,
        problems.status_of(stopped),
        0,
        stage.points,
        diagnosis=problems.explain(stopped, subject, trace, subject.startswith("importing")),
        examples=(Example("", subject, "", problems.event(stopped), stopped.printed, trace),),
    )


def tally(stage: Stage, results: list[Result]) -> StageReport:
    """The status and the points, without explanations. Partial credit goes by check."""
    counted = [result for result in results if result.check.kind != "stretch"]
    if all(result.unwritten for result in counted if result.cases) and counted[0].unwritten:
        return not_started(stage)
    passed = sum(result.passed for result in counted)
    return StageReport(
        stage.id,
        "passed" if passed == len(counted) else "failed",
        stage.points * passed // len(counted),
        stage.points,
        cases=sum(result.cases for result in results),
        checks=tuple(map(check_report, results)),
        grid=grid(results),
    )


def check_report(result: Result) -> CheckReport:
    check = result.check
    return CheckReport(
        check.label,
        check.function.name,
        check.kind,
        "passed" if result.passed else "failed" if result.failed else "not_run",
        result.cases,
        result.failed,
    )


def grid(results: list[Result]) -> GridReport | None:
    for result in results:
        if (layout := result.check.grid) and result.finished:
            cases = Counter(layout.place(*args) for args, _ in result.calls)
            failed = Counter(layout.place(*failure.args) for failure in result.failures)
            labels = layout.labels
            tables = (
                tuple(tuple(counts[row, column] for column in labels) for row in labels)
                for counts in (cases, failed)
            )
            return GridReport(labels, *tables)
    return None


def interrupted(report: StageReport, stop: Interruption, submission: Submission) -> StageReport:
    stopped, function = stop.stopped, stop.check.function
    trace = submission.locate(stopped.frames)
    call, due = function.name, ""
    if stop.args is not None:
        call = show_call(function, stop.args)
        due = show_due(function, due_for(function, [stop.args])[0])
    subject = call if len(call) <= 120 else function.name
    shown = Example(stop.check.label, call, due, problems.event(stopped), stopped.printed, trace)
    return replace(
        report,
        status=problems.status_of(stopped),
        diagnosis=problems.explain(stopped, subject, trace, importing=False),
        examples=(shown,),
    )


def decisive(results: list[Result]) -> list[Result]:
    """The results to explain: the exhaustive ones only if nothing else failed."""
    graded = [result for result in results if result.check.kind == "graded"]
    if any(result.failed for result in graded):
        return graded
    return [result for result in results if result.check.kind != "stretch"]


def diagnosed(
    report: StageReport,
    results: list[Result],
    submission: Submission,
    right_alone: Callable[[Failure], bool],
) -> StageReport:
    """`right_alone` repeats a call in a fresh process."""
    from ..kata.mistakes import of_stages

    results = decisive(results)
    groups = diagnosis.grouped(results)
    known = diagnosis.known_mistakes(of_stages(report.id), groups)
    all_kept = all(result.failed == len(result.failures) for result in results)
    shown: dict[str, Example] = {}
    for group in (group for group in groups if group.failures):
        failure = group.simplest
        found = example(failure, submission)
        if group in known:
            sentence = known[group].sentence
        elif right_alone(failure):
            sentence = STATEFUL.format(group.function.name)
        else:
            sentence = diagnosis.describe(group, all_kept)
            if isinstance(failure.answer, Raised) and (
                advice := problems.advice_on(failure.answer)
            ):
                sentence += f" (at {found.trace[-1]}). {advice}" if found.trace else f". {advice}"
        shown.setdefault(sentence, found)
    return replace(
        report,
        diagnosis=". Also, ".join(shown),
        mistakes=tuple(dict.fromkeys(mistake.id for mistake in known.values())),
        examples=tuple(shown.values()),
    )
