"""Tell the candidate why a stage did not pass: a sentence, and an example."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ..model.answers import BrokenRule, Raised, Stopped
from ..model.notation import Notation
from ..model.report import Example, StageReport
from ..model.stage import Function, Rulebook, Stage
from ..model.submission import Submission
from . import names
from .checks import Batch, Failure, Interruption, Outcome, Result, normalised
from .groups import grouped
from .mistakes import known_mistakes
from .symptoms import describe
from .verdict import not_started

MAX_SUBJECT = 120
KEEPS_STATE = (
    "{} gave a wrong answer to a call that it gets right in a new process: "
    "it keeps state between calls, or depends on chance"
)
SLOW_MACHINE = "on a slow machine, raise the limits with --time-scale"
EVENTS = {
    "hang": "was still running after {}",
    "deadline": "used up the time for the whole stage",
    "limit": "was stopped, because the code {}",
    "build": "failed: {}",
    "exit": "ended the process ({})",
    "bad_reply": "wrote to the grader's channel, or answered with far too much",
}
ADVICE = {
    "hang": f"Look for a loop or a wait that never ends; {SLOW_MACHINE}",
    "deadline": f"Do less work in each call; {SLOW_MACHINE}",
    "exit": "Return a value or an error; do not end or crash the program",
    "bad_reply": "Do not use the process's own files; only return the answer",
}


class Diagnoser:
    """Explains the failures of one submission, in the notation of its language."""

    def __init__(self, rulebook: Rulebook, notation: Notation, submission: Submission) -> None:
        self.rulebook, self.notation, self.submission = rulebook, notation, submission

    def wrong_answers(
        self,
        report: StageReport,
        results: list[Result],
        right_alone: Callable[[Failure], bool],
        misnamed: Mapping[Function, str] = {},
    ) -> StageReport:
        """`right_alone` repeats a call in a new process. `misnamed` has the wrong names."""
        groups = grouped(results)
        known = known_mistakes(self.rulebook, self.rulebook.mistakes(report.id), groups)
        all_kept = all(result.failed == len(result.failures) for result in results)
        examples: dict[str, Example] = {}
        for group in (group for group in groups if group.failures):
            failure = group.simplest
            example = self.example(failure)
            if group in known:
                sentence = known[group].sentence
            elif group.function in misnamed:
                name = self.notation.name(group.function.name)
                sentence = names.SENTENCE.format(name, misnamed[group.function])
            elif right_alone(failure):
                sentence = KEEPS_STATE.format(self.notation.name(group.function.name))
            else:
                sentence = describe(group, self.rulebook, self.notation, all_kept)
                if isinstance(failure.answer, Raised) and failure.answer.advice:
                    where = f" (at {example.trace[-1]})" if example.trace else ""
                    sentence += f"{where}. {failure.answer.advice}"
            examples.setdefault(sentence, example)
        ids = tuple(dict.fromkeys(mistake.id for mistake in known.values()))
        summary = ". Also, ".join(examples)
        return replace(report, diagnosis=summary, mistakes=ids, examples=tuple(examples.values()))

    def interrupted(self, report: StageReport, stop: Interruption) -> StageReport:
        """A call gave no answer."""
        function, label = stop.check.function, stop.check.label
        name = self.notation.name(function.name)
        if stop.args is None:
            return self.stopped(report, stop.stopped, name, Example(label, name, "", ""))
        call = self.notation.call(function, stop.args)
        (expected,) = Batch(self.rulebook, function, [stop.args]).expected
        example = Example(label, call, self.show_expected(function, expected), "")
        subject = call if len(call) <= MAX_SUBJECT else name
        return self.stopped(report, stop.stopped, subject, example)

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
        return replace(report, status=stopped.status, diagnosis=sentence, examples=(example,))

    def example(self, failure: Failure) -> Example:
        function, answer = failure.check.function, failure.answer
        if isinstance(answer, Raised):
            actual = f"{self.notation.verbs[1]} {answer!r}"
        elif isinstance(answer, BrokenRule):
            actual = answer.what
        elif isinstance(normalised(function, failure.args, answer), BrokenRule):
            actual = self.notation.literal(answer)
        else:
            actual = self.notation.value(function, function.read(answer))
        call = self.notation.call(function, failure.args)
        expected = self.show_expected(function, failure.expected)
        trace = self.submission.locate(answer.frames) if isinstance(answer, Raised) else ()
        return Example(failure.check.label, call, expected, actual, failure.printed, trace)

    def show_expected(self, function: Function, expected: object) -> str:
        if expected is Outcome.REJECTED:
            return f"{self.notation.verbs[1]} {self.notation.error(function)}"
        return self.notation.value(function, expected)
