// Opponent: is the result against a complete hand already certain?
//
// Every completion lies between the worst and the best. If those two get the same result, so do
// all the others.
//
// Cost: O(1), Part 2 and two comparisons.

import { compare } from "./part1";
import { bestAndWorst } from "./part2";

const RESULTS: Record<number, string> = { 1: "win", 0: "tie", [-1]: "lose" };

/** The result that every completion gets, or "undecided" if they differ. */
export function outcome(partial: string, opponent: string): string {
  const { best, worst } = bestAndWorst(partial);
  const atBest = compare(best, opponent);
  return atBest === compare(worst, opponent) ? RESULTS[atBest] : "undecided";
}
