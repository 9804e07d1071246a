"""The lines that reviewers score, and which stored scores still belong to them.

A score is stored under a key: the line's id, then a short digest of each of its sentences. So a
score says what it was given for, however the rubric changes. For our own lines the id is enough.
"""

from collections.abc import Mapping
from typing import NamedTuple

from ...kata.interview import RUBRIC
from ..planning.plan import Plan, RubricLine
from ..record.work import digest


def digests_of(line: RubricLine) -> list[str]:
    return [digest(text.encode())[:6] for text in (line.wanted, *line.levels)]


OUR_LINES = {
    id: RubricLine(line["wanted"], tuple(line["levels"]), line["to_judge"])
    for id, line in RUBRIC.items()
}
OUR_DIGESTS = {id: digests_of(line) for id, line in OUR_LINES.items()}


class Criterion(NamedTuple):
    id: str
    key: str
    wanted: str
    levels: tuple[str, ...]
    to_judge: str

    def stored_in(self, scores: Mapping[str, int]) -> str:
        """The key of the score that counts for this line. Empty if there is none."""
        if self.key in scores:
            return self.key
        return next((key for key in scores if is_same_line(key, self.key)), "")

    def score_in(self, scores: Mapping[str, int]) -> int | None:
        return scores.get(self.stored_in(scores))

    def is_reworded_since(self, scores: Mapping[str, int]) -> bool:
        return self.stored_in(scores) not in ("", self.key)


Rubric = tuple[Criterion, ...]


def rubric_of(plan: Plan | None) -> Rubric:
    found = []
    for id, line in (plan.rubric if plan and plan.rubric else OUR_LINES).items():
        digests = digests_of(line)
        key = id if digests == OUR_DIGESTS.get(id) else ".".join([id, *digests])
        found.append(Criterion(id, key, line.wanted, line.levels, line.to_judge))
    return tuple(found)


OURS = rubric_of(None)


def parts_of(key: str) -> tuple[str, list[str]]:
    id, *digests = key.split(".")
    return id, digests or OUR_DIGESTS.get(id, [])


def levels_in(key: str) -> int:
    """Zero, if no rubric can have this key."""
    return len(parts_of(key)[1][1:])


def is_same_line(key: str, other: str) -> bool:
    """Whether the id, the number of levels and most of the sentences are the same."""
    (id, digests), (other_id, others) = parts_of(key), parts_of(other)
    if id != other_id or len(digests) != len(others):
        return False
    return sum(a == b for a, b in zip(digests, others, strict=True)) > len(digests) / 2


def with_scores(old: Mapping[str, int], new: Mapping[str, int]) -> dict[str, int]:
    """Scores on the lines that a page does not show stay as they are."""
    replaced = {key for key in old if any(is_same_line(key, other) for other in new)}
    return {key: score for key, score in old.items() if key not in replaced} | dict(new)


def missing_in(scores: Mapping[str, int], rubric: Rubric) -> list[str]:
    return [line.id for line in rubric if not line.stored_in(scores)]


def changes_since(scores: Mapping[str, int], rubric: Rubric) -> list[str]:
    """A sentence on each way in which finished marks do not fit the rubric."""
    counting = {line.stored_in(scores) for line in rubric}
    lists = {
        "Not scored yet": missing_in(scores, rubric),
        "Scored in an earlier wording": [c.id for c in rubric if c.is_reworded_since(scores)],
        "Kept, but not counted": [
            f"{parts_of(key)[0]} ({score} of {levels_in(key)})"
            for key, score in scores.items()
            if score and key not in counting
        ],
    }
    return [f"{title}: {', '.join(ids)}." for title, ids in lists.items() if ids]
