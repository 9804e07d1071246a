// Jokers: the second half of Camel Cards (Advent of Code 2023, day 7).
//
// Jokers help most when they all join the largest other group. That decides the type; the
// tie-break reads the hand as written, with J lowest.
//
// Cost: O(n log n) for n lines.

import { asWritten, groupSize, type Order, priority } from "./part1";
import { winnings } from "./winnings";

const JOKER_RANKS = "J23456789TQKA";

/** The hand with its jokers in the largest other group. */
function played(hand: string): string {
  const others = [...hand].filter((card) => card !== "J");
  const [mostCommon = "J"] = others.sort((a, b) => groupSize(hand, b) - groupSize(hand, a));
  return hand.replaceAll("J", mostCommon);
}

const byJokerStrength: Order = (hand1, hand2) =>
  priority(played(hand1)) - priority(played(hand2)) || asWritten(hand1, hand2, JOKER_RANKS);

/** The winnings when J is a joker. */
export function totalWinningsWithJokers(text: string): number {
  return winnings(text, byJokerStrength);
}
