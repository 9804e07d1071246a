"""Sort wrong answers into groups that are likely to have different causes."""

from collections.abc import Hashable, Iterable

from ..model.answers import BrokenRule
from ..model.stage import Rulebook
from .evidence import Piece


def kind(piece: Piece) -> Hashable:
    """Making an example simpler keeps its kind."""
    if not piece.valid:  # a crash on some must not hide that others are accepted
        return piece.function, "invalid", bool(piece.error)
    if error := piece.error:  # a deep recursion can end at any line
        return piece.function, error.name, () if error.is_deep else error.frames[-1:]
    return piece.function, "form" if isinstance(piece.theirs, BrokenRule) else piece.number


def group_key(rulebook: Rulebook, piece: Piece) -> Hashable:
    """For a wrong value the rule that it breaks, and otherwise its kind."""
    if piece.valid and piece.given is not None:
        return piece.function, piece.fault(rulebook).rule
    return kind(piece)


def symptoms(rulebook: Rulebook, piece: Piece) -> tuple[str, ...]:
    """What a wrong answer to valid input does, the most exact phrase first. None for an error."""
    if not piece.valid or piece.error:
        return ()
    if isinstance(piece.theirs, BrokenRule):
        return (piece.theirs.what,)
    return piece.fault(rulebook).symptoms


def grouped(rulebook: Rulebook, pieces: Iterable[Piece]) -> list[list[Piece]]:
    groups: dict[Hashable, list[Piece]] = {}
    for piece in pieces:
        groups.setdefault(group_key(rulebook, piece), []).append(piece)
    return list(groups.values())
