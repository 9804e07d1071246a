// Opponent: is the result against a complete hand already certain?
//
// Every completion lies between the worst and the best. If those two get the same result, so do
// all the others.
//
// Cost: O(1), Part 2 and two comparisons.

import { compare } from "./part1";
import { bestAndWorst } from "./part2";

/** The result that every completion gets, or "undecided" if they differ. */
export function outcome(partial: string, opponent: string): string {
  const { best, worst } = bestAndWorst(partial);
  const atBest = compare(best, opponent);
  const atWorst = compare(worst, opponent);
  if (atWorst > 0) return "win";
  if (atBest < 0) return "lose";
  return atBest === atWorst ? "tie" : "undecided";
}
