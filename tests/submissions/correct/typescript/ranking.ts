// Ranking: sort many hands by Part 1's key.
//
// Cost: O(n log n) for n hands. Each is classified once, which also validates it.

import { strength } from "./part1";

/** A new array of the hands, weakest first. */
export function rankHands(hands: string[]): string[] {
  return hands
    .map((hand) => ({ hand, key: strength(hand) }))
    .sort((a, b) => a.key - b.key)
    .map(({ hand }) => hand);
}
