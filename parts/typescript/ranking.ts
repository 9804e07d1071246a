// Follow-up: many hands. The rules are in followup_ranking.md.

/** Return a new list, weakest hand first. */
export function rankHands(hands: string[]): string[] {
  throw new Error("not written yet");
}
