// Part 2: the best and the worst completion of a partial hand.
//
// The best puts every unknown card into one group: that of a known rank, or aces if none is known.
// Part 1's order picks among those few. The worst adds to no group: it takes the lowest ranks that
// the hand lacks, lowest first.
//
// Cost: O(1), at most five candidates however many cards are unknown, in place of 13^k.

import { handType, type Order, RANKS, strength, validate } from "./part1";

export interface Extremes {
  best: string;
  bestType: string;
  worst: string;
  worstType: string;
}

export function strongest(hands: string[], order: Order): string {
  return hands.reduce((best, hand) => (order(hand) > order(best) ? hand : best));
}

/** The completions in which all unknown cards join one known rank. */
export function joiningCompletions(partial: string): string[] {
  const known = partial.replaceAll("?", "") || "A";
  return [...known].map((rank) => partial.replaceAll("?", rank));
}

/** The completion that adds to no group and is lowest from the left. */
export function weakestCompletion(partial: string): string {
  validate(partial, `${RANKS}?`);
  const missing = [...RANKS].filter((rank) => !partial.includes(rank));
  return partial.replaceAll("?", () => missing.shift()!);
}

export function withTypes(best: string, worst: string): Extremes {
  return { best, bestType: handType(best), worst, worstType: handType(worst) };
}

/** The strongest and the weakest completion, each with its type. */
export function bestAndWorst(partial: string): Extremes {
  const worst = weakestCompletion(partial);
  return withTypes(strongest(joiningCompletions(partial), strength), worst);
}
