// Ranking: sort many hands by Part 1's order.
//
// Cost: O(n log n) for n hands.

import { byStrength, validate } from "./part1";

/** A new array of the hands, weakest first. */
export function rankHands(hands: string[]): string[] {
  for (const hand of hands) validate(hand);
  return hands.toSorted(byStrength);
}
