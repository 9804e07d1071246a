"""Tell the candidate why a stage did not pass: its findings."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ..model.answers import BROKE_PROTOCOL, Raised, Stopped
from ..model.notation import Notation
from ..model.report import Example, Finding, StageReport
from ..model.stage import Function, Rulebook, Stage
from ..model.submission import Submission
from . import names
from .causes import find_causes
from .checks import Batch, Failure, Interruption, Outcome, Result
from .evidence import simplest, wrong_pieces
from .findings import ONLY_ARGUMENTS, VARIES, Wording
from .questions import Questions
from .verdict import not_started

MAX_SUBJECT = 120
SLOW_MACHINE = "on a slow machine, raise the limits with --time-scale"
EVENTS = {
    "hang": "was still running after {}",
    "deadline": "used up the time for the whole stage",
    "limit": "was stopped, because the code {}",
    "protocol": BROKE_PROTOCOL + ": {}",
    "build": "failed: {}",
    "exit": "ended the process ({})",
    "bad_reply": "wrote to the grader's channel, or answered with far too much",
}
SHARED = "One of them changes something that both use, such as a table of ranks or a cache"
REJECT_FIRST = "This input is invalid: reject it before any other work"
ADVICE = {
    "hang": f"It never ends, or is too slow for this input; {SLOW_MACHINE}",
    "deadline": f"The calls together were too slow; {SLOW_MACHINE}",
    "exit": "Return a value or an error; do not end or crash the program",
    "bad_reply": "Do not use the process's own files; only return the answer",
}


def with_findings(report: StageReport, findings: Sequence[Finding]) -> StageReport:
    examples = tuple(finding.example for finding in findings if finding.example)
    summary = ". Also, ".join(finding.sentence for finding in findings)
    return replace(report, findings=tuple(findings), diagnosis=summary, examples=examples)


class Diagnoser:
    """Explains the failures of one submission, in the notation of its language."""

    def __init__(self, rulebook: Rulebook, notation: Notation, submission: Submission) -> None:
        self.rulebook, self.notation, self.submission = rulebook, notation, submission
        self.wording = Wording(rulebook, notation, submission)

    def wrong_answers(
        self,
        report: StageReport,
        results: list[Result],
        questions: Questions,
        misnamed: Mapping[Function, str] = {},
    ) -> StageReport:
        """`misnamed` has the names under which some missing functions were written."""
        missing = [result for result in results if result.not_written]
        findings = [self.missing(result, misnamed) for result in missing]
        written = [result for result in results if result not in missing]
        if not any(result.failures for result in written):
            return with_findings(report, findings)
        causes, known = find_causes(self.rulebook, report.id, written, questions)
        report = replace(report, mistakes=tuple(mistake.id for mistake in known))
        return with_findings(report, [*map(self.wording.finding, causes), *findings])

    def blamed(self, report: StageReport, results: list[Result], earlier: Stage) -> StageReport:
        sentence = f"it builds on {earlier.id}, which goes wrong first; fix {earlier.id}"
        example = self.wording.explained(simplest(wrong_pieces(results)))
        return with_findings(replace(report, because=earlier.id), [Finding(sentence, example)])

    def same_stop(self, report: StageReport, earlier: str) -> StageReport:
        """The code stopped at the same line as in an earlier stage."""
        stop = report.findings[-1]
        sentence = f"it fails for the same cause as in {earlier}: {stop.sentence}"
        finding = Finding(sentence, stop.example)
        return with_findings(replace(report, because=earlier, mistakes=()), [finding])

    def missing(self, result: Result, misnamed: Mapping[Function, str]) -> Finding:
        function = result.check.function
        name, example = self.notation.name(function.name), self.wording.example(result.failures[0])
        if function in misnamed:
            return Finding(names.SENTENCE.format(name, misnamed[function]), example)
        return Finding(f"{name} is not written yet", example)

    def mixed_up(self, report: StageReport, stage: Stage, failure: Failure) -> StageReport:
        """A call is right by itself, and wrong in turn with other functions."""
        function = failure.check.function
        own = " and ".join(self.notation.name(each.name) for each in stage.functions)
        after = f"{own} has been loaded and called"
        if function in stage.functions:
            after = "other functions have run on the same cards"
        name = self.notation.name(function.name)
        sentence = f"{name} is right by itself, but wrong once {after}. {SHARED}"
        return self.unsteady(report, sentence, failure)

    def varies(self, report: StageReport, failure: Failure) -> StageReport:
        """A call was wrong in turn with other functions, but they may not be the cause."""
        name = self.notation.name(failure.check.function.name)
        return self.unsteady(report, f"{name} {VARIES}", failure)

    def unsteady(self, report: StageReport, sentence: str, failure: Failure) -> StageReport:
        example = replace(self.wording.example(failure), rule=ONLY_ARGUMENTS)
        return with_findings(report, [Finding(sentence, example)])

    def interrupted(self, report: StageReport, stop: Interruption) -> StageReport:
        """A call gave no answer. The findings on the calls before it stay."""
        stopped, function, label = stop.stopped, stop.check.function, stop.check.label
        name = self.notation.name(function.name)
        if stop.args is None:
            return self.stopped(report, stopped, name, Example(label, name, "", ""))
        call = self.notation.call(function, stop.args)
        (expected,) = Batch(self.rulebook, function, [stop.args]).expected
        if expected is Outcome.REJECTED and stopped.status == "timeout":
            stopped = replace(stopped, advice=REJECT_FIRST)
        example = Example(label, call, self.wording.show_expected(function, expected), "")
        return self.stopped(report, stopped, call if len(call) <= MAX_SUBJECT else name, example)

    def not_loaded(self, stage: Stage, stopped: Stopped) -> StageReport:
        """The code stopped before any call."""
        example = Example("", stopped.during, "", "")
        return self.stopped(not_started(stage), stopped, stopped.during, example)

    def stopped(
        self, report: StageReport, stopped: Stopped, subject: str, example: Example
    ) -> StageReport:
        if isinstance(stopped.cause, Raised):
            event = f"{self.notation.verbs[2]} {stopped.cause!r}"
            advice = stopped.cause.advice or "Fix that line"
        else:
            event = EVENTS[stopped.cause].format(stopped.detail)
            advice = stopped.advice or ADVICE[stopped.cause]
        trace = self.submission.locate(stopped.frames)
        where = f" at {trace[-1]}" if trace else ""
        sentence = f"{subject} {event}{where}. {advice}"
        example = replace(example, actual=event, printed=stopped.printed, trace=trace)
        findings = [*report.findings, Finding(sentence, example)]
        return with_findings(replace(report, status=stopped.status), findings)
