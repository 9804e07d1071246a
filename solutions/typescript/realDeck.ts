// Real deck: completions with at most four cards of a rank.
//
// An unknown card helps by joining a known rank or by being high: an ace, or a king beside four
// aces. So the best completion uses those ranks alone. The worst repeats no rank, and is Part 2's.
//
// Cost: O(1), at most 3^4 = 81 candidates.

import { byStrength, handType } from "./part1";
import { type Extremes, strongest, validatePartial, weakestCompletion, withTypes } from "./part2";

/** Every way to fill the unknown cards with these ranks. */
function completions(partial: string, ranks: string[]): string[] {
  if (!partial.includes("?")) return [partial];
  return ranks.flatMap((rank) => completions(partial.replace("?", rank), ranks));
}

/** The strongest and the weakest completion that one deck allows, with their types. */
export function bestAndWorstRealDeck(partial: string): Extremes {
  validatePartial(partial);
  const helpful = [...new Set([...partial, "A", "K"])].filter((card) => card !== "?");
  const hands = completions(partial, helpful).filter((hand) => handType(hand) !== "five of a kind");
  if (hands.length === 0) {
    throw new RangeError(`"${partial}" has five cards of one rank`);
  }
  return withTypes(strongest(hands, byStrength), weakestCompletion(partial));
}
