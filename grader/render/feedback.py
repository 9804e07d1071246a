"""A page for the candidate. It says what passed and what did not, and nothing about the round."""

import re
from dataclasses import replace

from ..judge.diagnosis import SLOW_MACHINE
from ..kata.spec import read_spec
from ..kata.stages import STAGES
from ..kata.statements import retitled
from ..model.report import Example, Report, StageReport
from . import bugs, html, words

# These speak to whoever runs the grader.
FOR_US = re.compile(f"; {re.escape(SLOW_MACHINE)}| {re.escape(words.WHERE_ALL_IS)}")

PRAISE = "That is every stage. Well done."  # in the stored pages of every release
MAX_BUGS = 5


def render(report: Report, name: str) -> str:
    return html.page("feedback.html", name=name, closing=PRAISE, **parts_of(report))


def as_text(report: Report, closing: str) -> str:
    """For a letter."""
    template = html.environment().get_template("feedback.txt")
    return template.render(closing=closing, **parts_of(report)).strip()


def closing_for(is_late: bool, tests_miss_bugs: bool, decision: str) -> str:
    """What follows the list of stages, if all have passed. Only a round knows the outcome."""
    if tests_miss_bugs:
        return "That is every stage, but your tests would still let some bugs through."
    return "That is every stage." if is_late or decision in ("hold", "reject") else PRAISE


def parts_of(report: Report) -> dict[str, object]:
    stages = [stage for stage in report.stages if stage.status != "not_measured"]
    explained = words.explained(report)
    missed = [bug for s in stages if s.passed and s.tests for bug in s.tests.missed]
    not_counted = [line for s in stages if s.tests for line in s.tests.not_counted()]
    rules = read_spec(report.rules)
    return {
        "missed": bugs.lines(missed, MAX_BUGS)[:MAX_BUGS],
        "titles": {id: retitled(stage.title, rules) for id, stage in STAGES.items()},
        "passed": [stage for stage in stages if stage.passed],
        "not_started": [stage for stage in stages if stage.status == "not_started"],
        "following": [stage for stage in stages if stage.because and stage not in explained],
        "passed_checks": {stage.id: passed_checks(stage) for stage in explained},
        "not_counted": list(map(for_them, not_counted)),
        "findings": {stage.id: findings(stage) for stage in explained if not stage.passed},
    }


def passed_checks(stage: StageReport) -> list[str]:
    """Two functions can each have a check with the same label."""
    others = {check.label for check in stage.checks if check.status != "passed"}
    return list(dict.fromkeys(check.label for check in stage.checks if check.label not in others))


def findings(stage: StageReport) -> list[tuple[str, list[list[tuple[str, str]]]]]:
    return [
        (for_them(sentence), list(map(rows, examples)))
        for sentence, examples in words.sections(stage)
    ]


def rows(example: Example) -> list[tuple[str, str]]:
    """Without the check's label, which may not be the rule that the call breaks."""
    return [(label, for_them(text)) for label, text in words.rows(replace(example, check=""))]


def for_them(text: str) -> str:
    """The command's name can also come in an error, as part of a path or a class."""
    return re.sub("(?i)handkata", "grader", FOR_US.sub("", text))
