"""A cause, and what can be said of it after calls that were made to refute that."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from ..model.stage import Mistake, Rulebook
from . import claims, conditions, examples
from .checks import Result
from .claims import Claim
from .evidence import Passed, Piece, independent, passes_in, spread, wrong_pieces
from .fit import Fit
from .questions import Questions
from .sorting import group_key

NEAR_EXAMPLE = 60
SAMPLE = 120  # of the passing calls, to compare with the failing ones
ROUNDS = 3  # how often a refuted claim is replaced by another


@dataclass
class Cause:
    pieces: list[Piece]
    example: Piece
    mistake: Mistake | None = None
    asked: list[Result] = field(default_factory=list)  # the further questions about it
    varies: bool = False  # whether the same call was right when it was made again
    after: Passed | None = None  # if so, a call that makes it go wrong
    contrast: Passed | None = None
    claim: Claim | None = None  # for a cause that is no mistake, and does not vary
    kinds: str = ""  # if its inputs share nothing, and are invalid: what is wrong with some


class Describer:
    def __init__(self, rulebook: Rulebook, fit: Fit, questions: Questions) -> None:
        self.rulebook, self.fit, self.questions = rulebook, fit, questions

    def traits(self, calls: Sequence[Piece | Passed]) -> list[set[str]]:
        different = {repr(call.args): call for call in calls}.values()
        return [self.rulebook.traits(call.function, call.args) for call in different]

    def symptoms(self, example: Piece, pieces: Sequence[Piece]) -> list[str]:
        """Of the failures that break the example's rule."""
        key = group_key(self.rulebook, example)
        alike = [piece for piece in pieces if group_key(self.rulebook, piece) == key]
        return claims.shared_symptoms(self.rulebook, [example, *alike])

    def described(self, cause: Cause) -> Cause:
        """Add the nearest call that passes and, after new calls, what the failing ones share."""
        example, asked = cause.example, list(cause.asked)
        if example.valid:
            similar = list(self.rulebook.similar(example.function, example.args))
            asked.append(self.questions.ask(example.function, spread(similar, NEAR_EXAMPLE)))
        near = passes_like(example, passes_in(asked))
        others = passes_like(example, self.fit.right)
        passing = [*near, *spread(others, SAMPLE), *others[-3:]]  # the last are the longest
        cause = replace(cause, contrast=examples.nearest(self.rulebook, example, passing))
        return cause if cause.mistake else self.tested(cause, passing)

    def tested(self, cause: Cause, passing: list[Passed]) -> Cause:
        """Add the strongest claim that stands up to the calls that are made to refute it."""
        own = [cause.example, *cause.pieces]
        bare = Claim(self.rulebook, own, self.symptoms(cause.example, own))
        for _ in range(ROUNDS):
            claim = self.strongest(bare, passing)
            result = claim.challenge(self.questions)
            passing = passing + passes_like(cause.example, passes_in([result]))
            pieces = self.covered(bare)
            bare = replace(bare, symptoms=self.symptoms(cause.example, pieces))
            is_same = bare.symptoms == claim.symptoms  # if not, it is about more calls now
            if result.cases and is_same and not claim.refuted_by([result]):
                break
        else:
            claim = bare
        if cause.example.valid or claim.condition:
            return replace(cause, claim=claim)
        (shown,) = self.traits([cause.example])
        kinds = conditions.kinds(shown, self.traits(pieces), self.traits(passing))
        return replace(cause, claim=claim, kinds=kinds)

    def covered(self, claim: Claim) -> list[Piece]:
        """All failures so far that it speaks of, even if another finding explains them."""
        return [*claim.pieces, *claim.covers(self.fit.wrong + wrong_pieces(self.questions.results))]

    def strongest(self, bare: Claim, passing: list[Passed]) -> Claim:
        if not passing and not passes_like(bare.pieces[0], passes_in(self.questions.results)):
            return replace(bare, always=True)
        pieces = self.covered(bare)
        if not pieces[0].valid and independent(pieces) < conditions.LEAST:
            return bare  # few calls can be made near an invalid one, so little could refute more
        traits = self.traits(pieces), self.traits(passing)
        return replace(bare, condition=conditions.condition(*traits, independent(pieces)))


def passes_like(piece: Piece, calls: Iterable[Piece | Passed]) -> list[Passed]:
    return [call for call in calls if isinstance(call, Passed) and call.is_like(piece)]
