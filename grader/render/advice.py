"""What to do next, for someone who practises. It is in no report that is kept or passed on."""

from ..common.shell import command_line
from ..kata.interview import own_lines
from ..kata.stages import STAGES, TESTS
from ..languages.registry import DEFAULT, LANGUAGES
from ..model.answers import BROKE_PROTOCOL
from ..model.report import STANDARD_RULES, Report, StageReport
from . import words
from .terminal import labelled


def lines(report: Report, live: bool = False) -> list[str]:
    if live:  # its kit has no statements, and the interviewer says what comes next
        return []
    first = next((stage for stage in report.stages if not stage.passed), None)
    next_step = after_a_failure(report, first) if first else after_a_pass(report)
    return [*next_step, *model_answer(report)]


def after_a_failure(report: Report, first: StageReport) -> list[str]:
    stage = STAGES[first.because or first.id]
    if BROKE_PROTOCOL in (first.diagnosis or ""):
        return [labelled("Next:", f"fix the reply in {stage.id}; PROTOCOL.md describes each one.")]
    if first.stopped_at_start:  # neither the rules nor a hint would help
        return [labelled("Next:", f"fix what keeps {stage.id} from starting.")]
    step = f"fix {stage.id}; its rules are in {stage.module}.md."
    if first.status == "not_started":
        step = f"read {stage.module}.md and write {LANGUAGES[report.language].file_name(stage)}."
    hint = command_line(["handkata", "hint", stage.id, *words.rules_words(report.rules)])
    return [labelled("Next:", step), f"Stuck? {hint}"]  # a wrapped command is hard to copy


def after_a_pass(report: Report) -> list[str]:
    steps = []
    if report.notes and not own_lines(report.notes):
        steps.append("fill in NOTES.md")
    ids = [id for id in STAGES if id != TESTS.id or LANGUAGES[report.language].grades_tests]
    last = report.stages[-1].id
    if last in ids[:-1]:
        steps.append(f"go on to {ids[ids.index(last) + 1]}, if your kit has it")
    return [labelled("Next:", ", and ".join(steps) + ".")] if steps else []


def model_answer(report: Report) -> list[str]:
    """A line on the last stage that passed."""
    passed = [stage.id for stage in report.stages if stage.status == "passed"]
    if not passed or report.rules != STANDARD_RULES:
        return []
    language = "" if report.language == DEFAULT else f" --language {report.language}"
    return [f"To see a model answer: handkata answer {passed[-1]}{language}"]
