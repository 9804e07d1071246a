// Follow-up: a real deck. The rules are in followup_real_deck.md.

import type { Extremes } from "./part2";

/** Return the best and the worst completion, each with its type. */
export function bestAndWorstRealDeck(partial: string): Extremes {
  throw new Error("not written yet");
}
