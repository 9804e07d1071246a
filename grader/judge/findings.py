"""Put the cause of some failures into words, in the notation of the submission's language."""

from collections.abc import Sequence
from dataclasses import replace

from ..model.answers import IF_INVALID, BrokenRule, Raised
from ..model.notation import Notation
from ..model.report import Example, Finding
from ..model.stage import Function, Rulebook
from ..model.submission import Submission
from .checks import Failure, Outcome, normalised, value_in
from .claims import Claim
from .descriptions import Cause
from .evidence import Passed, Piece

MAX_CALL = 300  # characters; a longer call is summed up
ONLY_ARGUMENTS = "an answer depends only on the call's arguments"
VARIES = (
    "gave a wrong answer, and the right one when the same call was made again. It depends on "
    "chance, on the order in which a map or a set is read, or on what earlier calls left behind"
)
KEPT = "Something is kept between calls, such as a cache or a shared variable"
SAME_LIST = "Both calls were given the same list, which was edited in between"


def condition(cause: Cause, claim: Claim) -> str:
    if claim.always:
        return f"No call with {'valid' if cause.example.valid else 'invalid'} input passes"
    if claim.condition:
        return f"In the calls that were examined, this happens only with {claim.condition}"
    if cause.kinds:
        return f"This happens, for example, with {cause.kinds}"
    return ""


class Wording:
    def __init__(self, rulebook: Rulebook, notation: Notation, submission: Submission) -> None:
        self.rulebook, self.notation, self.submission = rulebook, notation, submission

    def finding(self, cause: Cause) -> Finding:
        example = self.explained(cause.example)
        if cause.contrast:
            example = replace(example, contrast=self.passing(cause.contrast))
        advice = cause.example.error.advice if cause.example.error else ""
        if cause.example.valid:
            advice = advice.removesuffix(IF_INVALID)
        name = self.notation.name(cause.example.function.name)
        if cause.mistake:
            sentence = cause.mistake.sentence
            if all(not each.valid and each.error for each in cause.pieces):
                sentence = f"{name} {self.symptom(cause.example, [])}, so {sentence}"
            return Finding(". ".join(filter(None, [sentence, advice])), example)
        if cause.varies:
            example = replace(example, rule=ONLY_ARGUMENTS)
            return Finding(f"{name} {self.variation(cause)}", example)
        assert cause.claim
        symptom = f"{name} {self.symptom(cause.example, cause.claim.symptoms)}"
        if example.trace and cause.example.valid:
            symptom += f" at {example.trace[-1]}"
        size = self.size(cause.example, example)
        sentences = [symptom, condition(cause, cause.claim), size, advice]
        return Finding(". ".join(filter(None, sentences)), example)

    def size(self, piece: Piece, example: Example) -> str:
        if piece.valid and len(example.call) > MAX_CALL:
            summary = piece.fault(self.rulebook).summary
            return summary and f"The smallest failing input that was found has {summary}"
        return ""

    def variation(self, cause: Cause) -> str:
        if not cause.after:
            return VARIES
        function, args, expected = cause.after
        failure, earlier = cause.example.failure, self.notation.call(function, args)
        earlier = earlier if len(earlier) <= MAX_CALL else "another call"
        what = "goes wrong"
        if expected == value_in(failure.check.function, failure.answer):
            what = "gives that call's answer again"
        sentences = [f"is right when this is its first call, but after {earlier} it {what}", KEPT]
        is_about_result = isinstance(failure.answer, BrokenRule)
        if function is cause.example.function and function.takes_lists and not is_about_result:
            sentences.append(SAME_LIST)
        return ". ".join(sentences)

    def symptom(self, piece: Piece, phrases: Sequence[str]) -> str:
        """`phrases` are for a wrong answer to valid input."""
        (to_raise, raises, _), error = self.notation.verbs, self.notation.error(piece.function)
        if piece.error:
            when = "on valid input" if piece.valid else f"instead of {error}"
            return f"{raises} {piece.error.name} {when}"
        if piece.valid:
            return ", and ".join(phrases) or "gives wrong answers"
        return f"does not {to_raise} {error} on invalid input"

    def explained(self, piece: Piece) -> Example:
        example = self.example(piece.failure)
        if piece.valid:
            fault = piece.fault(self.rulebook)
            if isinstance(piece.theirs, BrokenRule):
                return replace(example, rule=piece.theirs.rule)
            rule = fault.rule if piece.given is not None else "valid input gets an answer"
            return replace(example, rule=rule, why=fault.why.strip())
        problem = min(self.rulebook.traits(piece.function, piece.args))
        rule = f"invalid input {self.show_expected(piece.function, Outcome.REJECTED)}"
        return replace(example, rule=rule, why=f"The input has {problem}.")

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

    def passing(self, passed: Passed) -> str:
        function, args, expected = passed
        call, answer = self.notation.call(function, args), self.show_expected(function, expected)
        if not passed.valid:
            return f"{call} {answer}"
        summary = self.rulebook.fault(function, args, 0, expected, None).summary
        if summary and len(call) > MAX_CALL:
            return f"an input of {summary}"
        return f"{call} gives {answer}"

    def show_expected(self, function: Function, expected: object) -> str:
        if expected is Outcome.REJECTED:
            return f"{self.notation.verbs[1]} {self.notation.error(function)}"
        return self.notation.value(function, expected)
