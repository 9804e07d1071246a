// Real deck: completions with at most four cards of a rank.
//
// An unknown card helps by joining a known rank or by being high: an ace, or a king beside four
// aces. So the best completion uses those ranks alone. The worst repeats no rank, and is Part 2's.
//
// Cost: O(1), at most 3^4 = 81 candidates.

import { strength } from "./part1";
import { type Extremes, strongest, weakestCompletion, withTypes } from "./part2";

/** Whether one deck can deal this hand. */
function possible(hand: string): boolean {
  return new Set(hand).size > 1;
}

function completions(partial: string, ranks: string[]): string[] {
  if (!partial.includes("?")) {
    return [partial];
  }
  return ranks.flatMap((rank) => completions(partial.replace("?", rank), ranks));
}

/** The strongest and the weakest completion that one deck allows, with their types. */
export function bestAndWorstRealDeck(partial: string): Extremes {
  const worst = weakestCompletion(partial);
  if (!possible(worst)) {
    throw new RangeError(`"${partial}" has five cards of one rank`);
  }
  const helpful = [...new Set(`${partial.replaceAll("?", "")}AK`)];
  return withTypes(strongest(completions(partial, helpful).filter(possible), strength), worst);
}
