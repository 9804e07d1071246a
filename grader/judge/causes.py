"""Find the causes of a stage's failures, from the answers alone.

1. A failed call is made again in a new process. If it is right now, that is the only cause.
2. Further calls read off the code's own rules, such as its order of types. They become guesses.
3. Known mistakes and guesses are named if one or two give all the code's answers. Otherwise one
   may be named for a single broken rule, if it is never wrong where the code is right.
4. The other failures are grouped by the rule that they break, or by the line that raises.
5. Each cause gets a shrunk example, the nearest call that passes, and what its inputs share.
6. Calls are made that could refute what a finding says. What they refute is not said.

The further calls take at most one and a half times as much work as the checks did.
"""

from collections.abc import Callable, Hashable, Iterator
from functools import partial

from ..model.stage import Args, Function, Mistake, Rulebook
from . import blame, claims, conditions, examples
from .checks import Batch, Result
from .descriptions import ROUNDS, SAMPLE, Cause, Describer, passes_like
from .evidence import (
    Passed,
    Piece,
    independent,
    is_long,
    of_each_check,
    passes_in,
    simplest,
    spread,
    wrong_pieces,
)
from .fit import Fit
from .history import is_ever_right, spoiled_by
from .questions import Questions
from .sorting import group_key, grouped, kind

MAX_CAUSES = 4
NEAR_EACH_CHECK = 12  # new calls near a failure, made before any cause is looked for
PER_CHECK = 40  # failures that are sorted by rule, to look for a mistake under each
MANY_RULES = 2  # if one function breaks more, one deeper fault is the likely cause
RARE = 0.05  # failures that share a trait which so few passing calls have, share a cause


def find_causes(
    rulebook: Rulebook, stage_id: str, results: list[Result], questions: Questions
) -> tuple[list[Cause], list[Mistake]]:
    """The first few causes, and the known mistakes that were found."""
    firsts = [simplest(wrong_pieces([result])) for result in results if result.failures]
    if cause := varying(firsts, results, questions):
        return [cause], []  # no other finding could be trusted
    for piece in (piece for piece in firsts if piece.valid):
        similar = list(rulebook.similar(piece.function, piece.args))
        questions.ask(piece.function, spread(similar, NEAR_EACH_CHECK))
    search = Search(rulebook, stage_id, results, questions)
    for _ in range(ROUNDS):
        if not search.is_refuted():
            break
        search = Search(rulebook, stage_id, results, questions)
    others = [cause for cause in search.unnamed() if not search.fit.is_close(cause.pieces)]
    causes = first_few(sorted([*search.named(), *others], key=search.place))
    found = [[each] if each.name else search.made_of(each) for each in search.fit.found]
    known = [each for some in found for each in some if each.name]
    questions.top_up()
    return list(map(search.describer.described, causes)), known


def first_few(causes: list[Cause]) -> list[Cause]:
    """Failures on valid input leave room for one on invalid input."""
    invalid = [cause for cause in causes[MAX_CAUSES - 1 :] if not cause.example.valid]
    return causes[: MAX_CAUSES - 1] + (invalid or causes[MAX_CAUSES - 1 :])[:1]


def varying(failures: list[Piece], results: list[Result], questions: Questions) -> Cause | None:
    for piece in failures:
        if is_ever_right(piece.failure, questions):
            cause = Cause([piece], piece, varies=True)
            if found := spoiled_by(piece.failure, results, questions):
                cause.after, cause.example = found[0], found[1].labelled(piece.failure.check)
            return cause
    return None


class Search:
    """For code whose answers depend only on the calls."""

    def __init__(
        self, rulebook: Rulebook, stage_id: str, results: list[Result], questions: Questions
    ) -> None:
        self.rulebook, self.questions = rulebook, questions
        self.checks = [result.check for result in results]
        self.known = rulebook.mistakes(stage_id)
        guesses = rulebook.guesses(stage_id, questions.values)
        seen = [blame.to_first_steps(result, questions) for result in results + questions.results]
        self.fit = fit = Fit(rulebook, seen)
        self.describer = Describer(rulebook, fit, questions)
        for validity in ({True, False}, {True}, {False}):
            pieces = [piece for piece in fit.unexplained if piece.valid in validity]
            if {piece.valid for piece in pieces} == validity:
                fit.explain(pieces, self.known, guesses, in_pairs=True)
        fit.set_aside(blame.EarlierFunctions(questions, fit.unexplained).mislead)
        long = {piece for piece in fit.unexplained if is_long(piece.args) and not piece.error}
        if any(piece.valid and piece not in long for piece in fit.unexplained):
            fit.leave_out(long)  # a long input shows every fault at once
        for group in grouped(rulebook, of_each_check(fit.unexplained, PER_CHECK)):
            left = set(fit.unexplained)
            if pieces := [piece for piece in group if piece in left]:
                fit.explain(pieces, self.known, guesses, in_pairs=False)

    def is_refuted(self) -> bool:
        """Whether the code gets a new call right that the mistakes found would get wrong."""
        fit, explained = self.fit, self.fit.explained()
        for function in dict.fromkeys(piece.function for piece in explained):
            model = fit.together(fit.found)
            pieces = [piece for piece in explained if piece.function is function]
            calls = claims.new_calls(self.rulebook, pieces, partial(self.misses, model, function))
            if not all(map(fit.is_no_evidence, passes_in([self.questions.ask(function, calls)]))):
                return True
        return False

    def misses(self, model: Mistake, function: Function, args: Args) -> bool:
        (expected,) = Batch(self.rulebook, function, [args]).expected
        return not self.fit.agrees(model, Passed(function, args, expected))

    def named(self) -> Iterator[Cause]:
        """Where it can, an example shows one mistake without the others."""
        fit, explained = self.fit, self.fit.explained()
        mistakes = [each for found in fit.found for each in self.made_of(found)]
        for mistake in mistakes:
            pieces = explained
            if others := [other for other in mistakes if other is not mistake]:
                without = fit.together(others)
                pieces = [piece for piece in explained if not fit.agrees(without, piece)]
                pieces = [piece for piece in pieces if fit.agrees(mistake, piece)] or pieces
            if pieces:
                yield self.cause(pieces, lambda piece, its=mistake: fit.agrees(its, piece), mistake)

    def made_of(self, mistake: Mistake) -> list[Mistake]:
        """A known mistake may be several others at once."""
        changes = mistake.changes.items()
        return [each for each in self.known if each.changes.items() < changes] or [mistake]

    def unnamed(self) -> Iterator[Cause]:
        """One for each group, unless some groups turn out to belong together."""
        found: dict[Hashable, Cause] = {}
        groups = grouped(self.rulebook, self.fit.unexplained)
        valid = [group for group in groups if group[0].valid][: 2 * MAX_CAUSES]
        for group in valid + [group for group in groups if not group[0].valid]:
            cause = self.cause(group, lambda piece, first=group[0]: self.is_like(first, piece))
            key = group_key(self.rulebook, cause.example)
            found[key] = joined([found[key], cause]) if key in found else cause
        for each in dict.fromkeys(kind(cause.example) for cause in found.values()):
            several = [cause for cause in found.values() if kind(cause.example) == each]
            whole = joined(several)
            if len(several) > MANY_RULES or (several[1:] and self.belong_together(several)):
                yield whole
            else:
                yield from several

    def is_like(self, unexplained: Piece, new: Piece) -> bool:
        if self.fit.found and self.fit.agrees(self.fit.together(self.fit.found), new):
            return False
        return kind(new) == kind(unexplained)

    def cause(
        self, pieces: list[Piece], same: Callable[..., bool], mistake: Mistake | None = None
    ) -> Cause:
        example, asked = examples.shrunk(simplest(pieces), same, self.questions)
        return Cause(pieces, example, mistake, asked)

    def belong_together(self, causes: list[Cause]) -> bool:
        """Whether they would be told in the same words, or their inputs share a rare trait."""
        traits, symptoms = self.describer.traits, self.describer.symptoms
        if len({tuple(symptoms(cause.example, cause.pieces)) for cause in causes}) == 1:
            return True
        pieces = joined(causes).pieces
        passing = traits(spread(passes_like(pieces[0], self.fit.right), SAMPLE))
        failing = traits(spread(pieces, SAMPLE))
        shared = set(conditions.all_of(failing, passing, independent(pieces)))
        return sum(shared <= each for each in passing) < RARE * len(passing)

    def place(self, cause: Cause) -> tuple[bool, int]:
        """The most basic come first: valid input before invalid, then as the checks are ordered."""
        checks = {piece.failure.check for piece in cause.pieces}
        first = min(
            (at for at, each in enumerate(self.checks) if each in checks), default=len(self.checks)
        )
        return not any(piece.valid for piece in cause.pieces), first


def joined(causes: list[Cause]) -> Cause:
    pieces = [piece for cause in causes for piece in cause.pieces]
    asked = [result for cause in causes for result in cause.asked]
    return Cause(pieces, simplest(cause.example for cause in causes), None, asked)
