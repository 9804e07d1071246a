"""Find the mistakes that, alone or together, give the same answers as the candidate's code."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, filterfalse

from ..model.answers import Raised
from ..model.stage import Mistake, Rulebook
from .checks import Result, is_right
from .evidence import QUICK, Passed, Piece, passes_in, pieces_in, split, spread
from .mistakes import UNFORESEEN, answer_of

SAMPLE = 16  # calls of each kind, on which every mistake is tried first
PARTNERS = 4  # only the mistakes that do best on the sample are paired with all others

Seen = Piece | Passed


class Fit:
    """Collects mistakes. Together they are never wrong where the candidate is right."""

    def __init__(self, rulebook: Rulebook, results: list[Result]) -> None:
        self.rulebook = rulebook
        self.is_no_evidence: Callable[[Seen], bool] = lambda _: False
        self.found: list[Mistake] = []
        pieces = pieces_in(results)
        # An error that valid input causes too says nothing about invalid input.
        errors = {piece.error for piece in pieces if piece.valid and piece.error}
        self.wrong = [p for p in pieces if p.is_wrong and (p.valid or p.error not in errors)]
        self.right: list[Seen] = [piece for piece in pieces if not piece.is_wrong]
        self.right += passes_in(results)
        self.unexplained = self.wrong
        self.right_sample = sample(self.right)

    def set_aside(self, is_no_evidence: Callable[[Seen], bool]) -> None:
        """From now on, such calls need no explanation, and speak against none."""
        self.is_no_evidence = is_no_evidence
        self.leave_out(set(filter(is_no_evidence, self.unexplained)))

    def leave_out(self, aside: set[Piece]) -> None:
        self.wrong = [piece for piece in self.wrong if piece not in aside]
        self.unexplained = [piece for piece in self.unexplained if piece not in aside]

    def explained(self) -> list[Piece]:
        left = set(self.unexplained)
        return [piece for piece in self.wrong if piece not in left]

    def together(self, mistakes: Sequence[Mistake]) -> Mistake:
        return mistakes[0] if len(mistakes) == 1 else self.rulebook.combined(mistakes)

    def answer(self, model: Mistake, piece: Piece) -> object:
        if piece.function.name not in model.functions:
            return piece.right
        answer = answer_of(self.rulebook.solution(piece.function, model), piece.args)
        if answer == UNFORESEEN:
            return piece.theirs
        if (
            model.exact
            and piece.valid
            and is_rejection(answer)
            and not is_rejection(piece.failure.answer)
        ):
            return answer  # a crash does not count as the same
        return split(piece.failure, answer)[piece.number]

    def agrees(self, model: Mistake, seen: Seen) -> bool:
        if isinstance(seen, Piece):
            return self.answer(model, seen) == seen.theirs
        if seen.function.name not in model.functions:
            return True
        answer = answer_of(self.rulebook.solution(seen.function, model), seen.args)
        return answer in (seen.expected, UNFORESEEN) or is_right(*seen, answer)

    def explain(self, pieces: list[Piece], *lists: Sequence[Mistake], in_pairs: bool) -> None:
        """Add the first mistake, or two, that explain all these pieces. Earlier lists go first."""
        some = sample(pieces)
        first = [*some, *self.right_sample]
        for choice in self.choices(some, lists, in_pairs):
            model = self.together([*self.found, *choice])
            calls = chain(first, pieces, self.right)
            differing = (seen for seen in calls if not self.agrees(model, seen))
            if against := next(filterfalse(self.is_no_evidence, differing), None):
                first = [against, *(seen for seen in first if seen is not against)]
            elif not self.has_idle_one(choice, pieces) and self.accept(model, choice, pieces):
                return

    def has_idle_one(self, choice: list[Mistake], pieces: list[Piece]) -> bool:
        """Whether one of two only hides the calls that speak against the other."""
        alone = [self.together([*self.found, mistake]) for mistake in choice if choice[1:]]
        return any(all(self.agrees(model, piece) for piece in pieces) for model in alone)

    def choices(
        self, some: list[Seen], lists: Sequence[Sequence[Mistake]], in_pairs: bool
    ) -> Iterator[list[Mistake]]:
        scores: list[tuple[int, Mistake]] = []
        for mistakes in lists:
            free = [new for new in mistakes if all(can_combine(new, old) for old in self.found)]
            yield from ([mistake] for mistake in free)
            if not in_pairs:
                continue
            scores += [(self.score(mistake, some), mistake) for mistake in free]
            ranked = [mistake for _, mistake in sorted(scores, key=lambda each: -each[0])]
            for best in ranked[:PARTNERS]:
                for other in (other for other in ranked if can_combine(best, other)):
                    yield [best, other]
                    if parts(best) & parts(other):  # then it matters which builds on which
                        yield [other, best]

    def score(self, mistake: Mistake, some: list[Seen]) -> int:
        model = self.together([*self.found, mistake])
        explained = sum(self.agrees(model, seen) for seen in some)
        if not explained:
            return -3 * SAMPLE
        return explained - 3 * sum(not self.agrees(model, seen) for seen in self.right_sample)

    def accept(self, model: Mistake, choice: list[Mistake], pieces: list[Piece]) -> bool:
        """Another cause may change some of the model's wrong answers, but not most of them.

        An exact mistake is so general that a part of its answers could fit by chance.
        """
        left, changed, settled = [], 0, set(pieces)
        for piece in self.wrong:
            if piece not in settled and (ours := self.answer(model, piece)) != piece.theirs:
                left.append(piece)
                changed += ours != piece.right
        allowed = 0 if any(each.exact for each in choice) else len(self.wrong) - len(left)
        if changed > allowed or len(left) >= len(self.unexplained):
            return False
        self.found, self.unexplained = self.found + choice, left
        return True

    def is_close(self, pieces: list[Piece]) -> bool:
        """Whether the mistakes that were found are rare, and yet wrong on most of these pieces."""
        if not self.found or len(self.wrong) > len(self.right):
            return False
        model = self.together(self.found)
        return 2 * sum(self.answer(model, piece) != piece.right for piece in pieces) > len(pieces)


def is_rejection(answer: object) -> bool:
    return isinstance(answer, Raised) and answer.kind == "rejected"


def sample(calls: Sequence[Seen]) -> list[Seen]:
    some = spread(calls, SAMPLE)
    return [seen for seen in some if seen.function.work(*seen.args) <= QUICK] or [*some[:1]]


def can_combine(first: Mistake, second: Mistake) -> bool:
    return first.changes.keys().isdisjoint(second.changes)


def parts(mistake: Mistake) -> set[str]:
    return {key.partition(":")[0] for key in mistake.changes}
