"""A coding stage's status and points."""

from collections import Counter

from ..model.report import CheckReport, GridReport, StageReport
from ..model.stage import Stage
from .checks import Result


def not_started(stage: Stage) -> StageReport:
    return StageReport(stage.id, "not_started", 0, stage.points)


def score(stage: Stage, results: list[Result], has_code: bool = False) -> StageReport:
    """The report without explanations. Each check that passes earns its share of the points."""
    counted = [result for result in results if result.check.kind != "stretch"]
    untouched = counted[0].not_written and all(each.not_written for each in counted if each.cases)
    if untouched and not has_code:
        return not_started(stage)
    passed = sum(result.status == "passed" for result in counted)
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
    label, name, kind = result.check.label, result.check.function.name, result.check.kind
    return CheckReport(label, name, kind, result.status, result.cases, result.failed)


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


def to_explain(results: list[Result]) -> list[Result]:
    """The exhaustive checks are explained only if nothing else failed."""
    graded = [result for result in results if result.check.kind == "graded"]
    if any(result.failed for result in graded):
        return graded
    return [result for result in results if result.check.kind != "stretch"]
