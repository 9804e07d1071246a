"""What a finding says beyond its example, and the calls that try to prove it wrong."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

from ..model.stage import Args, Check, Rulebook
from .checks import Result
from .conditions import Condition
from .evidence import QUICK, Piece, passes_in, spread, wrong_pieces
from .questions import Questions
from .sorting import group_key, kind, symptoms

MAX_SYMPTOMS = 3
SOURCES = 12  # failing calls from which new ones are made
CANDIDATES = 400  # new calls that are searched for those that can refute a claim
TRIES = 100
FRESH = -2  # the seed of cases that the checks did not have


@dataclass(frozen=True)
class Claim:
    """The failures like these have the symptoms, and their inputs meet the condition."""

    rulebook: Rulebook
    pieces: Sequence[Piece]
    symptoms: Sequence[str] = ()
    condition: Condition | None = None
    always: bool = False  # whether no call passes

    def covers(self, pieces: Sequence[Piece]) -> list[Piece]:
        """Those that break one of the same rules, or that the same words describe."""
        kinds = set(map(kind, self.pieces))
        keys = {group_key(self.rulebook, piece) for piece in self.pieces}
        return [
            piece
            for piece in pieces
            if kind(piece) in kinds
            and (
                group_key(self.rulebook, piece) in keys
                or not set(self.symptoms).isdisjoint(symptoms(self.rulebook, piece))
            )
        ]

    def rules_out(self, args: Args) -> bool:
        traits = self.rulebook.traits(self.pieces[0].function, args)
        return self.condition is not None and not self.condition.is_met(traits)

    def refuted_by(self, results: Sequence[Result]) -> list[Args]:
        if self.always:
            return [call.args for call in passes_in(results) if call.is_like(self.pieces[0])]
        covered = self.covers(wrong_pieces(results)) if self.condition else []
        return [piece.args for piece in covered if self.rules_out(piece.args)]

    def challenge(self, questions: Questions) -> Result:
        """Make calls that should pass if the condition is right, or any calls if there is none."""
        calls = new_calls(self.rulebook, self.pieces, self.rules_out if self.condition else bool)
        return questions.ask(self.pieces[0].function, calls)


def new_calls(
    rulebook: Rulebook, pieces: Sequence[Piece], can_refute: Callable[[Args], bool]
) -> list[Args]:
    """Some near these failures, and some from another seed."""
    chosen: list[Args] = []
    for calls in (changed(rulebook, pieces), other_cases(rulebook, pieces)):
        chosen += spread(list(filter(can_refute, spread(list(calls), CANDIDATES))), TRIES)
    return chosen


def shared_symptoms(rulebook: Rulebook, pieces: Sequence[Piece]) -> list[str]:
    """The most exact phrase that is true of all, or else the most general ones of some."""
    each = [found for piece in pieces if (found := symptoms(rulebook, piece))]
    for phrase in each[0] if each else ():
        if all(phrase in others for others in each):
            return [phrase]
    return list(dict.fromkeys(found[-1] for found in each))[:MAX_SYMPTOMS]


def changed(rulebook: Rulebook, pieces: Sequence[Piece]) -> Iterator[Args]:
    """Failing inputs with one thing changed or left out. The checks' inputs differ the most."""
    quick = [piece for piece in pieces if piece.function.work(*piece.args) <= QUICK]
    sources = [piece for piece in quick if piece.failure.check.label] or quick or pieces[:1]
    for piece in spread(sources, SOURCES):
        yield from rulebook.simpler(piece.function, piece.args)
        if piece.valid:
            yield from rulebook.similar(piece.function, piece.args)


@lru_cache(maxsize=50)
def fresh_cases(rulebook: Rulebook, check: Check) -> list[Args]:
    return rulebook.cases(check, FRESH)


def other_cases(rulebook: Rulebook, pieces: Sequence[Piece]) -> Iterator[Args]:
    """New cases of the first two checks that these failed."""
    checks = dict.fromkeys(piece.failure.check for piece in pieces)
    graded = [check for check in checks if check.label and check.kind == "graded"]
    cases = chain.from_iterable(fresh_cases(rulebook, check) for check in graded[:2])
    return (args for args in cases if pieces[0].function.work(*args) <= QUICK)
