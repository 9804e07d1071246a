// Follow-up: poker-style ties. The rules are in followup_poker_style.md.

import type { Extremes } from "./part2";

/** Return 1 if hand1 wins, -1 if hand2 wins, and 0 for a tie. */
export function comparePokerStyle(hand1: string, hand2: string): number {
  throw new Error("not written yet");
}

/** Return the best and the worst completion, each with its type. */
export function bestAndWorstPokerStyle(partial: string): Extremes {
  throw new Error("not written yet");
}
