// Camel Cards: winnings. The rules are in followup_winnings.md.

/** Return the total winnings of the hands and bids in the text. */
export function totalWinnings(text: string): number {
  throw new Error("not written yet");
}
