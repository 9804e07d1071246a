"""Join the marks of two copies of a round. The order of the copies makes no difference."""

from dataclasses import replace

from ..record.folder import Record
from .marks import Marks, read_review, read_reviews, review_lock, save_review


def add_reviews(record: Record, other: Record, files: dict[str, str]) -> list[str]:
    """Copy another round's marks. `files` has this round's name for each of its candidates.

    Gives a sentence on all that does not count.
    """
    theirs = read_reviews(other)
    problems = [f"In {other.out}: {problem}" for problem in theirs.problems]
    with review_lock(record):
        for review in theirs.by_key.values():
            ours = read_review(record, review.reviewer)
            both = dict(ours.marks)
            for their_file in review.marks.keys() & files.keys():
                file, marks = files[their_file], review.marks[their_file]
                known = both.get(file, marks)
                both[file] = joined(known, marks)
                if any(kept not in (*known.kept, *marks.kept) for kept in both[file].kept):
                    problems.append(
                        f"{review.reviewer} marked {file} differently in two copies. Finished "
                        "marks count, or else the later ones. Their page keeps the others."
                    )
            save_review(record, replace(ours, marks=both, is_lead=ours.is_lead or review.is_lead))
    return sorted(problems)


def joined(one: Marks, other: Marks) -> Marks:
    def weight(marks: Marks) -> tuple[bool, float, float, str]:
        """Marks of release 1.3 do not say when they were saved."""
        return marks.finished, marks.saved, marks.decided, marks.version

    lesser, counting = sorted([one, other], key=weight)
    return counting.keeping(*lesser.kept, lesser).with_decisions(lesser.decisions)
