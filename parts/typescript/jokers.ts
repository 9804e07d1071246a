// Camel Cards: jokers. The rules are in followup_jokers.md.

/** Return the total winnings of the hands and bids in the text. */
export function totalWinningsWithJokers(text: string): number {
  throw new Error("not written yet");
}
