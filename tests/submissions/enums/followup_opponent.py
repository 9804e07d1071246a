from parts.cards.order import Outcome

from parts.part1 import compare
from parts.part2 import best_and_worst


def outcome(partial, opponent):
    ends = tuple(compare(end.hand, opponent) for end in best_and_worst(partial))
    sure = {(1, 1): Outcome.SURE_WIN, (-1, -1): Outcome.SURE_LOSS, (0, 0): Outcome.SURE_TIE}
    return sure.get(ends, Outcome.OPEN)
