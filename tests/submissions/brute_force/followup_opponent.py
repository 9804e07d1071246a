from part1 import compare
from part2 import completions


def outcome(partial, opponent):
    results = {compare(hand, opponent) for hand in completions(partial)}
    return ["TIE", "WIN", "LOSE"][results.pop()] if len(results) == 1 else "UNDECIDED"
